#include "app/tilt.h"

#include "base/trig.h"

#define RADIANS_PER_DEGREE (PI / 180)
#define STEADY_COSINE 0.9990F // A grip may wander by about 2.5 degrees.
#define SHAKY_SHARE 0.25F     // How much of each shaky reading is believed.
#define WEAKEST_GRAVITY 1.0F  // Metres a second squared. Anything less has no direction to trust.
#define SIDEWAYS 0.8F         // The share of gravity along an axis from which it points "down".

static float dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static Vec3 cross(Vec3 a, Vec3 b) {
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static Vec3 scale(Vec3 v, float factor) {
    return (Vec3){v.x * factor, v.y * factor, v.z * factor};
}

static Vec3 unit(Vec3 v) {
    return scale(v, 1 / sqrtf(dot(v, v)));
}

static void accept(Tilt *tilt, Sensor sensor, Vec3 down, double now) {
    // The two sensors need not agree, so a level taken from one is no use to the other.
    if (sensor != tilt->sensor) tilt_recalibrate(tilt, now);
    tilt->sensor = sensor;
    tilt->down = down;
    if (dot(down, tilt->grip) > STEADY_COSINE) return;
    tilt->grip = down;
    tilt->grip_since = now;
}

void tilt_read_orientation(Tilt *tilt, float beta, float gamma, double now) {
    if (!isfinite(beta) || !isfinite(gamma)) return;
    Vec2 pitch = trig_direction(beta * RADIANS_PER_DEGREE);
    Vec2 roll = trig_direction(gamma * RADIANS_PER_DEGREE);
    accept(tilt, SENSOR_ORIENTATION, (Vec3){pitch.x * roll.y, -pitch.y, -pitch.x * roll.x}, now);
}

void tilt_read_motion(Tilt *tilt, Vec3 reading, bool shaky, bool reversed, double now) {
    float strength = sqrtf(dot(reading, reading));
    if (tilt->sensor > SENSOR_MOTION || !isfinite(strength) || strength < WEAKEST_GRAVITY) return;
    Vec3 down = scale(reading, (reversed ? 1.0F : -1.0F) / strength);
    if (shaky && tilt->sensor == SENSOR_MOTION) {
        Vec3 was = tilt->down;
        down = unit((Vec3){float_lerp(was.x, down.x, SHAKY_SHARE),
                           float_lerp(was.y, down.y, SHAKY_SHARE),
                           float_lerp(was.z, down.z, SHAKY_SHARE)});
    }
    accept(tilt, SENSOR_MOTION, down, now);
}

void tilt_set_screen_angle(Tilt *tilt, int degrees) {
    tilt->screen_turn = floor_mod(degrees / 90, 4);
}

void tilt_recalibrate(Tilt *tilt, double now) {
    tilt->level = false;
    tilt->asked_at = now;
}

// Rotates the grip onto (0, 0, -1). Of the rotations that do, this one leaves the screen's
// horizontal alone, so the lower side is still the side that the ball rolls to for a player on
// their back. Only for one lying on their side does it keep the vertical instead.
void tilt_take_level(Tilt *tilt) {
    if (tilt->sensor == SENSOR_NONE) return;
    Vec3 rest = tilt->down;
    bool keep_x = tilt->screen_turn % 2 == 0;
    if (fabsf(keep_x ? rest.x : rest.y) > SIDEWAYS) keep_x = !keep_x;
    if (keep_x) {
        tilt->up = unit(cross((Vec3){1, 0, 0}, rest));
        tilt->right = cross(rest, tilt->up);
    } else {
        tilt->right = unit(cross(rest, (Vec3){0, 1, 0}));
        tilt->up = cross(tilt->right, rest);
    }
    tilt->level = true;
}

void tilt_settle(Tilt *tilt, double now) {
    if (tilt->level) return;
    if (now - tilt->grip_since >= TILT_STEADY_MS || now - tilt->asked_at >= TILT_PATIENCE_MS)
        tilt_take_level(tilt);
}

Vec2 tilt_gravity(const Tilt *tilt) {
    if (!tilt->level) return vec2(0, 0);
    Vec2 gravity = vec2(dot(tilt->down, tilt->right), -dot(tilt->down, tilt->up));
    for (int i = 0; i < tilt->screen_turn; i++) gravity = vec2(gravity.y, -gravity.x);
    return gravity;
}

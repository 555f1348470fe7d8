// Turns a phone's sensor readings into a tilt on screen, measured from the player's own grip.
//
// All of it works on the direction of gravity in the device's axes (x right, y up, z out of the
// glass), because the sensor's angles jump when the phone nears upright. Times are milliseconds on
// any one clock. A zeroed Tilt has had no reading.
#pragma once

#include "base/vec.h"

#define TILT_STEADY_MS 200   // A grip held this long is taken as level.
#define TILT_PATIENCE_MS 900 // After this long, a hand that never settles is taken as it is.

typedef struct {
    float x, y, z;
} Vec3;

// From worse to better. Once a source has spoken, worse ones are ignored.
typedef enum { SENSOR_NONE, SENSOR_MOTION, SENSOR_ORIENTATION } Sensor;

typedef struct {
    Sensor sensor;
    Vec3 down;       // The latest reading, as a unit vector.
    int screen_turn; // The screen's angle, in quarter turns.

    Vec3 grip; // Where `down` has stayed since `grip_since`.
    double grip_since;

    bool level;      // Whether the axes below are set.
    double asked_at; // When levelling began.
    Vec3 right, up;  // Square to the resting grip: the device's x and y, were it lying flat.
} Tilt;

// From `deviceorientation`, in degrees.
void tilt_read_orientation(Tilt *tilt, float beta, float gamma, double now);

// From `devicemotion`: the acceleration including gravity, less the acceleration. If the device
// does not give the second, the reading is `shaky` and is smoothed. iOS has the sign `reversed`.
void tilt_read_motion(Tilt *tilt, Vec3 reading, bool shaky, bool reversed, double now);

void tilt_set_screen_angle(Tilt *tilt, int degrees);

// Forgets what was level. The next steady grip takes its place.
void tilt_recalibrate(Tilt *tilt, double now);

// Takes the latest reading as level, steady or not.
void tilt_take_level(Tilt *tilt);

// Call on each frame: a still phone sends nothing, so time alone can make a grip steady.
void tilt_settle(Tilt *tilt, double now);

// Gravity along the screen, x right and y down, as a share of the whole. Zero until it is level.
Vec2 tilt_gravity(const Tilt *tilt);

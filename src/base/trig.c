#include "base/trig.h"

float trig_wrap(float angle) {
    // A double keeps the remainder exact after the many turns of a rotor.
    const double turn = 6.283185307179586;
    return (float)(angle - turn * floorf(angle / TAU + 0.5F));
}

// Taylor's series, which is close enough within a quarter turn of zero.
static float sin_near_zero(float x) {
    float x2 = x * x;
    return x * (1 + x2 * (-1.0F / 6 +
                          x2 * (1.0F / 120 +
                                x2 * (-1.0F / 5040 + x2 * (1.0F / 362880 - x2 / 39916800.0F)))));
}

float trig_sin(float angle) {
    float x = trig_wrap(angle);
    if (x > PI / 2) x = PI - x;
    if (x < -PI / 2) x = -PI - x;
    return sin_near_zero(x);
}

float trig_cos(float angle) {
    // Box2D turns every upright body by this, so it must be exact.
    if (angle == 0) return 1;
    return sin_near_zero(PI / 2 - fabsf(trig_wrap(angle)));
}

// For ratios from 0 to 1. Halving the angle brings the series within its good range.
static float atan_of_ratio(float ratio) {
    float x = ratio / (1 + sqrtf(1 + ratio * ratio));
    float sum = 0;
    for (int power = 13; power > 0; power -= 2) sum = 1 / (float)power - x * x * sum;
    return 2 * x * sum;
}

float trig_atan2(float y, float x) {
    float across = fabsf(x);
    float down = fabsf(y);
    if (across == 0 && down == 0) return 0;
    float angle =
        down > across ? PI / 2 - atan_of_ratio(across / down) : atan_of_ratio(down / across);
    if (x < 0) angle = PI - angle;
    return y < 0 ? -angle : angle;
}

Vec2 trig_direction(float angle) {
    return vec2(trig_cos(angle), trig_sin(angle));
}

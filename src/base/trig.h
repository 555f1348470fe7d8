// Trigonometry from plain arithmetic. Each libm rounds in its own way, and one differing bit
// would send a replay down another path. Good to about 1e-6. Angles are radians, clockwise on
// screen.
#pragma once

#include "base/vec.h"

#define PI 3.14159265358979F
#define TAU (2 * PI)

float trig_sin(float angle);
float trig_cos(float angle);
float trig_atan2(float y, float x);

// The unit vector at `angle`.
Vec2 trig_direction(float angle);

// The same angle, between -PI and PI.
float trig_wrap(float angle);

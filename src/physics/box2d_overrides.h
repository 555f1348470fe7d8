// Included ahead of every Box2D source file. It swaps libm's trigonometry for the game's own, so
// that the native and the wasm build agree bit for bit.
#pragma once

#include <cmath>
#include <math.h>

extern "C" {
float trig_sin(float angle);
float trig_cos(float angle);
float trig_atan2(float y, float x);
}

#define sinf trig_sin
#define cosf trig_cos
#define atan2f trig_atan2

// Box2D times every step for a profile that nobody reads, which took a fifth of a native tick.
#include <sys/time.h>
#define gettimeofday(time, zone) (*(time) = timeval{})

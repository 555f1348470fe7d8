// A blow that is about to land on a circle of the floor, which shows until then. Its `ticks` count
// from the warning, its `extent` is the share of the warning that has gone by, and its `phase` is
// its StrikeStyle.
#pragma once

#include "things/guardians/guardian.h"

// What is seen to land. With the first, that is the guardian itself.
typedef enum { STRIKE_BODY, STRIKE_GEYSER, STRIKE_SLAG, STRIKE_ICICLE } StrikeStyle;

enum { STRIKE_WARNING_TICKS = 64, STRIKE_LINGER_TICKS = 18 };

typedef struct {
    float radius;
} Strike;

extern const ThingKind STRIKE;

void strike_spawn(Stage *stage, Vec2 spot, float radius, StrikeStyle style);

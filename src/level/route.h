// What a level or a room may tell the autopilot about its puzzle: steps to take, in order, before
// it makes for the way out. Plates and sockets that only have to be set off need none. A haul
// or a tilt is made from where the last "go" led.
#pragma once

#include "map/place.h"

typedef enum {
    STEP_GO,   // {"go": [x, y]}: roll there.
    STEP_HAUL, // {"haul": [x, y], "to": [x, y]}: anchor, and tilt what began or was fired there.
    STEP_TILT, // {"tilt": [x, y], "seconds": s}: anchor, and hold that tilt, from -1 to 1.
} RouteStepKind;

typedef struct {
    RouteStepKind kind;
    Tile from, to;
    Vec2 tilt;
    int ticks;
} RouteStep;

enum { ROUTE_STEPS = 48 };

typedef struct {
    int count;
    RouteStep steps[ROUTE_STEPS];
} Route;

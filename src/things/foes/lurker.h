// A lurker sleeps until it sees the ball, and hunts it along the map more slowly than the ball can
// roll. Near enough, it crouches, shows where it will strike, and lunges along that line. Then it
// lies dazed and harmless, and a hard knock shatters it.
//
// Its `phase` is its mood, `ticks` count down to the next, and `angle` is the way that it faces.
#pragma once

#include "things/foes/cave_foe.h"

#define LURKER_RADIUS 0.36F      // Smaller than it is drawn, so that a graze is forgiven.
#define LURKER_LUNGE_SPEED 13.0F // Tiles a second.
enum { LURKER_CROUCH_TICKS = 38, LURKER_LUNGE_TICKS = 24 };

enum { LURKER_SPEED = CAVE_FOE_OPTION_COUNT }; // Its own option.

typedef enum {
    LURKER_ASLEEP,
    LURKER_STIRRING, // From here on, it has a body in the physics.
    LURKER_DAZED,
    LURKER_HUNTING, // From here on, it hurts.
    LURKER_CROUCHING,
    LURKER_LUNGING,
} LurkerMood;

extern const ThingKind LURKER;

// The things that sleep in a cavern. One wakes when it sees the ball, and hunts it along the graph
// more slowly than the ball can roll. Near enough, it crouches, shows where it will strike, and
// lunges along that line. Then it lies dazed and harmless, and a hard knock shatters it.
#pragma once

#include "sim/stage.h"
#include "worlds/caverns/gen/cavern.h"

#define LURKER_RADIUS 0.36F      // Smaller than it is drawn, so that a graze is forgiven.
#define LURKER_LUNGE_SPEED 13.0F // Tiles a second.
enum { LURKER_CROUCH_TICKS = 38, LURKER_LUNGE_TICKS = 24 };

// Those from LURKER_STIRRING on have a body in the physics.
typedef enum {
    LURKER_GONE,
    LURKER_ASLEEP,
    LURKER_STIRRING,
    LURKER_DAZED,
    LURKER_HUNTING, // From here on, it hurts.
    LURKER_CROUCHING,
    LURKER_LUNGING,
} LurkerMood;

typedef struct {
    Mover mover; // Its `place` is good in every mood.
    LurkerMood mood;
    int ticks;   // Until the mood passes.
    Vec2 facing; // A unit vector.
} Lurker;

// It owns its list and its Dijkstra map.
typedef struct {
    Lurker *list;
    int count;
    float speed;     // Of the hunt, in tiles a second.
    unsigned layers; // The collision layers that the waking ones have taken.
    PathMap scent;   // Leads to the ball, and is filled only as far as a hunter needs.
} Lurkers;

// One in each lair.
void lurkers_init(Lurkers *lurkers, const Cavern *cavern, float speed);
void lurkers_free(Lurkers *lurkers);

// Call after each physics step.
void lurkers_tick(Lurkers *lurkers, Stage *stage);

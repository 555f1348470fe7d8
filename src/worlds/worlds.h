// The table of worlds. A world is a row here and the files that the row names; no other layer
// asks which world it is in.
#pragma once

#include "sim/stage.h"

typedef struct Look Look;       // How it is drawn and heard: view/look.h.
typedef struct Tactics Tactics; // How the autopilot plays it: pilot/tactics.h.

typedef struct {
    const char *name; // As in `--world` and `?world=`, and in replays.
    const Rules *rules;
    const Look *look;
    const Tactics *tactics;
} World;

extern const World WORLDS[];
extern const int WORLD_COUNT;

// NULL if there is none of that name.
const World *world_named(const char *name);

const World *world_of(const Stage *stage);

// The autopilot's TacticsLookup.
const Tactics *world_tactics(const Stage *stage);

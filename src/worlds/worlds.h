// The table of worlds. A world is a row here and the files that the row names; no other layer
// asks which world it is in.
#pragma once

#include "record/replay.h"

typedef struct Look Look;       // How it is drawn and heard: view/look.h.
typedef struct Tactics Tactics; // How the autopilot plays it: pilot/tactics.h.

typedef struct {
    const char *name; // As in `--world` and `?world=`, and in replays.
    const Rules *rules;
    const Look *look;
    const Tactics *tactics;
    bool dated;             // Its seed is a date.
    const char *usual_seed; // If it has one, it need not be given another.
} World;

extern const World WORLDS[];
extern const int WORLD_COUNT;

// NULL if there is none of that name.
const World *world_named(const char *name);
const Rules *world_rules(const char *name);

const World *world_of(const Stage *stage);

// The autopilot's TacticsLookup.
const Tactics *world_tactics(const Stage *stage);

// The usual course for a seed as a person typed it. False if it must be a date and is none.
// Edition 1 takes any text letter for letter, as its release did.
bool world_course(const World *world, const char *typed, int edition, CourseDef *course);

// The day, from 1970, on which everyone is given this very course. 0 if there is none.
int32_t world_day_of(const CourseDef *course);

// With this build's worlds and rooms.
Fidelity world_fidelity(const Run *run);

// Tiles and things as a person lays them out: the part of a level that a room template has too.
// Places count from its top left. It owns its cells and things, which are in no arena.
#pragma once

#include "base/json.h"
#include "level/route.h"
#include "map/grid.h"
#include "sim/thing.h"

enum {
    BLUEPRINT_MAX_SIDE = 128,
    BLUEPRINT_MAX_THINGS = 256,
    BLUEPRINT_STEPS_PER_TILE = 100, // A thing's place is rounded to this.
};

typedef struct {
    Grid grid;
    ThingDef *things;
    int thing_count;
    int signal_count; // Its things' signals are numbered from 1 to this.
    Route route;
} Blueprint;

// For the list of keys that the caller gives to json_check_object.
#define BLUEPRINT_KEYS "rows", "legend", "things", "route"

// Bare floor, with no things.
void blueprint_init(Blueprint *blueprint, int width, int height);
// It may be zeroed, or freed already.
void blueprint_free(Blueprint *blueprint);

// Reads those keys of `object`. It needs freeing only if it succeeds.
bool blueprint_read(Blueprint *blueprint, const Json *json, const cJSON *object);

// Gives each corner its direction. Fails if one has no two walls to join.
bool blueprint_turn_corners(Blueprint *blueprint, Error *error);

// Spawns its things with its top left at `corner`, and with signal 1 as `signal_base` + 1.
void blueprint_spawn(const Blueprint *blueprint, Stage *stage, Tile corner, int signal_base);

// Puts the row and the column in front of the cause. Returns false.
bool blame_tile(Error *error, Tile tile);

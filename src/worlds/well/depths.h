// A Well as a map. It holds only the three sections round the ball, and digs each as the ball comes
// near, so that a Well may go down for ever. All else is rock.
#pragma once

#include "worlds/well/gen/population.h"

enum { HELD_SECTIONS = 3, NO_BEDROCK = INT32_MAX };

typedef struct {
    ShaftPlan plan;
    Grid grid;
    SideRoom rooms[SIDE_ROOMS];
    Spawn spawns[FOES_PER_SHAFT]; // From the top down.
    int spawn_count;
    int next_spawn; // The first that is not yet in the pool.
} Section;

typedef struct {
    TileMap map;
    ShaftPlan first; // The others follow from it.
    int shafts;      // The exit is on the landing under the last.
    bool boss;       // The last is its lair.
    int bedrock;     // From this row down all is rock, which the boss has yet to bore through.
    Section sections[HELD_SECTIONS];
} Depths;

void depths_init(Depths *depths, const ShaftPlan *first, int shafts, bool boss);
void depths_free(Depths *depths);

// Digs whichever of the sections round `row` are not held.
void depths_follow(Depths *depths, int row);

// The one that `row` is in, or NULL if that is not held.
Section *depths_section(Depths *depths, int row);

// The one that `tile` is in, or NULL.
SideRoom *depths_room(Depths *depths, Tile tile);

// What is on a tile, or will be once the bedrock has gone.
TileLayers depths_dug(Depths *depths, Tile tile);

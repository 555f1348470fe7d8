// The plan of a Vault: four rooms in a square, each of 4 x 4 areas carved out of solid rock, with
// one lap running clockwise through them from the top left.
#pragma once

#include "map/tile.h"

enum { VAULT_ROOMS = 4, VAULT_ROOM_AREAS = 4, VAULT_AREAS = 2 * VAULT_ROOM_AREAS };

typedef struct {
    uint8_t travel; // Its open sides, as a mask of side_bit. With none it is solid.
    uint8_t onward; // The Side by which the lap is shortest from here.
    uint8_t inward; // The way that the lap is heading as it comes in.
    bool joined_to_start, joined_to_end;
    bool terminal; // It is its room's start or end.
    bool on_route; // Of the shortest lap that takes no short cut.
    bool tunnel;
    bool short_cut; // It runs straight across a loop of the lap,
    bool bypassed;  // and this is part of that loop.
    bool sharp;     // A bend that punishes a ball which runs wide. track.h decides it.
} Area;

typedef struct {
    Area areas[VAULT_AREAS][VAULT_AREAS]; // [y][x]
    int route_areas, route_turns;
    int mended_rooms; // How many needed travel added to join their start and end.
} VaultPlan;

void vault_plan(VaultPlan *plan, uint64_t seed, int tunnel_percent, bool short_cuts);

// The area by which the lap enters a room, and the way that it is heading as it does.
Tile vault_start_area(int room);
Side vault_entry_heading(int room);

// How many quarters clockwise the lap turns in an area that is on it: 0, 1 or 3.
static inline int area_turn(const Area *area) {
    return (area->onward - area->inward) & 3;
}

static inline bool area_is_dead_end(const Area *area) {
    return area->travel != 0 && (area->travel & (area->travel - 1)) == 0;
}

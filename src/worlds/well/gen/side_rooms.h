// The rooms that open off a shaft, each by a door at the back of a ledge. No foe follows the ball
// into one. Their wares hang a jump above the floor, so that none is taken by accident.
#pragma once

#include "worlds/well/gear.h"
#include "worlds/well/gen/shaft.h"

enum {
    SIDE_ROOMS = 2,      // In a shaft, at most.
    SIDE_ROOM_DEPTH = 8, // Tiles out from the shaft, with the door.
    SIDE_ROOM_ROWS = 5,
    DOOR_ROWS = 2,
    SIDE_ROOM_WARES = 3,
};

// Of a shop's wares the ball may buy any. Of another room's it takes one, for nothing.
typedef enum { SIDE_ROOM_NONE, SIDE_ROOM_ARMOURY, SIDE_ROOM_HOARD, SIDE_ROOM_SHOP } SideRoomKind;

typedef struct {
    Gear ware;
    int price;
} Stall;

// Rows are counted from the top of the Well.
typedef struct {
    SideRoomKind kind;
    int way; // -1 if it is to the left of the shaft, and 1 if to the right.
    int row; // That the ball rolls along.
    Stall stalls[SIDE_ROOM_WARES];
    TileLayers cells[SIDE_ROOM_ROWS][SIDE_ROOM_DEPTH]; // Up from its floor, and out from its door.
} SideRoom;

// Finds doors in a shaft that has been dug, and stocks the rooms behind them. Where no ledge
// suits a door, there is no room.
void side_rooms_add(SideRoom rooms[SIDE_ROOMS], const Grid *grid, const ShaftPlan *plan);

// NULL if the tile is not the room's.
TileLayers *side_room_cell(SideRoom *room, Tile tile);

// The middle of the tile that is that many out from the shaft, on its floor. The door is at 1.
static inline Vec2 side_room_spot(const SideRoom *room, int out) {
    return vec2((float)(room->way < 0 ? -out : WELL_WIDTH - 1 + out) + 0.5F,
                (float)room->row + 0.5F);
}

// Where a ware hangs.
static inline Vec2 side_room_stall(const SideRoom *room, int stall) {
    return vec2_add(side_room_spot(room, 3 + 2 * stall), vec2(0, -1.8F));
}

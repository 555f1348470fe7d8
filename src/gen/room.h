// The Labyrinth's units: rooms of tiles, and chunks of rooms.
#pragma once

#include "map/tile.h"

enum { ROOM_TILES = 12, CHUNK_ROOMS = 8, CHUNK_AREA = CHUNK_ROOMS * CHUNK_ROOMS };

typedef struct {
    int32_t x, y;
} RoomAt;

typedef struct {
    int32_t x, y;
} ChunkAt;

static inline bool room_equal(RoomAt a, RoomAt b) {
    return a.x == b.x && a.y == b.y;
}

static inline RoomAt room_of(Tile tile) {
    return (RoomAt){floor_div(tile.x, ROOM_TILES), floor_div(tile.y, ROOM_TILES)};
}

static inline Tile room_corner(RoomAt room) {
    return (Tile){room.x * ROOM_TILES, room.y * ROOM_TILES, 0};
}

static inline ChunkAt chunk_of(RoomAt room) {
    return (ChunkAt){floor_div(room.x, CHUNK_ROOMS), floor_div(room.y, CHUNK_ROOMS)};
}

// A room's place among those of its chunk, row by row.
static inline int room_index(RoomAt room) {
    return floor_mod(room.y, CHUNK_ROOMS) * CHUNK_ROOMS + floor_mod(room.x, CHUNK_ROOMS);
}

// A room as it stands now: stamped, turned and furnished, less what the player has taken.
typedef struct {
    RoomAt at;
    uint8_t doors;      // A mask of side_bit.
    uint8_t difficulty; // 1 to 3.
    Tile safe;          // Clear of all harm. The room's lantern or gate, if it has one, is here.
    uint8_t tiles[ROOM_TILES][ROOM_TILES]; // TileKinds, as [y][x].
} Room;

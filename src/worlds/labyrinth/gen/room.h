// The Labyrinth's units: rooms of tiles, and chunks of rooms.
#pragma once

#include "map/place.h"
#include "things/obstacles/mechanism.h"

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

// From a room's top-left corner to `place`.
static inline Vec2 room_offset(RoomAt room, Place place) {
    return place_between((Place){room_corner(room)}, place);
}

// How far `place` is from a room, along the axis on which it is farther. Negative inside it.
static inline float tiles_outside(RoomAt room, Place place) {
    Vec2 at = room_offset(room, place);
    return float_max(float_max(-at.x, -at.y), float_max(at.x, at.y) - ROOM_TILES);
}

static inline ChunkAt chunk_of(RoomAt room) {
    return (ChunkAt){floor_div(room.x, CHUNK_ROOMS), floor_div(room.y, CHUNK_ROOMS)};
}

// A room's place among those of its chunk, row by row.
static inline int room_index(RoomAt room) {
    return floor_mod(room.y, CHUNK_ROOMS) * CHUNK_ROOMS + floor_mod(room.x, CHUNK_ROOMS);
}

static inline RoomAt chunk_room(ChunkAt chunk, int index) {
    return (RoomAt){chunk.x * CHUNK_ROOMS + index % CHUNK_ROOMS,
                    chunk.y * CHUNK_ROOMS + index / CHUNK_ROOMS};
}

static inline bool chunk_equal(ChunkAt a, ChunkAt b) {
    return a.x == b.x && a.y == b.y;
}

static inline RoomAt room_beside(RoomAt room, Side side) {
    return (RoomAt){room.x + side_dx(side), room.y + side_dy(side)};
}

// Rooms from the origin, counting across and down.
static inline int room_remoteness(RoomAt room) {
    return int_abs(room.x) + int_abs(room.y);
}

// The square of the distance as the crow flies, for rooms that are not very far apart.
static inline int rooms_apart_squared(RoomAt a, RoomAt b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

// A room as a cell of a DoorMap.
static inline Tile room_as_tile(RoomAt room) {
    return (Tile){room.x, room.y, 0};
}

// Along the axis on which they are farther apart.
static inline int rooms_apart(RoomAt a, RoomAt b) {
    return tiles_apart(room_as_tile(a), room_as_tile(b));
}

// A room's bit in a set of the rooms of its chunk.
static inline uint64_t room_bit(RoomAt room) {
    return (uint64_t)1 << room_index(room);
}

// A tile of a room, counted from its top-left corner.
typedef struct {
    int8_t x, y;
} RoomCell;

static inline RoomCell room_cell(int x, int y) {
    return (RoomCell){(int8_t)x, (int8_t)y};
}

static inline RoomCell room_cell_of(Tile tile) {
    return room_cell(floor_mod(tile.x, ROOM_TILES), floor_mod(tile.y, ROOM_TILES));
}

static inline Tile room_tile(RoomAt room, RoomCell cell) {
    return (Tile){room.x * ROOM_TILES + cell.x, room.y * ROOM_TILES + cell.y, 0};
}

static inline Tile room_middle(RoomAt room) {
    return room_tile(room, room_cell(ROOM_TILES / 2, ROOM_TILES / 2));
}

// As [y][x].
typedef TileLayers RoomTiles[ROOM_TILES][ROOM_TILES];

typedef struct Template Template;

enum { ROOM_MAX_OBSTACLES = 3 };

// A room as it stands now: stamped, turned and furnished, less what the player has taken.
typedef struct {
    RoomAt at;
    const Template *template;
    uint8_t orientation; // Of that: see orientation.h.
    bool solved;         // It is a puzzle, and the player has solved it.
    uint8_t doors;       // A mask of side_bit.
    uint8_t difficulty;  // 1 to 3.
    TileKind landmark;   // Its lantern or gate, or TILE_FLOOR.
    Tile safe;           // Clear of all harm. The room's lantern or gate, if it has one, is here.
    RoomTiles tiles;
    int obstacle_count;
    Mechanism obstacles[ROOM_MAX_OBSTACLES];
} Room;

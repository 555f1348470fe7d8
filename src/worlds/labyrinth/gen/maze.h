// The endless Labyrinth as a tile map. Reading a tile collapses its chunk if need be, stamps the
// room from its template and furnishes it. Recent rooms are cached; what is read, and in what
// order, never changes what is found. A Maze borrows its templates and its layout store.
#pragma once

#include "worlds/labyrinth/gen/layout_store.h"
#include "worlds/labyrinth/gen/room.h"
#include "worlds/labyrinth/gen/templates.h"

enum { MAZE_CACHE_ROOMS = 8 }; // Along each side of the cache.

// A way out of the maze that play opens.
typedef struct {
    Tile tile;
    TileKind kind; // TILE_FLOOR until it is there.
} Way;

typedef struct {
    TileMap map;
    uint64_t seed;
    int difficulty; // 1 to 3 everywhere, or 0 to rise with the distance from the origin.
    const TemplateSet *templates;
    LayoutStore *layouts;
    Room cache[MAZE_CACHE_ROOMS * MAZE_CACHE_ROOMS];
    uint16_t names[TEMPLATES_MAX]; // For each template, 1 + the index of its name in the store.
    Chunk overflow[4];             // Once the store is full, new chunks last only while near.
    bool has_lairs;
    bool has_trials;       // In some dead ends.
    Way lairs[RING_COUNT]; // Each is its room's landmark.
    Way hatch;             // In the first room, beside the lantern.
} Maze;

void maze_init(Maze *maze, uint64_t seed, int difficulty, const TemplateSet *templates,
               LayoutStore *layouts);

// Good until a room MAZE_CACHE_ROOMS away is read.
const Room *maze_room(Maze *maze, RoomAt at);

// Undoes whatever has happened to its floors.
void maze_reset_room(Maze *maze, RoomAt at);

// NULL if the chunk has not been collapsed.
Chunk *maze_find_chunk(Maze *maze, ChunkAt at);

// These two furnish no room, so they leave the cache alone.
const Template *maze_template(Maze *maze, RoomAt at);
bool maze_has_lantern(Maze *maze, RoomAt at); // One of the seed's, or one that was planted.

bool maze_gate_is_cleared(Maze *maze, ChunkAt at);

// Collapses at most one missing chunk near `at`, so that a later read finds it ready.
void maze_prepare(Maze *maze, RoomAt at);

// The firm tile nearest to `tile` in its room from which the room's doors can be reached: `tile`
// itself, unless a change of templates has built over it.
Tile maze_safe_tile(Maze *maze, Tile tile);

// What the player changes. Each is kept in the layout store, and shows in the tiles at once.
bool maze_mark_seen(Maze *maze, RoomAt at);     // True the first time.
bool maze_take_treasure(Maze *maze, Tile tile); // False if there is no coin or chest.
void maze_solve_room(Maze *maze, RoomAt at);
void maze_light_lantern(Maze *maze, RoomAt at);
void maze_clear_gate(Maze *maze, ChunkAt at);

// These show at once too, and it is for the caller to keep them.
void maze_set_lair(Maze *maze, int ring, RoomAt at, TileKind kind);
void maze_set_hatch(Maze *maze, TileKind kind);

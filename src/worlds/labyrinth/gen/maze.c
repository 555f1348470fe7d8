#include "worlds/labyrinth/gen/maze.h"

#include <limits.h>
#include <string.h>

#include "worlds/labyrinth/gen/collapse.h"
#include "worlds/labyrinth/gen/furnish.h"
#include "worlds/labyrinth/gen/landmarks.h"
#include "worlds/labyrinth/gen/survey.h"

// Rooms. One more than are drawn round the ball.
enum { PREPARE_REACH = 3 };
enum { HATCH_TILES = 2 }; // From the first lantern.

// If the store has no place for the name, the room goes by another, or by none, and so may get a
// stand-in. Its doors hold either way.
static uint16_t name_in_store(Maze *maze, int index) {
    if (index < 0) return (uint16_t)int_max(layouts_intern(maze->layouts, ""), 0);
    uint16_t *name = &maze->names[index];
    if (!*name)
        *name = 1 + int_max(layouts_intern(maze->layouts, maze->templates->all[index].name), 0);
    return *name - 1;
}

static Chunk *overflow_chunk(Maze *maze, ChunkAt at) {
    return &maze->overflow[(at.x & 1) + 2 * (at.y & 1)];
}

Chunk *maze_find_chunk(Maze *maze, ChunkAt at) {
    Chunk *chunk = layouts_find(maze->layouts, at);
    if (chunk) return chunk;
    chunk = overflow_chunk(maze, at);
    // Nothing saves these, so `changed` stays set on any that is in use.
    return chunk->changed && chunk_equal(chunk->at, at) ? chunk : NULL;
}

bool maze_gate_is_cleared(Maze *maze, ChunkAt at) {
    const Chunk *chunk = maze_find_chunk(maze, at);
    return chunk && chunk->gate_cleared;
}

static Chunk *need_chunk(Maze *maze, ChunkAt at) {
    Chunk *chunk = maze_find_chunk(maze, at);
    if (chunk) return chunk;
    Collapsed collapsed;
    collapse_chunk(maze->seed, maze->difficulty, at, maze->templates, maze->layouts, &collapsed);
    chunk = layouts_add(maze->layouts, at);
    if (!chunk) chunk = overflow_chunk(maze, at);
    *chunk = (Chunk){.at = at, .changed = true};
    for (int i = 0; i < CHUNK_AREA; i++)
        chunk->rooms[i] = (RoomLayout){collapsed.doors[i], collapsed.orientations[i],
                                       name_in_store(maze, collapsed.templates[i])};
    return chunk;
}

const Template *maze_template(Maze *maze, RoomAt at) {
    return furnish_template(maze, need_chunk(maze, chunk_of(at))->rooms[room_index(at)], &(int){0});
}

bool maze_has_lantern(Maze *maze, RoomAt at) {
    const Chunk *chunk = maze_find_chunk(maze, chunk_of(at));
    return (chunk && chunk->lit & room_bit(at)) || room_has_lantern(maze->seed, at);
}

static Room *cache_slot(Maze *maze, RoomAt at) {
    return &maze->cache[(uint32_t)at.y % MAZE_CACHE_ROOMS * MAZE_CACHE_ROOMS +
                        (uint32_t)at.x % MAZE_CACHE_ROOMS];
}

void maze_reset_room(Maze *maze, RoomAt at) {
    furnish_room(maze, need_chunk(maze, chunk_of(at)), at, cache_slot(maze, at));
}

const Room *maze_room(Maze *maze, RoomAt at) {
    const Room *room = cache_slot(maze, at);
    if (!room_equal(room->at, at)) maze_reset_room(maze, at);
    return room;
}

static TileLayers read_tile(TileMap *map, Tile tile) {
    RoomAt at = room_of(tile);
    return maze_room((Maze *)map, at)
        ->tiles[tile.y - at.y * ROOM_TILES][tile.x - at.x * ROOM_TILES];
}

// It lasts as long as the room stays in the cache.
static void write_tile(TileMap *map, Tile tile, TileLayers layers) {
    RoomCell cell = room_cell_of(tile);
    ((Room *)maze_room((Maze *)map, room_of(tile)))->tiles[cell.y][cell.x] = layers;
}

void maze_init(Maze *maze, uint64_t seed, int difficulty, const TemplateSet *templates,
               LayoutStore *layouts) {
    memset(maze, 0, sizeof *maze);
    maze->map = (TileMap){read_tile, .set = write_tile};
    maze->seed = seed;
    maze->difficulty = difficulty;
    maze->templates = templates;
    maze->layouts = layouts;
    // An empty slot claims to hold a room that belongs in another. All but the first already do.
    maze->cache[0].at.x = 1;
}

void maze_prepare(Maze *maze, RoomAt at) {
    for (int dy = -PREPARE_REACH; dy <= PREPARE_REACH; dy += 2 * PREPARE_REACH) {
        for (int dx = -PREPARE_REACH; dx <= PREPARE_REACH; dx += 2 * PREPARE_REACH) {
            ChunkAt chunk = chunk_of((RoomAt){at.x + dx, at.y + dy});
            if (maze_find_chunk(maze, chunk)) continue;
            need_chunk(maze, chunk);
            return;
        }
    }
}

Tile maze_safe_tile(Maze *maze, Tile tile) {
    const Room *room = maze_room(maze, room_of(tile));
    RoomCell from = room_cell_of(tile);
    RoomSteps steps;
    survey_room(room, steps);
    RoomCell nearest = from;
    int least = INT_MAX;
    for (int y = 0; y < ROOM_TILES; y++) {
        for (int x = 0; x < ROOM_TILES; x++) {
            int away = (x - from.x) * (x - from.x) + (y - from.y) * (y - from.y);
            if (steps[y][x] < 0 || away >= least || !survey_is_firm(room->tiles[y][x])) continue;
            least = away;
            nearest = room_cell(x, y);
        }
    }
    return room_tile(room->at, nearest);
}

bool maze_mark_seen(Maze *maze, RoomAt at) {
    Chunk *chunk = need_chunk(maze, chunk_of(at));
    if (chunk->seen & room_bit(at)) return false;
    layouts_change(maze->layouts, chunk);
    chunk->seen |= room_bit(at);
    return true;
}

bool maze_take_treasure(Maze *maze, Tile tile) {
    TileKind kind = map_kind(&maze->map, tile);
    if (kind != TILE_GOLD && kind != TILE_CHEST) return false;
    RoomAt at = room_of(tile);
    RoomCell cell = room_cell_of(tile);
    Chunk *chunk = need_chunk(maze, chunk_of(at));
    uint8_t *place = memchr(chunk->taken[room_index(at)], 0, ROOM_MAX_TAKEN);
    layouts_change(maze->layouts, chunk);
    if (place) *place = taken_mark(cell);
    map_take_item(&maze->map, tile);
    return true;
}

void maze_solve_room(Maze *maze, RoomAt at) {
    Chunk *chunk = need_chunk(maze, chunk_of(at));
    layouts_change(maze->layouts, chunk);
    chunk->solved |= room_bit(at);
    ((Room *)maze_room(maze, at))->solved = true;
}

void maze_light_lantern(Maze *maze, RoomAt at) {
    Chunk *chunk = need_chunk(maze, chunk_of(at));
    if (chunk->lit & room_bit(at)) return;
    layouts_change(maze->layouts, chunk);
    chunk->lit |= room_bit(at);
    maze_reset_room(maze, at);
}

void maze_clear_gate(Maze *maze, ChunkAt at) {
    Chunk *chunk = need_chunk(maze, at);
    layouts_change(maze->layouts, chunk);
    chunk->gate_cleared = true;
    maze_reset_room(maze, chunk_gate(maze->seed, at).room);
}

void maze_set_lair(Maze *maze, int ring, RoomAt at, TileKind kind) {
    Way *lair = &maze->lairs[ring - 1];
    if (lair->kind == kind) return;
    *lair = (Way){room_corner(at), kind};
    maze_reset_room(maze, at);
    lair->tile = maze_room(maze, at)->safe;
}

void maze_set_hatch(Maze *maze, TileKind kind) {
    const RoomAt first = {0, 0};
    if (maze->hatch.kind == kind) return;
    // South of the lantern, unless the room has more space on another side.
    Tile lantern = maze_room(maze, first)->safe;
    Tile tile = maze->hatch.kind ? maze->hatch.tile : lantern;
    for (Side side = 0; side < SIDE_COUNT && !maze->hatch.kind; side++) {
        Tile there = tile_toward(lantern, side_turn(SIDE_SOUTH, side), HATCH_TILES, 0);
        if (!room_equal(room_of(there), first)) continue;
        there = maze_safe_tile(maze, there);
        if (tiles_apart(there, lantern) > tiles_apart(tile, lantern)) tile = there;
    }
    maze->hatch = (Way){tile, kind};
    maze_reset_room(maze, first);
}

#include "worlds/labyrinth/underground.h"

#include "worlds/labyrinth/gates.h"

enum { DIGGING_ROOMS = 4 }; // A cavern is begun this near, before its mouth can be in view.

// Tiles from the middle of a mouth.
enum {
    SHARED_TILES = 3,  // This much of the porch is part of the Labyrinth's map.
    PEERING_TILES = 8, // From here the ball's light falls into it.
    HURRY_TILES = 14,  // Only a ball that was set down this near finds the cavern unfinished.
    NEAREST_WAY_OUT = 10,
    FARTHEST_WAY_OUT = 4 * ROOM_TILES,
};
// Tiles from the same place. Past either, the ball no longer overhangs the mouth.
#define CLEAR_AHEAD 1.0F
#define CLEAR_ASIDE 2.0F

// The map to read `tile` from, or NULL if it is no part of the Labyrinth's.
static TileMap *map_of(Underground *underground, Tile tile) {
    Cavern *cavern = underground->cavern;
    bool near = underground->stage && tiles_apart(tile, cavern->def.entrance.tile) < SHARED_TILES;
    if (near && (tile.node == NODE_PORCH || tile.node == GRAPH_OUTSIDE)) return &cavern->graph.map;
    return tile.node == GRAPH_OUTSIDE ? &underground->maze->map : NULL;
}

static TileLayers joined_layers(TileMap *map, Tile tile) {
    Underground *underground = (Underground *)map;
    if (tile.node != GRAPH_OUTSIDE) {
        map = map_of(underground, tile);
        return map ? map_layers(map, tile) : layers_of(TILE_WALL);
    }
    if (underground->cavern && tile_equal(tile, underground->gate)) return layers_of(TILE_FLOOR);
    return map_layers(&underground->maze->map, tile);
}

static void joined_set(TileMap *map, Tile tile, TileLayers layers) {
    TileMap *maze = &((Underground *)map)->maze->map;
    if (tile.node == GRAPH_OUTSIDE) maze->set(maze, tile, layers);
}

static Tile joined_step(TileMap *map, Tile tile, Side side) {
    map = map_of((Underground *)map, tile);
    return map ? map_step(map, tile, side) : tile_toward(tile, side, 1, 0);
}

void underground_init(Underground *underground, Maze *maze) {
    *underground = (Underground){{joined_layers, joined_step, joined_set}, maze};
}

void underground_close(Underground *underground, Stage *outer) {
    if (!underground->cavern) return;
    if (outer->inner != underground->stage) stage_destroy(underground->stage);
    cavern_destroy(underground->cavern);
    underground_init(underground, underground->maze);
}

static bool fits_way_out(void *context, Mouth mouth) {
    Underground *underground = context;
    int apart = tiles_apart(mouth.tile, underground->cavern->def.entrance.tile);
    return apart >= NEAREST_WAY_OUT && apart <= FARTHEST_WAY_OUT &&
           cavern_mouth_fits(underground->maze, mouth);
}

static void begin(Underground *underground, Stage *outer, Tile gate, const Setup *setup) {
    CavernDef def = cavern_define(setup);
    underground_close(underground, outer);
    if (!cavern_mouth_find(underground->maze, gate, &def.entrance)) return;
    def.fits = fits_way_out;
    def.context = underground;
    underground->gate = gate;
    underground->setup = *setup;
    underground->setup.prebuilt = underground->cavern = cavern_create(&def);
}

void underground_dig_near(Underground *underground, Stage *outer, RoomAt room) {
    Maze *maze = underground->maze;
    RoomAt nearest = {0};
    int least = INT32_MAX;
    for (int corner = 0; corner < 4; corner++) {
        ChunkAt at = chunk_of((RoomAt){room.x + (corner & 1 ? DIGGING_ROOMS : -DIGGING_ROOMS),
                                       room.y + (corner & 2 ? DIGGING_ROOMS : -DIGGING_ROOMS)});
        Gate gate = chunk_gate(maze->seed, at);
        int apart = rooms_apart_squared(gate.room, room);
        if (gate.kind != TILE_GATE_CAVERN || apart >= least || maze_gate_is_cleared(maze, at))
            continue;
        least = apart;
        nearest = gate.room;
    }
    if (least > DIGGING_ROOMS * DIGGING_ROOMS || underground_mouth(underground, nearest)) return;
    Tile gate = maze_room(maze, nearest)->safe;
    Setup setup;
    gates_behind(outer, maze, gate, TILE_GATE_CAVERN, &setup);
    begin(underground, outer, gate, &setup);
}

const Mouth *underground_mouth(const Underground *underground, RoomAt room) {
    bool begun = underground->cavern && room_equal(room_of(underground->gate), room);
    return begun ? &underground->cavern->def.entrance : NULL;
}

// One slice of the work, or in a `hurry` all of it. A cavern that is whole gets a new stage.
static void build(Underground *underground, Stage *outer, bool hurry) {
    Cavern *cavern = underground->cavern;
    while (!cavern_build(cavern))
        if (!hurry) return;
    cavern->graph.outside = &underground->map;
    cavern->graph.mouths[MOUTH_IN].open = true;
    stage_destroy(underground->stage);
    underground->setup.loadout = outer->setup.loadout;
    underground->stage = stage_create(&CAVERN_RULES, &underground->setup);
    ((CavernState *)underground->stage->state)->above = outer;
    mover_refresh(&outer->ball.mover, &outer->space);
}

// The ball goes on in the other stage just as it was.
static void hand_over(const Stage *from, Stage *to) {
    ball_take_over(&to->ball, &to->space, &from->ball);
    to->tilt = from->tilt;
    to->events.count = 0;
}

// The Labyrinth's own ball waits before the mouth, which is where a saved game resumes.
static void wait_outside(Underground *underground, Stage *outer) {
    mover_put(&outer->ball.mover, &outer->space,
              place_centre(mouth_front(&underground->cavern->def.entrance, 1)));
}

bool underground_take_ball(Underground *underground, Stage *outer) {
    if (!underground->cavern) return false;
    Place ball = outer->ball.mover.place;
    int away = tiles_apart(ball.tile, underground->cavern->def.entrance.tile);
    const Stage *stage = underground->stage;
    if (outer->rehearsal && !stage) return false;
    if (!stage) build(underground, outer, away < HURRY_TILES);
    if (away >= PEERING_TILES) return false;
    if (!outer->rehearsal) cavern_shine(underground->stage, ball);
    if (ball.tile.node == GRAPH_OUTSIDE) return false;
    if (outer->outcome != OUTCOME_PLAYING) {
        // It has died in the mouth, and what it drops must lie in the Labyrinth.
        wait_outside(underground, outer);
        return false;
    }

    // The loadout may have changed since the cavern was made, or since the ball was last in it.
    stage_refit(underground->stage, &outer->setup.loadout);
    hand_over(outer, underground->stage);
    outer->inner = underground->stage;
    wait_outside(underground, outer);
    return true;
}

bool underground_yield_ball(Underground *underground, Stage *outer) {
    const Stage *inner = underground->stage;
    const Graph *graph = &underground->cavern->graph;
    Place ball = inner->ball.mover.place;
    if (ball.tile.node != GRAPH_OUTSIDE || inner->outcome != OUTCOME_PLAYING) return false;
    for (const Mouth *mouth = graph->mouths; mouth < graph->mouths + MOUTH_COUNT; mouth++) {
        Vec2 from_mouth = place_between(place_centre(mouth->tile), ball);
        Vec2 out = side_vector(mouth->out);
        if (fabsf(vec2_dot(from_mouth, out)) < CLEAR_AHEAD &&
            fabsf(vec2_cross(from_mouth, out)) < CLEAR_ASIDE)
            return false;
    }
    hand_over(inner, outer);
    outer->inner = NULL;
    return true;
}

void underground_retry(Underground *underground, Stage *outer) {
    Setup setup = underground->setup;
    outer->inner = NULL;
    begin(underground, outer, underground->gate, &setup);
    build(underground, outer, true);
    outer->inner = underground->stage;
    stage_announce(outer->inner, EVENT_ARRIVE, 0);
}

void underground_collapse(Underground *underground, Stage *outer) {
    const Graph *graph = &underground->cavern->graph;
    for (const Mouth *mouth = graph->mouths; mouth < graph->mouths + MOUTH_COUNT; mouth++) {
        if (tiles_apart(mouth->tile, outer->ball.mover.place.tile) >= PEERING_TILES) continue;
        for (int right = -1; right <= 1; right++)
            stage_announce_at(outer, EVENT_BREAK, tile_toward(mouth->tile, mouth->out, 0, right),
                              0);
    }
    underground_close(underground, outer);
    mover_refresh(&outer->ball.mover, &outer->space);
}

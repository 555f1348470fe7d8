#include "worlds/labyrinth/gen/furnish.h"

#include <string.h>

#include "worlds/labyrinth/gen/contents.h"
#include "worlds/labyrinth/gen/landmarks.h"
#include "worlds/labyrinth/gen/orientation.h"
#include "worlds/labyrinth/gen/placement.h"
#include "worlds/labyrinth/gen/survey.h"

enum {
    SPIKE_PERCENT = 25,  // Times the difficulty.
    BUMPER_PERCENT = 30, // Likewise.
    GOLD_PERCENT = 70,   // Of rooms. A dead end, or a ring's own room, always has its gold.
    // The first rooms teach one thing at a time. These are steps from the origin, across and down.
    FIRST_BUMPER_STEPS = 2,
    FIRST_SPIKE_STEPS = 3,
    FIRST_OBSTACLE_STEPS = 3,
    TRIAL_PERCENT = 60, // Of calm dead ends.
    LANDMARK_BERTH = 2, // Tiles round a lantern or a gate in which no spike stands.
};

const Template *furnish_template(const Maze *maze, RoomLayout layout, int *orientation) {
    Shape shape = shape_of(layout.doors);
    const Template *template =
        templates_named(maze->templates, layouts_name(maze->layouts, layout.name));
    *orientation = layout.orientation;
    if (template && template_makes(template, shape) &&
        (orient_doors(template->doors, *orientation) & layout.doors) == layout.doors)
        return template;

    template = &maze->templates->stand_ins[shape];
    *orientation = 0;
    while (*orientation < 3 && orient_doors(template->doors, *orientation) != layout.doors)
        ++*orientation;
    return template;
}

// Chance is drawn for a tile and its mirror image together, so that a symmetric room stays so.
static void stamp(uint64_t seed, const Template *template, int orientation, Room *room) {
    int steps = room_remoteness(room->at);
    uint32_t spikes = steps < FIRST_SPIKE_STEPS ? 0 : SPIKE_PERCENT * room->difficulty;
    uint32_t bumpers = steps < FIRST_BUMPER_STEPS ? 0 : BUMPER_PERCENT * room->difficulty;
    uint64_t luck = random_stream(seed, room->at.x, room->at.y, "posts").state;
    for (int y = 0; y < ROOM_TILES; y++) {
        for (int x = 0; x < ROOM_TILES; x++) {
            TileLayers layers = orient_layers(template->tiles[y][x], orientation);
            if (tile_is_post(layers.item) && !template->certain) {
                uint32_t lot = (uint32_t)hash_point(luck, int_min(x, ROOM_TILES - 1 - x), y) % 100;
                if (lot >= (layers.item == TILE_SPIKE ? spikes : bumpers))
                    layers.item = TILE_NO_ITEM;
            }
            RoomCell cell = orient_cell(room_cell(x, y), orientation);
            room->tiles[cell.y][cell.x] = layers;
        }
    }
}

static void wall_up_spare_doors(Room *room) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        for (int along = 0; along < ROOM_TILES && !(room->doors & side_bit(side)); along++) {
            RoomCell cell = side_cell(side, along, 0);
            room->tiles[cell.y][cell.x] = layers_of(TILE_WALL);
        }
    }
}

static void fill_pits(Room *room) {
    const Route *route = &room->template->route;
    for (const RouteStep *step = route->steps; step < route->steps + route->count; step++) {
        RoomCell pit = orient_cell(room_cell_of(step->to), room->orientation);
        if (contents_step_fills(room->template, step))
            room->tiles[pit.y][pit.x].floor = TILE_FILLED;
    }
}

// No more coins lie in a room than its record has places left for, whatever its template was.
static void lay_gold(uint64_t seed, const Template *template, int orientation,
                     const uint8_t taken[ROOM_MAX_TAKEN], Room *room) {
    Random random = random_stream(seed, room->at.x, room->at.y, "gold");
    bool certain = template->ring > 0 || shape_of(room->doors) == SHAPE_DEAD_END ||
                   room_remoteness(room->at) < FIRST_SPIKE_STEPS;
    if (!certain && !random_percent(&random, GOLD_PERCENT)) return;
    int places = 0;
    for (int i = 0; i < ROOM_MAX_TAKEN; i++) places += taken[i] == 0;
    for (int i = 0; i < template->gold_count && places > 0; i++) {
        RoomCell coin = orient_cell(template->gold[i], orientation);
        if (memchr(taken, taken_mark(coin), ROOM_MAX_TAKEN)) continue;
        room->tiles[coin.y][coin.x].item = i == 0 && template->chest ? TILE_CHEST : TILE_GOLD;
        places--;
    }
}

static bool hides_a_trial(const Maze *maze, const Room *room) {
    Random random = random_stream(maze->seed, room->at.x, room->at.y, "trial");
    return maze->has_trials && shape_of(room->doors) == SHAPE_DEAD_END &&
           room->template->role == ROLE_CALM && room_remoteness(room->at) > LAST_OPENING &&
           random_percent(&random, TRIAL_PERCENT);
}

static TileKind find_landmark(const Maze *maze, const Chunk *chunk, const Room *room) {
    RoomAt at = room->at;
    Gate gate = chunk_gate(maze->seed, chunk->at);
    if (room_equal(gate.room, at)) return chunk->gate_cleared ? TILE_GATE_CLEARED : gate.kind;
    if (chunk->lit & room_bit(at)) return TILE_LANTERN_LIT;
    if (room_has_lantern(maze->seed, at)) return TILE_LANTERN;
    for (const Way *lair = maze->lairs; lair < maze->lairs + RING_COUNT; lair++)
        if (lair->kind && room_equal(room_of(lair->tile), at)) return lair->kind;
    if (!hides_a_trial(maze, room)) return TILE_FLOOR;
    return chunk->solved & room_bit(at) ? TILE_GATE_CLEARED : TILE_TRIAL;
}

static void clear_round(Room *room, RoomCell cell, TileKind kind, int reach) {
    for (int y = int_max(cell.y - reach, 0); y <= int_min(cell.y + reach, ROOM_TILES - 1); y++)
        for (int x = int_max(cell.x - reach, 0); x <= int_min(cell.x + reach, ROOM_TILES - 1); x++)
            if (room->tiles[y][x].item == kind) room->tiles[y][x].item = TILE_NO_ITEM;
}

void furnish_room(const Maze *maze, const Chunk *chunk, RoomAt at, Room *room) {
    RoomLayout layout = chunk->rooms[room_index(at)];
    int orientation = 0;
    const Template *template = furnish_template(maze, layout, &orientation);
    int difficulty = maze->difficulty ? maze->difficulty : chunk_difficulty(maze->seed, chunk->at);
    *room = (Room){.at = at,
                   .template = template,
                   .orientation = (uint8_t)orientation,
                   .solved = template->role == ROLE_PUZZLE && chunk->solved & room_bit(at),
                   .doors = layout.doors,
                   .difficulty = (uint8_t)difficulty};
    stamp(maze->seed, template, orientation, room);
    wall_up_spare_doors(room);
    if (room->solved) fill_pits(room);
    lay_gold(maze->seed, template, orientation, chunk->taken[room_index(at)], room);

    TileKind landmark = room->landmark = find_landmark(maze, chunk, room);
    RoomCell safe =
        orient_cell(landmark == TILE_FLOOR ? template->refuge : template->landmark, orientation);
    room->safe = room_tile(at, safe);
    if (landmark != TILE_FLOOR || !template->certain)
        clear_round(room, safe, TILE_SPIKE, landmark == TILE_FLOOR ? 1 : LANDMARK_BERTH);
    if (landmark != TILE_FLOOR) {
        clear_round(room, safe, TILE_BUMPER, 1);
        room->tiles[safe.y][safe.x].item = (uint8_t)landmark;
    } else if (room_remoteness(at) >= FIRST_OBSTACLE_STEPS) {
        place_obstacles(maze->seed, template, orientation, room);
    }
    RoomCell hatch = room_cell_of(maze->hatch.tile);
    if (maze->hatch.kind && room_equal(room_of(maze->hatch.tile), at))
        room->tiles[hatch.y][hatch.x].item = (uint8_t)maze->hatch.kind;
}

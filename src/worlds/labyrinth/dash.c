#include "worlds/labyrinth/dash.h"

#include "base/random.h"
#include "worlds/labyrinth/lanterns.h"

enum { MAPPED_ROOMS = 2048 };

static const Option OPTIONS[] = {[DASH_OPTION_LENGTH] = {"length", 1, 24, 14}};

static TileLayers course_layers(TileMap *course, Tile tile) {
    Dash *dash = OWNER_OF(course, Dash, course);
    TileLayers layers = map_layers(&dash->roaming.maze.map, tile);
    if (tile_is_gate(layers.item)) layers.item = TILE_NO_ITEM;
    return tile_equal(tile, dash->exit) ? layers_put(layers, TILE_EXIT) : layers;
}

static void course_set(TileMap *course, Tile tile, TileLayers layers) {
    TileMap *maze = &OWNER_OF(course, Dash, course)->roaming.maze.map;
    maze->set(maze, tile, layers);
}

static int doors_at(DoorMap *rooms, int32_t x, int32_t y) {
    return maze_room(&OWNER_OF(rooms, Dash, rooms)->roaming.maze, (RoomAt){x, y})->doors;
}

// One of the rooms that are `length` doors from the origin.
static RoomAt choose_exit(Dash *dash, uint64_t seed, int length) {
    Random random = random_stream(seed, 0, 0, "exit");
    PathMap paths;
    paths_init(&paths, MAPPED_ROOMS);
    paths_begin(&paths, &dash->rooms.map, (Tile){0}, NULL, NULL);
    Tile chosen = {0};
    int candidates = 0;
    for (const PathStep *step; (step = paths_advance(&paths)) && step->distance <= length;) {
        RoomAt room = {step->tile.x, step->tile.y};
        if (step->distance != length) continue;
        bool calm = maze_room(&dash->roaming.maze, room)->template->role == ROLE_CALM;
        if (calm ? random_prefers(&random, 1, &candidates) : candidates == 0) chosen = step->tile;
    }
    paths_free(&paths);
    return (RoomAt){chosen.x, chosen.y};
}

static void start(Stage *stage) {
    Dash *dash = stage->state;
    Maze *maze = &dash->roaming.maze;
    stage->setup.difficulty = setup_difficulty(&stage->setup);
    roaming_open(stage);
    dash->rooms = door_map(doors_at);
    RoomAt exit = choose_exit(dash, stage->setup.seed, stage->setup.options[DASH_OPTION_LENGTH]);
    dash->exit = maze_room(maze, exit)->safe;
    dash->course = (TileMap){course_layers, .set = course_set};
    roaming_begin(stage, &dash->course);
    aim_at(&dash->roaming.aim, stage, maze, dash->exit);
}

static void on_tile(Stage *stage, Tile tile, TileKind kind) {
    Maze *maze = &((Roaming *)stage->state)->maze;
    if (kind == TILE_EXIT) {
        stage_win(stage);
    } else if (maze_take_treasure(maze, tile)) {
        stage_announce_at(stage, EVENT_GOLD, tile, 1);
        stage->tally.gold++;
    } else if (kind == TILE_LANTERN || kind == TILE_LANTERN_LIT) {
        maze_light_lantern(maze, room_of(tile));
        lanterns_heal(stage);
    }
}

static void after_tick(Stage *stage, Input input) {
    (void)input;
    Dash *dash = stage->state;
    if (roaming_follow(stage) && !stage->rehearsal)
        aim_at(&dash->roaming.aim, stage, &dash->roaming.maze, dash->exit);
}

const Rules DASH_RULES = {.version = 2,
                          .templates_hash = templates_edition_hash,
                          .state_size = sizeof(Dash),
                          .options = OPTIONS,
                          .option_count = COUNT_OF(OPTIONS),
                          .start = start,
                          .stop = roaming_stop,
                          .after_fall = roaming_after_fall,
                          .on_tile = on_tile,
                          .after_tick = after_tick,
                          .hash = roaming_hash};

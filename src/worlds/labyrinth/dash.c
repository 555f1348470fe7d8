#include "worlds/labyrinth/dash.h"

#include "base/random.h"
#include "worlds/labyrinth/lanterns.h"

enum { MAPPED_ROOMS = 2048 };

static const Option OPTIONS[] = {[DASH_OPTION_LENGTH] = {"length", 1, 24, 14}};

static TileLayers course_layers(TileMap *course, Tile tile) {
    Dash *dash = OWNER_OF(course, Dash, course);
    TileLayers layers = map_layers(&dash->labyrinth.maze.map, tile);
    if (tile_is_gate(layers.item)) layers.item = TILE_NO_ITEM;
    return tile_equal(tile, dash->exit) ? layers_put(layers, TILE_EXIT) : layers;
}

static void course_set(TileMap *course, Tile tile, TileLayers layers) {
    TileMap *maze = &OWNER_OF(course, Dash, course)->labyrinth.maze.map;
    maze->set(maze, tile, layers);
}

static int doors_at(DoorMap *rooms, int32_t x, int32_t y) {
    return maze_room(&OWNER_OF(rooms, Dash, rooms)->labyrinth.maze, (RoomAt){x, y})->doors;
}

static void search_from(Dash *dash, RoomAt room) {
    paths_begin(&dash->route, &dash->rooms.map, room_as_tile(room), NULL, NULL);
}

// One of the rooms that are `length` doors from the origin.
static RoomAt choose_exit(Dash *dash, uint64_t seed, int length) {
    Random random = random_stream(seed, 0, 0, "exit");
    search_from(dash, (RoomAt){0, 0});
    Tile chosen = {0};
    int candidates = 0;
    for (const PathStep *step; (step = paths_advance(&dash->route)) && step->distance <= length;)
        if (step->distance == length && random_prefers(&random, 1, &candidates))
            chosen = step->tile;
    return (RoomAt){chosen.x, chosen.y};
}

// At the middle of the next room on the route, and in the last room at the exit.
static void aim(Stage *stage) {
    Dash *dash = stage->state;
    RoomAt room = dash->labyrinth.room;
    const PathStep *step = paths_reach(&dash->route, room_as_tile(room));
    stage->has_aim = true;
    stage->aim = place_centre(dash->exit);
    if (!step || step->toward == SIDE_COUNT) return;
    stage->aim = (Place){room_middle(room_beside(room, step->toward))};
}

static void start(Stage *stage) {
    Dash *dash = stage->state;
    stage->setup.difficulty = setup_difficulty(&stage->setup);
    labyrinth_open(stage);
    dash->rooms = door_map(doors_at);
    paths_init(&dash->route, MAPPED_ROOMS);
    RoomAt exit = choose_exit(dash, stage->setup.seed, stage->setup.options[DASH_OPTION_LENGTH]);
    dash->exit = maze_room(&dash->labyrinth.maze, exit)->safe;
    dash->course = (TileMap){course_layers, .set = course_set};
    stage->space.map = &dash->course;
    search_from(dash, exit);
    aim(stage);
}

static void stop(Stage *stage) {
    paths_free(&((Dash *)stage->state)->route);
    labyrinth_close(stage);
}

static void on_tile(Stage *stage, Tile tile, TileKind kind) {
    if (kind == TILE_EXIT) {
        stage_win(stage);
    } else if (kind == TILE_GOLD) {
        lanterns_take_coin(stage, tile);
        stage->tally.gold++;
    } else if (kind == TILE_LANTERN || kind == TILE_LANTERN_LIT) {
        maze_light_lantern(&((Labyrinth *)stage->state)->maze, room_of(tile));
        lanterns_heal(stage);
    }
}

static void after_tick(Stage *stage, Input input) {
    (void)input;
    if (labyrinth_stream(stage)) aim(stage);
}

const Rules DASH_RULES = {.version = 2,
                          .uses_templates = true,
                          .state_size = sizeof(Dash),
                          .options = OPTIONS,
                          .option_count = COUNT_OF(OPTIONS),
                          .start = start,
                          .stop = stop,
                          .on_tile = on_tile,
                          .after_tick = after_tick,
                          .hash = labyrinth_hash};

#include "worlds/caverns/caverns.h"

#include "things/foes/lurker.h"

#include "base/hash.h"

// By difficulty.
static const uint8_t LURKER_PERCENT[] = {13, 22, 34};
static const uint8_t LURKER_PACE[] = {38, 46, 56}; // Tenths of a tile a second.

enum { LAMP_TILES = 11, LAMP_TILES_PER_LEVEL = 2 };

enum { PAR_TICKS_PER_TILE = 6 }; // Of the shortest way.

static const char *const STYLES[] = {"any", "maze", "dungeon", "cave"};

static const Option OPTIONS[CAVERN_OPTIONS] = {
    {"style", STYLE_ANY, STYLE_CAVE, STYLE_ANY, .choices = STYLES},
    {"nodes", CAVERN_FEWEST_NODES, CAVERN_MOST_NODES, CAVERN_USUAL_NODES},
    {"branching", 0, 100, 18, 100},
    {"braid", 0, 100, 15, 100},
    {"weave", 0, 100, 70, 100},
};

CavernDef cavern_define(const Setup *setup) {
    const int32_t *options = setup->options;
    return (CavernDef){.seed = setup->seed,
                       .style = (CavernStyle)options[CAVERN_STYLE],
                       .nodes = options[CAVERN_NODES],
                       .branching = options[CAVERN_BRANCHING],
                       .braid = options[CAVERN_BRAID],
                       .weave = options[CAVERN_WEAVE],
                       .lurkers = LURKER_PERCENT[setup_difficulty(setup) - 1],
                       .entrance.out = SIDE_NORTH};
}

Tile cavern_waypoint(const Stage *stage, int links) {
    const Cavern *cavern = ((const CavernState *)stage->state)->cavern;
    Goal goal = cavern_goal(stage);
    int node = stage->ball.mover.place.tile.node;
    if (node == GRAPH_OUTSIDE) node = goal == GOAL_KEY ? NODE_PORCH : 0;
    for (; node && links > 0; links--) node = cavern_onward(cavern, node, goal);
    return node ? cavern->halls[node].hub : cavern->goals[goal];
}

static void after_tick(Stage *stage, Input input) {
    (void)input;
    CavernState *state = stage->state;
    if (!stage->rehearsal) lamp_shine(&state->lamp, &state->cavern->graph, stage->ball.mover.place);
}

static_assert(CAVERN_MOST_NODES / 2 <= THINGS_MAX, "no two lairs are neighbours");

static void place_lurkers(Stage *stage, const Cavern *cavern) {
    for (int node = 1; node <= cavern->graph.count; node++) {
        if (!cavern->halls[node].lair) continue;
        ThingDef lurker = thing_define(&LURKER, place_centre(cavern->halls[node].hub));
        lurker.facing = SIDE_SOUTH;
        lurker.options[LURKER_SPEED] = LURKER_PACE[setup_difficulty(&stage->setup) - 1];
        thing_spawn(stage, &lurker);
    }
}

static void start(Stage *stage) {
    CavernState *state = stage->state;
    const Setup *setup = &stage->setup;
    CavernDef def = cavern_define(setup);
    Cavern *cavern = state->cavern = setup->prebuilt ? setup->prebuilt : cavern_create(&def);
    while (!cavern_build(cavern)) {
    }
    Graph *graph = &cavern->graph;
    stage->bounds = graph_bounds(graph);
    stage_begin(stage, &graph->map, place_centre(cavern->halls[NODE_PORCH].hub));
    stage->tally.total = 1;
    stage_set_par(stage, cavern->route_links * graph->span * PAR_TICKS_PER_TILE);

    lamp_init(&state->lamp, graph,
              LAMP_TILES + LAMP_TILES_PER_LEVEL * setup->loadout.level[CHARM_LAMP]);
    place_lurkers(stage, cavern);
    after_tick(stage, (Input){0});
}

static void stop(Stage *stage) {
    CavernState *state = stage->state;
    lamp_free(&state->lamp);
    if (!stage->setup.prebuilt) cavern_destroy(state->cavern);
}

static void on_tile(Stage *stage, Tile tile, TileKind kind) {
    Cavern *cavern = ((CavernState *)stage->state)->cavern;
    if (tile.node == GRAPH_OUTSIDE) return;
    if (kind == TILE_EXIT) stage_win(stage);
    if (kind == TILE_GOLD) stage_take_coin(stage, tile);
    if (kind != TILE_KEY) return;
    map_take_item(stage->space.map, tile);
    stage->tally.done = 1;
    cavern_unlock(cavern);
    stage_announce_at(stage, EVENT_KEY, tile, 1);
}

// So that nobody is struck in the mouth.
static bool is_refuge(const Stage *stage, Tile tile) {
    (void)stage;
    return tile.node <= NODE_PORCH;
}

const Rules CAVERN_RULES = {.version = 2,
                            .state_size = sizeof(CavernState),
                            .options = OPTIONS,
                            .option_count = CAVERN_OPTIONS,
                            .start = start,
                            .stop = stop,
                            .on_tile = on_tile,
                            .after_tick = after_tick,
                            .is_refuge = is_refuge};

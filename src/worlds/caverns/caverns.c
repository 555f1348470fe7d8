#include "worlds/caverns/caverns.h"

#include "things/foes/listener.h"
#include "things/foes/lurker.h"
#include "things/foes/tumbler.h"
#include "worlds/caverns/gen/features.h"

// By difficulty.
static const struct {
    uint8_t foe_percent[EDITION]; // Of nodes.
    uint8_t spike_percent, chasm_percent;
    uint8_t lurker_pace[EDITION]; // Tenths of a tile a second.
    uint8_t patience_seconds;     // Without progress, after which the way is hinted.
} DIFFICULTIES[] = {{{13, 25}, 15, 8, {38, 38}, 7},
                    {{22, 90}, 75, 80, {46, 68}, 10},
                    {{34, 100}, 90, 90, {56, 72}, 15}};

enum { LAMP_TILES = 11, LAMP_TILES_PER_LEVEL = 2 };

enum { PAR_TICKS_PER_TILE = 6 }; // Of the shortest way.

// A ball that has sunk this far in a hole comes down from that height in the passage beneath.
#define DROP_DEPTH 0.6F
#define DROP_HEIGHT 0.9F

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
    int level = setup_difficulty(setup) - 1;
    return (CavernDef){.seed = setup->seed,
                       .style = (CavernStyle)options[CAVERN_STYLE],
                       .nodes = options[CAVERN_NODES],
                       .branching = options[CAVERN_BRANCHING],
                       .braid = options[CAVERN_BRAID],
                       .weave = options[CAVERN_WEAVE],
                       .foes = DIFFICULTIES[level].foe_percent[setup->edition - 1],
                       .spikes = DIFFICULTIES[level].spike_percent,
                       .chasms = DIFFICULTIES[level].chasm_percent,
                       .edition = setup->edition,
                       .ring = setup->ring,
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

void cavern_shine(Stage *stage, Place from) {
    CavernState *state = stage->state;
    int reach = LAMP_TILES + LAMP_TILES_PER_LEVEL * stage->setup.loadout.level[CHARM_LAMP];
    lamp_shine(&state->lamp, &state->cavern->graph, from, reach);
}

// A hole here is no fall: it is a way down.
static void drop_through(Stage *stage, const Graph *graph) {
    Mover *ball = &stage->ball.mover;
    if (ball->height > -DROP_DEPTH || ball->sink.tile.node <= GRAPH_OUTSIDE) return;
    const GraphNode *hall = &graph->nodes[ball->sink.tile.node];
    if (!hall->twin || hall->lower || map_kind(stage->space.map, ball->sink.tile) != TILE_HOLE)
        return;
    Place below = ball->sink;
    below.tile.node = hall->twin;
    mover_put(ball, &stage->space, below);
    ball->height = DROP_HEIGHT;
    stage_cue(stage, below, "drop", CUE_ON, 0);
}

static void after_tick(Stage *stage, Input input) {
    (void)input;
    CavernState *state = stage->state;
    drop_through(stage, &state->cavern->graph);
    if (stage->rehearsal) return;
    Place ball = stage->ball.mover.place;
    cavern_shine(stage, ball);
    if (bearings_take(&state->bearings, state->cavern, ball.tile.node, cavern_goal(stage)))
        stage_cue(stage, ball, "draught", CUE_ON, 0);
}

static_assert(CAVERN_MOST_NODES / 2 <= THINGS_MAX, "no two foes are neighbours");

static void place_foes(Stage *stage, const Cavern *cavern) {
    static const ThingKind *const KINDS[FOE_COUNT] = {
        [FOE_LURKER] = &LURKER, [FOE_TUMBLER] = &TUMBLER, [FOE_LISTENER] = &LISTENER};
    for (int node = 1; node <= cavern->graph.count; node++) {
        const Hall *hall = &cavern->halls[node];
        if (!hall->foe) continue;
        ThingDef foe = thing_define(KINDS[hall->foe], place_centre(hall->hub));
        foe.facing = SIDE_SOUTH;
        foe.options[CAVE_FOE_BLUNT] =
            cavern->def.edition >= FEATURES_EDITION && cavern_foe_is_first(cavern, node);
        if (hall->foe == FOE_LURKER)
            foe.options[LURKER_SPEED] = DIFFICULTIES[setup_difficulty(&stage->setup) - 1]
                                            .lurker_pace[stage->setup.edition - 1];
        thing_spawn(stage, &foe);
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
    // Away from the Labyrinth, the last heart has to be found in a dead end.
    if (setup->edition >= FEATURES_EDITION && setup_difficulty(setup) > 1 && setup->ring == 0)
        stage->tally.hearts = int_max(stage->tally.hearts - 1, 1);
    stage_set_par(stage, cavern->route_links * graph->span * PAR_TICKS_PER_TILE);

    lamp_init(&state->lamp, graph);
    bearings_init(&state->bearings, cavern,
                  DIFFICULTIES[setup_difficulty(setup) - 1].patience_seconds * TICKS_PER_SECOND);
    place_foes(stage, cavern);
    after_tick(stage, (Input){0});
}

static void stop(Stage *stage) {
    CavernState *state = stage->state;
    lamp_free(&state->lamp);
    bearings_free(&state->bearings);
    if (!stage->setup.prebuilt) cavern_destroy(state->cavern);
}

// So a wrong turning is never wasted.
static bool is_heart_of_hoard(const Cavern *cavern, Tile coin) {
    return cavern->def.edition >= FEATURES_EDITION &&
           graph_degree(&cavern->graph, coin.node) == 1 &&
           tile_equal(coin, cavern->halls[coin.node].hub);
}

static void on_tile(Stage *stage, Tile tile, TileKind kind) {
    Cavern *cavern = ((CavernState *)stage->state)->cavern;
    if (tile.node == GRAPH_OUTSIDE) return;
    if (kind == TILE_EXIT) stage_win(stage);
    if (kind == TILE_GOLD) stage_take_coin(stage, tile);
    if (kind == TILE_GOLD && is_heart_of_hoard(cavern, tile)) stage_heal(stage, 1);
    if (kind != TILE_KEY) return;
    map_take_item(stage->space.map, tile);
    stage->tally.done = 1;
    cavern_unlock(cavern);
    stage_announce_at(stage, EVENT_KEY, tile, 1);
}

// Ice or cracked floor with a chasm on both sides: the ball can neither dodge nor stop there.
static bool is_treacherous(TileMap *map, Tile tile) {
    TileKind floor = map_layers(map, tile).floor;
    if (floor == TILE_FLOOR || floor == TILE_CURRENT) return false;
    for (Side side = SIDE_NORTH; side <= SIDE_EAST; side++)
        if (map_kind(map, map_step(map, tile, side)) == TILE_PIT &&
            map_kind(map, map_step(map, tile, side_opposite(side))) == TILE_PIT)
            return true;
    return false;
}

// Nobody is struck in the mouth either.
static bool is_refuge(const Stage *stage, Tile tile) {
    return tile.node <= NODE_PORCH || is_treacherous(stage->space.map, tile);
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

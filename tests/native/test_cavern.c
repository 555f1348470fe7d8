// The Caverns in play: passing under, the key, the lurkers, and what the screen shows.
#include "caverns.h"
#include "check.h"
#include "things/foes/lurker.h"
#include "tray.h"
#include "view/view.h"
#include "worlds/caverns/look.h"

static Stage *open_cavern(int seed, CavernStyle style) {
    Setup setup = setup_usual(&CAVERN_RULES, seed);
    setup.options[CAVERN_STYLE] = style;
    setup.difficulty = 1; // So that few passages have chasms.
    return stage_create(&CAVERN_RULES, &setup);
}

static CavernState *cavern_state(const Stage *stage) {
    return stage->state;
}

static bool runs_through(const Graph *graph, int node, Side side) {
    return graph->nodes[node].links[side] && graph->nodes[node].links[side_opposite(side)];
}

// Opens the next cavern from `*seed` on in which a node runs straight under another toward `side`.
static Stage *open_crossing(int *seed, Side side, int *lower) {
    for (;; ++*seed) {
        Stage *stage = open_cavern(*seed, STYLE_MAZE + *seed % 3);
        const Graph *graph = &cavern_state(stage)->cavern->graph;
        for (*lower = 1; *lower <= graph->count; ++*lower)
            if (graph->nodes[*lower].lower && runs_through(graph, *lower, side) &&
                runs_through(graph, graph->nodes[*lower].twin, side_turn(side, 1)))
                return stage;
        stage_destroy(stage);
    }
}

// Leaves one lurker, asleep at `tile`.
static Thing *lone_lurker(Stage *stage, Tile tile) {
    tray_clear(stage);
    ThingDef def = thing_define(&LURKER, place_centre(tile));
    return thing_spawn(stage, &def);
}

static Tile hub_of(const Stage *stage, int node) {
    return cavern_state(stage)->cavern->halls[node].hub;
}

static void a_ball_at_top_speed_touches_nothing_of_the_passage_above(void) {
    for (int n = 0, seed = 0; n < check_cases(12, 10000); n++, seed++) {
        int lower = 0;
        Side side = (Side)(n % SIDE_COUNT);
        Stage *stage = open_crossing(&seed, side, &lower);
        Graph *graph = &cavern_state(stage)->cavern->graph;
        int upper = graph->nodes[lower].twin;
        for (int i = 0; i < graph->span * graph->span; i++) {
            Tile tile = graph_tile(graph, lower, i % graph->span, i / graph->span);
            if (map_kind(&graph->map, tile) == TILE_GOLD) graph_set(graph, tile, TILE_FLOOR);
        }
        cavern_unlock(cavern_state(stage)->cavern); // The bars may be just beyond.
        graph_set(graph, hub_of(stage, upper), TILE_GOLD);
        const Thing *lurker = lone_lurker(stage, hub_of(stage, upper));

        Place start = place_centre(tile_toward(hub_of(stage, lower), side, -(graph->span / 2), 0));
        start.offset =
            vec2_move(start.offset, side_vector(side_turn(side, 1)), (float)(n % 3 - 1) * 0.45F);
        stage_put_ball(stage, start);
        ball_set_velocity(&stage->ball, vec2_scale(side_vector(side), MOVER_TOP_SPEED));
        int ticks = 0;
        for (; stage->ball.mover.place.tile.node == lower; ticks++) {
            CHECK_EQUAL(tray_hold(stage, input_from_tilt(side_vector(side), false), 1, EVENT_KNOCK),
                        0);
            CHECK(vec2_dot(ball_velocity(&stage->ball), side_vector(side)) >
                  0.97F * MOVER_TOP_SPEED);
            CHECK(lurker->phase == LURKER_ASLEEP);
        }
        CHECK(ticks > 20);
        CHECK_EQUAL(stage->ball.mover.place.tile.node, graph->nodes[lower].links[side]);
        CHECK_EQUAL(map_kind(&graph->map, hub_of(stage, upper)), TILE_GOLD);
        stage_destroy(stage);
    }
}

static void the_screen_shows_the_level_that_the_ball_is_on(void) {
    int seed = 0;
    int lower = 0;
    Stage *stage = open_crossing(&seed, SIDE_EAST, &lower);
    tray_clear(stage);
    Tile below = hub_of(stage, lower);
    Tile above = hub_of(stage, cavern_state(stage)->cavern->graph.nodes[lower].twin);
    CHECK_EQUAL(caverns_cell(&CAVERN_LOOK, stage, above.x, above.y).light, 0);

    stage_put_ball(stage, place_centre(above));
    tray_hold(stage, (Input){0}, 60, 0);
    Cell lit = caverns_cell(&CAVERN_LOOK, stage, above.x, above.y);
    CHECK(tile_equal(lit.tile, above) && lit.light == 255 && lit.depth == 0);

    stage_put_ball(stage, place_centre(below));
    tray_hold(stage, (Input){0}, 60, 0);
    Cell deep = caverns_cell(&CAVERN_LOOK, stage, above.x, above.y);
    CHECK(tile_equal(deep.tile, below) && deep.light == 255 && deep.depth > 100);
    CHECK_EQUAL(caverns_cell(&CAVERN_LOOK, stage, above.x, above.y + 2).layers.floor, TILE_WALL);
    Cell beyond = caverns_cell(&CAVERN_LOOK, stage, above.x, above.y + 3);
    CHECK(beyond.tile.node == above.node && beyond.light > 0 && beyond.light < 192);

    stage_put_ball(stage, place_centre(hub_of(stage, NODE_PORCH)));
    tray_hold(stage, (Input){0}, 60, 0);
    Cell remembered = caverns_cell(&CAVERN_LOOK, stage, above.x, above.y);
    CHECK(tile_equal(remembered.tile, above) && remembered.light == beyond.light);
    stage_destroy(stage);
}

static int quads_with_ghost(View *view, const Stage *stage, const Place *ghost) {
    return view_frame(view, stage, &CAVERN_LOOK, &(Frame){1, 0, 390, 844, .ghost = ghost})
        ->quad_count;
}

static void a_ghost_shows_only_in_the_light_on_the_same_level(void) {
    int seed = 0;
    int lower = 0;
    Stage *stage = open_crossing(&seed, SIDE_SOUTH, &lower);
    Place below = place_centre(hub_of(stage, lower));
    Place above = place_centre(hub_of(stage, cavern_state(stage)->cavern->graph.nodes[lower].twin));
    Place in_the_rock = {tile_toward(below.tile, SIDE_EAST, 3, 0)};
    stage_put_ball(stage, below);
    stage_tick(stage, (Input){0});
    View *view = view_create();
    int plain = quads_with_ghost(view, stage, NULL);
    CHECK(quads_with_ghost(view, stage, &below) > plain);
    CHECK_EQUAL(quads_with_ghost(view, stage, &above), plain);
    CHECK_EQUAL(quads_with_ghost(view, stage, &in_the_rock), plain);
    view_destroy(view);
    stage_destroy(stage);
}

// In the narrowest passage there is, with the ball at rest `right` of its middle.
static Stage *open_ambush(float right, Thing **lurker) {
    int seed = 0;
    int lower = 0;
    Stage *stage = NULL;
    for (; !stage || cavern_state(stage)->cavern->def.style != STYLE_DUNGEON; seed++) {
        stage_destroy(stage);
        stage = open_crossing(&seed, SIDE_EAST, &lower);
    }
    Tile hub = hub_of(stage, lower);
    *lurker = lone_lurker(stage, tile_toward(hub, SIDE_EAST, 4, 0));
    stage_put_ball(stage, place_move(stage->space.map, place_centre(hub), vec2(-2, right)));
    CHECK_EQUAL(tray_hold(stage, (Input){0}, 1, EVENT_WAKE), 1);
    while ((*lurker)->phase != LURKER_CROUCHING) stage_tick(stage, (Input){0});
    return stage;
}

static void a_lunge_hits_a_ball_that_stays_and_misses_one_that_steps_aside(void) {
    enum { REACTION_TICKS = 24, STRIKE_TICKS = LURKER_CROUCH_TICKS + LURKER_LUNGE_TICKS };
    for (int i = -5; i <= 5; i++) {
        Thing *lurker = NULL;
        Stage *stage = open_ambush(0.21F * (float)i, &lurker);
        CHECK_EQUAL(tray_hold(stage, (Input){0}, STRIKE_TICKS, EVENT_HURT), 1);
        stage_destroy(stage);

        stage = open_ambush(0.21F * (float)i, &lurker);
        tray_hold(stage, (Input){0}, REACTION_TICKS, 0);
        tray_hold(stage, (Input){0, i < 0 ? 90 : -90}, STRIKE_TICKS - REACTION_TICKS, 0);
        CHECK_THAT(stage->tally.blows == 0 && lurker->phase == LURKER_DAZED, "from %d", i);

        int gold = stage->tally.gold;
        stage_put_ball(stage, place_move(stage->space.map, lurker->mover.place, vec2(1.5F, 0)));
        CHECK_EQUAL(tray_hold(stage, (Input){-INPUT_FULL}, 30, EVENT_KILL), 1);
        CHECK(!things_next(stage, NULL) && stage->tally.gold > gold && stage->tally.blows == 0);
        stage_destroy(stage);
    }
}

static void a_lurker_hunts_round_corners_and_gives_up_on_a_ball_far_away(void) {
    int cases = check_cases(9, 1000);
    int struck = 0;
    for (int seed = 0; seed < cases; seed++) {
        Stage *stage = open_cavern(seed, STYLE_MAZE + seed % 3);
        Cavern *cavern = cavern_state(stage)->cavern;
        int from = cavern->goals[GOAL_KEY].node;
        int to = cavern_onward(cavern, cavern_onward(cavern, from, GOAL_EXIT), GOAL_EXIT);
        if (to >= NODE_ORIGIN && to <= cavern_last_node(cavern)) {
            Thing *lurker = lone_lurker(stage, hub_of(stage, from));
            stage_put_ball(stage, place_centre(tile_toward(hub_of(stage, from), SIDE_EAST, 1, 1)));
            stage_tick(stage, (Input){0});
            stage_put_ball(stage, place_centre(hub_of(stage, to)));
            for (int tick = 0; stage->tally.blows == 0 && lurker->phase != LURKER_ASLEEP; tick++) {
                CHECK_THAT(tick < 15 * TICKS_PER_SECOND, "seed %d, mood %d", seed, lurker->phase);
                stage_tick(stage, (Input){0});
                CHECK(!tile_is_solid(map_kind(stage->space.map, lurker->mover.place.tile)));
            }
            struck += stage->tally.blows;
            stage_put_ball(stage, place_centre(hub_of(stage, NODE_PORCH)));
            tray_hold(stage, (Input){0}, 30 * TICKS_PER_SECOND, 0);
            CHECK_THAT(lurker->phase == LURKER_ASLEEP, "seed %d", seed);
        }
        stage_destroy(stage);
    }
    // Among wide halls, two links can already be too far.
    CHECK_THAT(struck > cases * 3 / 4, "%d of %d", struck, cases);
}

static void the_lamp_upgrade_lights_farther(void) {
    int light[2];
    for (int level = 0; level < 2; level++) {
        Setup setup = setup_usual(&CAVERN_RULES, 1);
        setup.loadout.level[CHARM_LAMP] = (uint8_t)level;
        Stage *stage = stage_create(&CAVERN_RULES, &setup);
        Place ahead = place_move(stage->space.map, stage->ball.mover.place, vec2(0, 11));
        light[level] = lamp_light(&cavern_state(stage)->lamp, ahead.tile);
        stage_destroy(stage);
    }
    CHECK(light[0] == 0 && light[1] > 0);
}

int main(void) {
    a_ball_at_top_speed_touches_nothing_of_the_passage_above();
    the_screen_shows_the_level_that_the_ball_is_on();
    a_ghost_shows_only_in_the_light_on_the_same_level();
    a_lunge_hits_a_ball_that_stays_and_misses_one_that_steps_aside();
    a_lurker_hunts_round_corners_and_gives_up_on_a_ball_far_away();
    the_lamp_upgrade_lights_farther();
}

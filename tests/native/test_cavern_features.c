// What edition 2 brought to the Caverns: holes, bridges, landmarks, two more foes and the hint.
#include "caverns.h"
#include "check.h"
#include "things/foes/listener.h"
#include "things/foes/tumbler.h"
#include "tray.h"
#include "worlds/caverns/gen/features.h"

static Stage *open_cavern(int seed) {
    Setup setup = setup_usual(&CAVERN_RULES, seed);
    setup.options[CAVERN_STYLE] = STYLE_MAZE + seed % 3;
    return stage_create(&CAVERN_RULES, &setup);
}

static CavernState *cavern_state(const Stage *stage) {
    return stage->state;
}

static void every_crossing_has_a_hole_that_drops_the_ball_unhurt(void) {
    int holes = 0;
    for (int seed = 0; seed < check_cases(3, 1000); seed++) {
        Stage *stage = open_cavern(seed);
        tray_clear(stage);
        const Cavern *cavern = cavern_state(stage)->cavern;
        for (int node = 1; node <= cavern->graph.count; node++) {
            const GraphNode *upper = &cavern->graph.nodes[node];
            if (!upper->twin || upper->lower) continue;
            stage_put_ball(stage, place_centre(cavern->halls[node].hole));
            tray_hold(stage, (Input){0}, TICKS_PER_SECOND, 0);
            Tile landed = stage->ball.mover.place.tile;
            CHECK_THAT(landed.node == upper->twin && mover_is_grounded(&stage->ball.mover) &&
                           !tile_is_solid(map_kind(stage->space.map, landed)),
                       "seed %d, node %d", seed, node);
            holes++;
        }
        CHECK_EQUAL(stage->tally.blows, 0);
        stage_destroy(stage);
    }
    CHECK(holes > 0);
}

static int count_floor(CavernDef def, TileKind floor) {
    Cavern *cavern = caverns_make(def);
    int count = 0;
    for (int i = 0; i < caverns_tile_count(&cavern->graph); i++)
        count += map_layers(&cavern->graph.map, caverns_tile(&cavern->graph, i)).floor == floor;
    cavern_destroy(cavern);
    return count;
}

static void floors_come_with_their_edition_and_ring(void) {
    CavernDef def = caverns_usual(1);
    CHECK(count_floor(def, TILE_ICE) > 0);
    def.ring = 3;
    CHECK(count_floor(def, TILE_ICE) == 0 && count_floor(def, TILE_CURRENT) > 0);
    def.ring = 1;
    CHECK(count_floor(def, TILE_CURRENT) == 0 && count_floor(def, TILE_PIT) > 0);
    def.edition = 1;
    CHECK(count_floor(def, TILE_PIT) == 0 && count_floor(def, TILE_HOLE) == 0);
}

static void each_upper_junction_has_its_own_landmark(void) {
    Cavern *cavern = caverns_make(caverns_usual(2));
    int found = 0;
    for (int node = NODE_ORIGIN; node <= cavern_last_node(cavern); node++) {
        bool junction = graph_degree(&cavern->graph, node) > 2 && !cavern->graph.nodes[node].lower;
        CHECK_EQUAL(cavern->halls[node].landmark, junction ? ++found : 0);
    }
    CHECK(found > 3);
    cavern_destroy(cavern);
}

static void the_first_foe_of_each_kind_on_the_way_in_is_blunt(void) {
    Stage *stage = open_cavern(4);
    const Cavern *cavern = cavern_state(stage)->cavern;
    bool met[FOE_COUNT] = {0};
    int sharp = 0;
    for (int node = NODE_ORIGIN; node; node = cavern_onward(cavern, node, GOAL_KEY)) {
        for (const Thing *foe = nullptr; (foe = things_next(stage, foe));) {
            if (foe->mover.place.tile.node != node) continue;
            CHECK(cave_foe_is_blunt(foe) != met[cavern->halls[node].foe]);
            met[cavern->halls[node].foe] = true;
            sharp += !cave_foe_is_blunt(foe);
        }
    }
    CHECK(sharp > 0);
    stage_destroy(stage);
}

static int blows_crossing_a_listener(int8_t tilt, bool blunt) {
    Tray tray;
    Stage *stage = tray_lay(&tray, ROWS("S...................."));
    tray_add(stage, &LISTENER, 12, 0)->def.options[CAVE_FOE_BLUNT] = blunt;
    while (tray_ball(stage).x < 16 && stage->tally.blows == 0 && stage->tick < 1200)
        stage_tick(stage, (Input){tilt});
    int blows = stage->tally.blows;
    CHECK(blows > 0 || blunt || tray_ball(stage).x >= 16);
    tray_free(&tray);
    return blows;
}

static void a_listener_strikes_only_a_fast_ball(void) {
    CHECK_EQUAL(blows_crossing_a_listener(INPUT_FULL, false), 1);
    CHECK_EQUAL(blows_crossing_a_listener(INPUT_FULL / 8, false), 0);
    CHECK_EQUAL(blows_crossing_a_listener(INPUT_FULL, true), 0);
}

static void a_tumbler_rolls_onto_an_anchored_ball_or_down_a_hole(void) {
    for (int way = -1; way <= 1; way += 2) {
        Tray tray;
        Stage *stage = tray_lay(&tray, ROWS(".S.....X"));
        tray_add(stage, &TUMBLER, 4, 0);
        tray_hold(stage, (Input){0}, TUMBLER_STIR_TICKS, 0);
        int kills =
            tray_hold(stage, (Input){(int8_t)(way * INPUT_FULL), .button = true}, 90, EVENT_KILL);
        CHECK_EQUAL(kills, way > 0);
        CHECK_EQUAL(stage->tally.blows > 0, way < 0);
        tray_free(&tray);
    }
}

static void the_way_is_hinted_only_to_a_player_who_is_lost(void) {
    Stage *stage = open_cavern(0);
    tray_clear(stage);
    const CavernState *state = cavern_state(stage);
    int node = NODE_ORIGIN;
    for (int i = 0; i < 3; i++) {
        node = cavern_onward(state->cavern, node, GOAL_KEY);
        stage_put_ball(stage, place_centre(state->cavern->halls[node].hub));
        tray_hold(stage, (Input){0}, state->bearings.patience_ticks - 10, 0);
        CHECK(state->bearings.hint == 0);
    }
    tray_hold(stage, (Input){0}, 2 * TICKS_PER_SECOND, 0);
    CHECK(state->bearings.hint == 1);

    node = cavern_onward(state->cavern, node, GOAL_KEY);
    stage_put_ball(stage, place_centre(state->cavern->halls[node].hub));
    tray_hold(stage, (Input){0}, 2 * TICKS_PER_SECOND, 0);
    CHECK(state->bearings.hint == 0);
    stage_destroy(stage);
}

static void a_dead_end_restores_the_heart_that_a_run_begins_without(void) {
    Stage *stage = open_cavern(0);
    tray_clear(stage);
    const Cavern *cavern = cavern_state(stage)->cavern;
    int node = NODE_ORIGIN;
    while (map_kind(stage->space.map, cavern->halls[node].hub) != TILE_GOLD) node++;
    CHECK_EQUAL(graph_degree(&cavern->graph, node), 1);
    CHECK_EQUAL(stage->tally.hearts, STARTING_HEARTS - 1);
    stage_put_ball(stage, place_centre(cavern->halls[node].hub));
    CHECK_EQUAL(tray_hold(stage, (Input){0}, 10, EVENT_HEAL), 1);
    CHECK_EQUAL(stage->tally.hearts, STARTING_HEARTS);
    stage_destroy(stage);
}

int main(void) {
    a_dead_end_restores_the_heart_that_a_run_begins_without();
    every_crossing_has_a_hole_that_drops_the_ball_unhurt();
    floors_come_with_their_edition_and_ring();
    each_upper_junction_has_its_own_landmark();
    the_first_foe_of_each_kind_on_the_way_in_is_blunt();
    a_listener_strikes_only_a_fast_ball();
    a_tumbler_rolls_onto_an_anchored_ball_or_down_a_hole();
    the_way_is_hinted_only_to_a_player_who_is_lost();
}

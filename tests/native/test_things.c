// The pool of things: handles, loose bodies, levels of a graph, damage, signals and rays.
#include "check.h"
#include "map/graph.h"
#include "sim/ray.h"
#include "things/foes/foes.h"
#include "things/foes/lurker.h"
#include "things/shot.h"
#include "tray.h"

static const ThingKind PEBBLE = {"pebble", .loose = {.radius = 0.3F, .drag = 1}};
static const ThingKind BOULDER = {"boulder", .loose = {.radius = 1.9F, .drag = 1}};
static const ThingKind MARKER = {"marker"};

static const Input ANCHORED_RIGHT = {INPUT_FULL, 0, true};

static void a_handle_goes_stale_and_the_pool_has_a_limit(void) {
    Tray tray;
    Stage *stage = tray_lay(&tray, ROWS("S.."));
    Thing *first = tray_add(stage, &MARKER, 1, 0);
    ThingHandle handle = first->handle;
    CHECK(thing_find(stage, handle) == first && !thing_find(stage, (ThingHandle){0}));
    thing_remove(first);
    stage_tick(stage, (Input){0});
    CHECK_EQUAL(tray_add(stage, &MARKER, 1, 0)->handle.slot, handle.slot);
    CHECK(!thing_find(stage, handle));
    for (int i = 1; i < THINGS_MAX; i++) CHECK(tray_add(stage, &MARKER, 1, 0));
    CHECK(!tray_add(stage, &MARKER, 1, 0));
    tray_free(&tray);
}

static void forty_loose_bodies_meet_the_walls_each_other_and_an_anchored_ball(void) {
    enum { PEBBLES = 40 };
    Tray tray;
    Stage *stage =
        tray_lay(&tray, ROWS("..................................................S....."));
    for (int i = 0; i < PEBBLES; i++) tray_add(stage, &PEBBLE, i, 0);
    tray_hold(stage, (Input){20, 0, true}, 20 * TICKS_PER_SECOND, EVENT_KNOCK);
    float last = 0;
    for (const Thing *pebble = NULL; (pebble = things_next(stage, pebble));) {
        CHECK(tray_where(pebble).x > last + 0.4F);
        last = tray_where(pebble).x;
    }
    CHECK_NEAR(tray_ball(stage).x - last, 0.7, 0.05);
    float held_at = tray_ball(stage).x;
    tray_hold(stage, (Input){20, 0, true}, TICKS_PER_SECOND, EVENT_KNOCK);
    CHECK_NEAR(tray_ball(stage).x, held_at, 0.1);
    tray_free(&tray);
}

static void a_thing_wider_than_a_gap_stays_behind_it(void) {
    Tray tray;
    Stage *stage = tray_lay(&tray, ROWS("S........#....", "..............", "..............",
                                        "..............", ".........#...."));
    Thing *boulder = tray_add(stage, &BOULDER, 3, 2);
    tray_hold(stage, ANCHORED_RIGHT, 180, EVENT_KNOCK);
    CHECK_NEAR(tray_where(boulder).x, 9 - sqrt(1.9 * 1.9 - 1.5 * 1.5), 0.05);
    tray_free(&tray);
}

static void what_falls_comes_back_where_it_began(void) {
    Tray tray;
    Stage *stage = tray_lay(&tray, ROWS("S....X"));
    Thing *pebble = tray_add(stage, &PEBBLE, 2, 0);
    while (thing_is_active(pebble)) stage_tick(stage, ANCHORED_RIGHT);
    CHECK(tray_where(pebble).x > 5);
    tray_hold(stage, (Input){0}, TICKS_PER_SECOND, EVENT_KNOCK);
    CHECK(thing_is_active(pebble) && tray_where(pebble).x == 2.5F);
    tray_free(&tray);
}

// Two nodes at one place, which no link joins.
static void bodies_meet_only_on_their_own_level(void) {
    Graph graph;
    graph_init(&graph, 2, 7, (Tile){0});
    for (int node = 1; node <= 2; node++) {
        graph_put(&graph, node, 0, 0);
        for (int x = 0; x < 7; x++) graph_set(&graph, (Tile){x, 3, node}, TILE_FLOOR);
    }
    Stage *stage = tray_open(&graph.map, place_centre((Tile){3, 3, 1}));
    Thing *pebbles[2];
    for (int i = 0; i < 2; i++)
        pebbles[i] = thing_spawn(stage, &(ThingDef){&PEBBLE, place_centre((Tile){i, 3, 1 + i})});
    RayHit hit = ray_cast(stage, place_centre((Tile){6, 3, 2}), vec2(-1, 0), 20, NULL, NULL);
    CHECK(hit.thing == pebbles[1]);

    tray_hold(stage, ANCHORED_RIGHT, 180, EVENT_KNOCK);
    CHECK(tray_where(pebbles[0]).x < 3 && tray_where(pebbles[1]).x > 6.5F);
    stage_destroy(stage);
    graph_free(&graph);
}

static void a_dozen_lurkers_wake_and_any_foe_stands_in_any_world(void) {
    Tray tray;
    Stage *stage = tray_lay(&tray, ROWS(".............", ".............", "......S......"));
    for (int x = 0; x < 12; x++) tray_add(stage, &LURKER, x, 0);
    CHECK_EQUAL(tray_hold(stage, (Input){0}, 1, EVENT_WAKE), 12);
    tray_clear(stage);

    ThingHandle urchin = tray_add(stage, &URCHIN, 10, 2)->handle;
    for (int shots = 0; shots < 2; shots++) {
        CHECK(thing_find(stage, urchin));
        tray_add(stage, &SHOT, 7, 2);
        tray_hold(stage, (Input){0}, 20, EVENT_HURT);
    }
    CHECK(!thing_find(stage, urchin));
    tray_add(stage, &BEETLE, 3, 2);
    CHECK_EQUAL(tray_hold(stage, (Input){0}, 300, EVENT_HURT), 1);
    tray_free(&tray);
}

static void a_signal_counts_its_senders(void) {
    Tray tray;
    Stage *stage = tray_lay(&tray, ROWS("S"));
    Thing *senders[2];
    for (int i = 0; i < 2; i++) senders[i] = thing_spawn(stage, &(ThingDef){&MARKER, .signal = 3});
    const Thing *both = thing_spawn(stage, &(ThingDef){&MARKER, .signal = 3, .needs = 2});
    const Thing *neither = thing_spawn(stage, &(ThingDef){&MARKER, .signal = 3, .inverted = true});
    for (int on = 0; on <= 2; on++) {
        for (int i = 0; i < on; i++) thing_send(stage, senders[i], true);
        CHECK_EQUAL(thing_is_signalled(stage, both, false), on == 2);
        CHECK_EQUAL(thing_is_signalled(stage, neither, false), on == 0);
    }
    thing_remove(senders[0]);
    stage_tick(stage, (Input){0});
    CHECK(!thing_is_signalled(stage, both, false));
    tray_free(&tray);
}

static void a_ray_stops_at_the_nearest_wall_post_corner_or_body(void) {
    Tray tray;
    Stage *stage =
        tray_lay(&tray, ROWS("...../", "....o.", "....S.", "......", "......", "....#."));
    const Thing *pebble = tray_add(stage, &PEBBLE, 3, 3);
    const Thing *jelly = tray_add(stage, &JELLY, 3, 4);
    const float distances[] = {5, 4 - 0.46F, 4 - BALL_RADIUS, 2.7F, 3 - FOE_RADIUS, 3.5F};
    for (int y = 0; y < COUNT_OF(distances); y++) {
        RayHit hit = ray_cast(stage, place_centre((Tile){0, y}), vec2(1, 0), 20, NULL, NULL);
        CHECK_NEAR(hit.distance, distances[y], 0.001);
        CHECK_NEAR(hit.normal.y, y == 0 ? sqrt(0.5) : 0, 0.001);
        CHECK(hit.normal.x < 0 && hit.ball == (y == 2));
        CHECK(hit.thing == (y == 3 ? pebble : y == 4 ? jelly : NULL));
    }
    CHECK(ray_cast(stage, place_centre((Tile){0}), vec2(0, 1), 2, NULL, NULL).distance == 2);
    tray_free(&tray);
}

int main(void) {
    a_handle_goes_stale_and_the_pool_has_a_limit();
    forty_loose_bodies_meet_the_walls_each_other_and_an_anchored_ball();
    a_thing_wider_than_a_gap_stays_behind_it();
    what_falls_comes_back_where_it_began();
    bodies_meet_only_on_their_own_level();
    a_dozen_lurkers_wake_and_any_foe_stands_in_any_world();
    a_signal_counts_its_senders();
    a_ray_stops_at_the_nearest_wall_post_corner_or_body();
}

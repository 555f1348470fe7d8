// Each of the Well's later foes asks for its own answer, and the boss for all of them.
#include "check.h"
#include "things/foes/jet.h"
#include "tray.h"
#include "well_rig.h"

enum { ROW = RIG_ROW };

static const Input STILL = {0};
static const Input PRESS = {.button = true};

static Stage *stage;
static ThingHandle foe;

static void begin(const ThingKind *kind, Vec2 at, int speed, Vec2 ball) {
    if (stage) stage_destroy(stage);
    stage = rig_create();
    rig_put_ball(stage, ball, vec2(0, 0));
    foe = rig_add_foe(stage, kind, at, speed)->handle;
}

static void fall_on(const ThingKind *kind) {
    begin(kind, vec2(4.5F, ROW), 0, vec2(4.5F, ROW - 4));
}

static void stand_near(const ThingKind *kind, Vec2 at, int speed) {
    begin(kind, at, speed, vec2(4.5F, ROW + 0.6F));
    rig_draw(stage, 0, ROW + 1, "#########");
    mover_refresh(&stage->ball.mover, &stage->space);
}

static void a_tortoise_sends_shots_back_and_must_be_stomped(void) {
    fall_on(&TORTOISE);
    CHECK_EQUAL(rig_play(stage, 60, PRESS, EVENT_HURT), 1);
    CHECK(thing_find(stage, foe));
    fall_on(&TORTOISE);
    CHECK_EQUAL(rig_play(stage, 60, STILL, EVENT_KILL), 1);
    CHECK_EQUAL(stage->tally.blows, 0);
}

static void a_snail_yields_only_to_the_auger(void) {
    fall_on(&SNAIL);
    CHECK_EQUAL(rig_play(stage, 150, PRESS, EVENT_KILL), 0);
    CHECK_EQUAL(stage->tally.blows, 1);
    fall_on(&SNAIL);
    ((Well *)stage->state)->build.gun = GEAR_AUGER;
    CHECK_EQUAL(rig_play(stage, 60, PRESS, EVENT_KILL), 1);
    CHECK_EQUAL(stage->tally.blows, 0);
}

static void a_puffer_hurts_only_while_it_is_swollen(void) {
    for (int swollen = 0; swollen <= 1; swollen++) {
        fall_on(&PUFFER);
        thing_find(stage, foe)->ticks = 60 * swollen;
        CHECK_EQUAL(rig_play(stage, 50, STILL, EVENT_KILL), !swollen);
        CHECK_EQUAL(stage->tally.blows, swollen);
    }
}

static void an_alarm_catches_a_ball_that_lingers(void) {
    stand_near(&ALARM, vec2(6, ROW), 0);
    CHECK_EQUAL(rig_play(stage, ALARM_FUSE_TICKS - 1, STILL, EVENT_HURT), 0);
    CHECK_EQUAL(rig_play(stage, 10, STILL, EVENT_HURT), 1);
    begin(&ALARM, vec2(6, ROW), 0, vec2(4.5F, ROW - 6));
    CHECK_EQUAL(rig_play(stage, 120, STILL, EVENT_HURT), 0);
    CHECK(!thing_find(stage, foe));
}

static void a_cuckoo_hits_a_ball_that_stays_on_its_line(void) {
    for (int dodge = 0; dodge <= 1; dodge++) {
        stand_near(&CUCKOO, vec2(0.5F, ROW - 4), 200);
        CHECK_EQUAL(rig_play(stage, CUCKOO_AIMING_TICKS, STILL, EVENT_HURT), 0);
        CHECK_EQUAL(rig_play(stage, 60, (Input){dodge ? INPUT_FULL : 0}, EVENT_HURT), !dodge);
    }
}

static void a_spider_follows_a_ball_that_has_passed(void) {
    stand_near(&SPIDER, vec2(2.5F, ROW - 1), 300);
    CHECK_EQUAL(rig_play(stage, 180, STILL, EVENT_HURT), 0);
    stand_near(&SPIDER, vec2(3.5F, ROW - 5), 300);
    CHECK_EQUAL(rig_play(stage, 180, STILL, EVENT_HURT), 1);
}

static void a_jet_warns_before_it_scalds(void) {
    stand_near(&JELLY, vec2(0.5F, ROW - 9), 0);
    ThingDef jet = thing_define(&JET, place_centre((Tile){2, ROW}));
    jet.facing = SIDE_EAST;
    thing_spawn(stage, &jet);
    int quiet = jet.options[JET_WAITING] + jet.options[JET_WARNING];
    CHECK_EQUAL(rig_play(stage, quiet - 1, STILL, EVENT_HURT), 0);
    CHECK_EQUAL(rig_play(stage, 5, STILL, EVENT_HURT), 1);
}

// Puts the ball a little over the boss's heart, unless that is deep in the rock. Nothing can hurt
// it.
static void hover_over(const Thing *boss) {
    if (boss->phase != BORER_BORING)
        rig_put_ball(stage, vec2_add(tray_where(boss), vec2(0, -2)), vec2(0, 0));
    stage->ball.safe_ticks = 2;
    stage->tally.shots = 1;
}

static void the_boss_bars_the_way_and_is_wounded_only_while_it_is_open(void) {
    Setup setup = setup_usual(&WELL_RULES, 1);
    setup.options[WELL_OPTION_SHAFTS] = 1;
    setup.options[WELL_OPTION_BOSS] = WELL_BOSS_YES;
    stage_destroy(stage);
    stage = stage_create(&WELL_RULES, &setup);
    rig_put_ball(stage, vec2(4.5F, (float)(WELL_PITCH + well_stand_row(0) - 3)), vec2(0, 0));
    stage_tick(stage, STILL);

    const Tile exit = well_lantern(2);
    int health = BORER_HEALTH;
    for (const Thing *boss; (boss = well_boss(stage));) {
        bool open = boss->phase == BORER_OPEN;
        CHECK_EQUAL(map_kind(stage->space.map, exit), TILE_WALL);
        health = borer_health(boss);
        hover_over(boss);
        stage_tick(stage, PRESS);
        CHECK(open || !well_boss(stage) || borer_health(boss) == health);
        CHECK(stage->tick < 120 * TICKS_PER_SECOND);
    }
    CHECK_EQUAL(health, 0);
    CHECK_EQUAL(map_kind(stage->space.map, exit), TILE_EXIT);
    CHECK(stage->tally.gold >= 100);
}

int main(void) {
    a_tortoise_sends_shots_back_and_must_be_stomped();
    a_snail_yields_only_to_the_auger();
    a_puffer_hurts_only_while_it_is_swollen();
    an_alarm_catches_a_ball_that_lingers();
    a_cuckoo_hits_a_ball_that_stays_on_its_line();
    a_spider_follows_a_ball_that_has_passed();
    a_jet_warns_before_it_scalds();
    the_boss_bars_the_way_and_is_wounded_only_while_it_is_open();
    stage_destroy(stage);
    return 0;
}

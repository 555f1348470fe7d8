// The Well's rules, each through the real tick.
#include "check.h"
#include "well_rig.h"

enum { ROW = RIG_ROW };

static const Input STILL = {0};
static const Input PRESS = {.button = true};

static Stage *on_a_floor(const char *floor, float x) {
    Stage *stage = rig_create();
    rig_draw(stage, 0, ROW + 1, floor);
    rig_put_ball(stage, vec2(x, ROW + 0.5F), vec2(0, 0));
    rig_play(stage, 20, STILL, EVENT_JUMP);
    return stage;
}

static Stage *in_the_air(float rows_up) {
    Stage *stage = rig_create();
    rig_put_ball(stage, vec2(4.5F, ROW - rows_up), vec2(0, WELL_TOP_FALL));
    return stage;
}

static float column_of(const Thing *foe) {
    return place_between((Place){0}, foe->mover.place).x;
}

static void only_the_tilt_across_steers(void) {
    Stage *stage = on_a_floor("#########", 2.5F);
    rig_play(stage, 60, (Input){4, -INPUT_FULL}, EVENT_JUMP);
    CHECK_NEAR(well_ball(stage).x, 2.5, 0.001);
    CHECK_EQUAL(stage->ball.mover.place.tile.y, ROW);
    rig_play(stage, 30, (Input){INPUT_FULL}, EVENT_JUMP);
    CHECK_NEAR(ball_velocity(&stage->ball).x, WELL_TOP_RUN, 0.6);
    float let_go = well_ball(stage).x;
    rig_play(stage, 60, STILL, EVENT_JUMP);
    CHECK(well_ball(stage).x - let_go < 0.7F);
    stage_destroy(stage);
}

static void a_ball_that_leans_on_a_wall_is_still_and_quiet(void) {
    Stage *stage = on_a_floor("#########", 4.5F);
    CHECK_EQUAL(rig_play(stage, 180, (Input){INPUT_FULL}, EVENT_KNOCK), 1);
    CHECK_NEAR(vec2_length(ball_velocity(&stage->ball)), 0, 0.01);
    stage_destroy(stage);
}

static void a_tap_jumps_two_tiles_and_fires_nothing(void) {
    Stage *stage = on_a_floor("#########", 4.5F);
    float ground = well_ball(stage).y;
    CHECK_EQUAL(rig_play(stage, 10, PRESS, EVENT_JUMP), 1);
    rig_play(stage, 10, STILL, EVENT_JUMP);
    CHECK_NEAR(ground - well_ball(stage).y, 2, 0.3);
    CHECK_EQUAL(stage->tally.shots, stage->tally.shots_max);
    CHECK_EQUAL(rig_play(stage, 1, PRESS, EVENT_SHOT), 1);
    stage_destroy(stage);
}

static void a_press_just_late_or_just_early_still_jumps(void) {
    for (int late = 1; late <= 12; late += 11) {
        Stage *stage = on_a_floor("###......", 1.5F);
        while (well_ball(stage).x < 3.2F) stage_tick(stage, (Input){INPUT_FULL});
        rig_play(stage, late, (Input){INPUT_FULL}, EVENT_JUMP);
        CHECK_EQUAL(rig_play(stage, 1, PRESS, EVENT_JUMP), late == 1);
        stage_destroy(stage);
    }
    Stage *stage = on_a_floor("#########", 4.5F);
    rig_put_ball(stage, vec2(4.5F, ROW), vec2(0, WELL_TOP_FALL));
    stage->tally.shots = 0;
    CHECK_EQUAL(rig_play(stage, 1, PRESS, EVENT_JUMP), 0);
    CHECK_EQUAL(rig_play(stage, 6, STILL, EVENT_JUMP), 1);
    stage_destroy(stage);
}

static void shots_hold_the_ball_up_until_they_run_out(void) {
    Stage *stage = in_the_air(20);
    float top = well_ball(stage).y;
    CHECK_EQUAL(rig_play(stage, 60, PRESS, EVENT_SHOT), 8);
    CHECK(well_ball(stage).y - top < 1.5F);
    CHECK_EQUAL(rig_play(stage, 60, PRESS, EVENT_SHOT), 0);
    CHECK_NEAR(ball_velocity(&stage->ball).y, WELL_TOP_FALL, 0.2);
    rig_draw(stage, 0, ROW, "#########");
    CHECK_EQUAL(rig_play(stage, 120, STILL, EVENT_RELOAD), 1);
    CHECK_EQUAL(stage->tally.shots, 8);
    stage_destroy(stage);

    Setup setup = setup_usual(&WELL_RULES, 1);
    setup.loadout.level[CHARM_SHOTS] = 2;
    stage = stage_create(&WELL_RULES, &setup);
    CHECK_EQUAL(stage->tally.shots, 12);
    stage_destroy(stage);
}

static void shots_break_blocks_and_stop_at_stone(void) {
    Stage *stage = in_the_air(3);
    rig_draw(stage, 4, ROW - 1, "%");
    rig_draw(stage, 4, ROW, "#");
    rig_draw(stage, 4, ROW + 1, "%");
    CHECK_EQUAL(rig_play(stage, 40, PRESS, EVENT_BREAK), 1);
    CHECK_EQUAL(map_kind(stage->space.map, (Tile){4, ROW + 1, 0}), TILE_BLOCK);
    stage_destroy(stage);
}

static void stomps_chain_reload_and_pay_on_landing(void) {
    for (int kills = 2; kills <= 6; kills += 2) {
        Stage *stage = in_the_air(2);
        for (int i = 0; i < kills; i++)
            rig_add_foe(stage, i & 1 ? &BAT : &JELLY, vec2(4.5F, (float)(ROW + 2 * i)), 0);
        rig_draw(stage, 0, ROW + 30, "#########");
        stage->tally.shots = 0;
        for (int tick = 0; stage->tally.combo < kills; tick++) {
            stage_tick(stage, STILL);
            CHECK(tick < 600);
        }
        CHECK(ball_velocity(&stage->ball).y < 0);
        CHECK_EQUAL(stage->tally.shots, stage->tally.shots_max);
        CHECK_EQUAL(stage->tally.gold, kills);
        CHECK_EQUAL(rig_play(stage, 300, STILL, EVENT_COMBO), kills > 2);
        CHECK_EQUAL(stage->tally.gold, kills > 2 ? 3 * kills : kills);
        CHECK(stage->tally.combo == 0 && stage->tally.best_combo == kills);
        stage_destroy(stage);
    }
}

static void a_long_combo_earns_shots_and_then_a_heart(void) {
    for (int combo = WELL_WINDING_COMBO - 1; combo <= WELL_HEALING_COMBO; combo++) {
        Stage *stage = in_the_air(2);
        rig_draw(stage, 0, ROW + 1, "#########");
        stage->tally.combo = combo;
        stage->tally.hearts = 1;
        CHECK_EQUAL(rig_play(stage, 40, STILL, EVENT_COMBO), 1);
        CHECK_EQUAL(stage->tally.shots_max, combo >= WELL_WINDING_COMBO ? 10 : 8);
        CHECK_EQUAL(stage->tally.hearts, combo >= WELL_HEALING_COMBO ? 2 : 1);
        stage_destroy(stage);
    }
}

static void a_blow_ends_a_combo_unpaid(void) {
    Stage *stage = in_the_air(4);
    rig_add_foe(stage, &URCHIN, vec2(4.5F, ROW), 0);
    rig_draw(stage, 0, ROW + 6, "#########");
    stage->tally.combo = WELL_HEALING_COMBO;
    CHECK_EQUAL(rig_play(stage, 180, STILL, EVENT_COMBO), 0);
    CHECK(stage->tally.combo == 0 && stage->tally.gold == 0);
    stage_destroy(stage);
}

static void an_urchin_hurts_a_stomper_and_falls_to_two_shots(void) {
    for (int shoot = 0; shoot <= 1; shoot++) {
        Stage *stage = in_the_air(4);
        ThingHandle urchin = rig_add_foe(stage, &URCHIN, vec2(4.5F, ROW), 0)->handle;
        CHECK_EQUAL(rig_play(stage, 12, shoot ? PRESS : STILL, EVENT_SHOT), 2 * shoot);
        CHECK_EQUAL(rig_play(stage, 60, STILL, EVENT_HURT), !shoot);
        CHECK(!thing_find(stage, urchin));
        CHECK_EQUAL(stage->tally.combo, shoot);
        stage_destroy(stage);
    }
}

static void a_beetle_keeps_to_its_ledge_and_bites_from_the_side(void) {
    Stage *stage = on_a_floor("##..####.", 0.5F);
    const Thing *beetle = rig_add_foe(stage, &BEETLE, vec2(5.5F, ROW + 1 - FOE_RADIUS), 80);
    float left = 9;
    float right = 0;
    for (int tick = 0; tick < 600; tick++) {
        stage_tick(stage, STILL);
        left = float_min(left, column_of(beetle));
        right = float_max(right, column_of(beetle));
    }
    CHECK_NEAR(left, 4.5, 0.1);
    CHECK_NEAR(right, 7.5, 0.1);
    rig_put_ball(stage, vec2(column_of(beetle) < 6 ? 7.5F : 4.5F, ROW + 0.6F), vec2(0, 0));
    CHECK_EQUAL(rig_play(stage, 900, STILL, EVENT_HURT), 1);
    stage_destroy(stage);
}

static void a_bat_sleeps_until_the_ball_is_near_and_then_hunts_it_to_death(void) {
    Stage *stage = on_a_floor("#########", 0.5F);
    const Thing *bat = rig_add_foe(stage, &BAT, vec2(8.5F, ROW - 2), 160);
    rig_play(stage, 120, STILL, EVENT_HURT);
    CHECK_NEAR(column_of(bat), 8.5, 0.02);
    rig_put_ball(stage, vec2(4.5F, ROW + 0.5F), vec2(0, 0));
    stage->tally.hearts = 1;
    CHECK_EQUAL(rig_play(stage, 300, STILL, EVENT_DEATH), 1);
    CHECK_EQUAL(stage->outcome, OUTCOME_LOST);
    stage_destroy(stage);
}

static void far_foes_do_nothing(void) {
    Setup setup = setup_usual(&WELL_RULES, 1);
    Stage *stage = stage_create(&WELL_RULES, &setup);
    for (int row = WELL_FUNNEL_ROW; row < 3 * WELL_PITCH; row += WELL_PITCH) {
        rig_put_ball(stage, vec2(4.5F, (float)row), vec2(0, 0));
        rig_play(stage, 60, STILL, EVENT_HURT);
        CHECK(things_next(stage, NULL));
        for (const Thing *foe = NULL; (foe = things_next(stage, foe));)
            CHECK(tiles_apart(foe->mover.place.tile, stage->ball.mover.place.tile) < 30);
    }
    stage_destroy(stage);
}

static void the_start_is_safe_a_landing_heals_and_the_exit_wins(void) {
    for (int seed = 0; seed < check_cases(5, 500); seed++) {
        Setup setup = setup_usual(&WELL_RULES, (uint64_t)seed);
        setup.difficulty = seed % 3 + 1;
        setup.options[WELL_OPTION_SHAFTS] = 2;
        Stage *stage = stage_create(&WELL_RULES, &setup);
        CHECK_EQUAL(rig_play(stage, 600, STILL, EVENT_HURT), 0);
        stage->tally.hearts = 1;
        rig_put_ball(stage, vec2(4.5F, WELL_PITCH + WELL_FUNNEL_ROW), vec2(0, 0));
        CHECK_EQUAL(rig_play(stage, 600, STILL, EVENT_CHECKPOINT), 1);
        CHECK_EQUAL(stage->tally.hearts, setup.difficulty == 1 ? 3 : 2);
        CHECK_EQUAL(stage->tally.done, 1);
        rig_put_ball(stage, vec2(4.5F, 2 * WELL_PITCH + WELL_FUNNEL_ROW), vec2(0, 0));
        CHECK_EQUAL(rig_play(stage, 120, STILL, EVENT_WIN), 1);
        CHECK(stage->outcome == OUTCOME_WON && stage->tally.done == 2);
        stage_destroy(stage);
    }
}

int main(void) {
    only_the_tilt_across_steers();
    a_ball_that_leans_on_a_wall_is_still_and_quiet();
    a_tap_jumps_two_tiles_and_fires_nothing();
    a_press_just_late_or_just_early_still_jumps();
    shots_hold_the_ball_up_until_they_run_out();
    shots_break_blocks_and_stop_at_stone();
    stomps_chain_reload_and_pay_on_landing();
    a_long_combo_earns_shots_and_then_a_heart();
    a_blow_ends_a_combo_unpaid();
    an_urchin_hurts_a_stomper_and_falls_to_two_shots();
    a_beetle_keeps_to_its_ledge_and_bites_from_the_side();
    a_bat_sleeps_until_the_ball_is_near_and_then_hunts_it_to_death();
    far_foes_do_nothing();
    the_start_is_safe_a_landing_heals_and_the_exit_wins();
    return 0;
}

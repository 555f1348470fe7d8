// Each ball and charm that acts on the ball or the tray, beside a ball that has none.
#include "check.h"
#include "tray.h"

static Tray tray;

static Stage *lay(Loadout loadout, const char *const *rows) {
    if (tray.stage) tray_free(&tray);
    Stage *stage = tray_lay(&tray, rows);
    stage_refit(stage, &loadout);
    return stage;
}

static const Input RIGHT = {INPUT_FULL};
static const Input BRAKE = {.button = true};

static void hold(Input input, int ticks) {
    tray_hold(tray.stage, input, ticks, 0);
}

// Sets it off, and returns the blows that it has had after that many ticks.
static int coast(float speed, int ticks) {
    ball_set_velocity(&tray.stage->ball, vec2(speed, 0));
    hold((Input){0}, ticks);
    return tray.stage->tally.blows;
}

static float speed_now(void) {
    return vec2_length(ball_velocity(&tray.stage->ball));
}

#define WEARING(...) ((Loadout){{__VA_ARGS__}})
#define LANE(row) ROWS("########################", row, "########################")

static void the_balls_handle_differently(void) {
    float quick[BALL_KIND_COUNT];
    float far[BALL_KIND_COUNT];
    for (int ball = 0; ball < BALL_KIND_COUNT; ball++) {
        lay((Loadout){.ball = ball}, LANE("#S.....................#"));
        hold(RIGHT, 12);
        quick[ball] = speed_now();
        coast(5, 60);
        far[ball] = speed_now();
    }
    CHECK(quick[BALL_LEAD] < quick[BALL_BRASS] && quick[BALL_BRASS] < quick[BALL_CORK]);
    CHECK(far[BALL_CORK] < far[BALL_BRASS] && far[BALL_BRASS] < far[BALL_GLASS]);
    CHECK(far[BALL_GLASS] < far[BALL_LEAD]);
    CHECK_EQUAL(tray.stage->tally.hearts_max, 1);
}

static void lead_smashes_and_crushes_and_cork_floats(void) {
    for (int ball = 0; ball < BALL_KIND_COUNT; ball++) {
        lay((Loadout){.ball = ball},
            ROWS("#########", "#.......#", "#S.^....#", "#.......#", "#########"));
        CHECK_EQUAL(coast(12, 20), ball != BALL_LEAD);
        CHECK_EQUAL(grid_count(&tray.grid, TILE_SPIKE), ball != BALL_LEAD);

        lay((Loadout){.ball = ball}, LANE("#S~~~..................#"));
        coast(6, 40);
        CHECK_EQUAL(grid_count(&tray.grid, TILE_CRAZED) > 0, ball == BALL_LEAD);
        hold(BRAKE, 300);
        CHECK_EQUAL(grid_count(&tray.grid, TILE_ICE), 3);

        lay((Loadout){.ball = ball}, LANE("#S.XX..................#"));
        CHECK_EQUAL(coast(12, 60), ball != BALL_CORK);
    }
    lay((Loadout){.ball = BALL_CORK}, LANE("#S.XXXXX...............#"));
    CHECK_EQUAL(coast(12, 60), 1);
}

static void charms_change_what_floors_do(bool worn) {
    lay(WEARING([CHARM_SKIM] = worn), LANE("#S.O.O.O.O.............#"));
    CHECK_EQUAL(coast(15, 70), !worn);

    lay(WEARING([CHARM_CRAMPONS] = worn), LANE("#S~~~~~~~~~~~~~~~~~~~~~#"));
    coast(9, 10);
    hold(BRAKE, 20);
    CHECK_EQUAL(tray.stage->ball.anchored, worn);

    lay(WEARING([CHARM_KEEL] = worn), LANE("#S666666666666666666666#"));
    coast(3, 100);
    CHECK_EQUAL(speed_now() < 4, worn);

    lay(WEARING([CHARM_SNOWSHOE] = worn), LANE("#Sxx:::::::............#"));
    coast(12, 35);
    CHECK_EQUAL(speed_now() > 6, worn);
    CHECK_EQUAL(grid_count(&tray.grid, TILE_CRACKED), 2 * worn);

    lay(WEARING([CHARM_REBOUND] = worn), LANE("#S..#..................#"));
    coast(12, 16);
    CHECK_EQUAL(speed_now() > 6, worn);

    lay(WEARING([CHARM_FLYWHEEL] = worn), LANE("#S.....................#"));
    coast(10, 90);
    CHECK_EQUAL(speed_now() > 5, worn);
}

static void a_tap_hops(bool worn) {
    lay(WEARING([CHARM_HOP] = worn), LANE("#S..XX.................#"));
    coast(11, 9);
    hold(BRAKE, 4);
    hold(RIGHT, 50);
    CHECK_EQUAL(tray.stage->tally.blows, !worn);
}

static void charms_turn_blows(bool worn) {
    Stage *stage = lay(WEARING([CHARM_TETHER] = worn), LANE("#S..X..................#"));
    coast(8, 70);
    CHECK_EQUAL(stage->tally.hearts, STARTING_HEARTS - !worn);
    coast(8, 70);
    CHECK_EQUAL(stage->tally.hearts, STARTING_HEARTS - 1 - !worn);

    stage = lay(WEARING([CHARM_EMBER] = worn), LANE("#S.....................#"));
    stage->tally.hearts = 1;
    stage_harm(stage, vec2(0, 0));
    CHECK_EQUAL(stage->outcome, worn ? OUTCOME_PLAYING : OUTCOME_LOST);
    stage->ball.safe_ticks = 0;
    stage_harm(stage, vec2(0, 0));
    CHECK_EQUAL(stage->outcome, OUTCOME_LOST);

    for (int held = 5; held < 40; held += 30) {
        stage = lay(WEARING([CHARM_PARRY] = worn), LANE("#S.....................#"));
        hold(BRAKE, held);
        stage_harm(stage, vec2(0, 0));
        CHECK_EQUAL(stage->tally.blows, !worn || held > 5);
    }
}

#define BELFRY                                                                                     \
    ROWS("###########", "#.....$..^#", "#..^......#", "#S........#", "#.........#", "###########")

static void the_bell_shatters_what_is_near(bool worn) {
    lay(WEARING([CHARM_BELL] = worn), BELFRY);
    coast(9, 6);
    hold(BRAKE, 30);
    CHECK_EQUAL(grid_count(&tray.grid, TILE_SPIKE), 2 - worn);
}

static Loadout part_of(Pair pair, int worn) {
    Loadout loadout = {0};
    for (int i = 0; i < 2; i++) loadout.level[PAIR_CHARMS[pair][i]] = worn >> i & 1;
    return loadout;
}

// `worn` has a bit for each of the two.
static void a_pair_does_what_neither_does_alone(int worn) {
    bool both = worn == 3;
    lay(part_of(PAIR_CATAPULT, worn), LANE("#S.XXXX................#"));
    hold((Input){INPUT_FULL, .button = true}, 30);
    hold(RIGHT, 60);
    CHECK_EQUAL(tray.stage->tally.blows, !both);

    lay(part_of(PAIR_PILEDRIVER, worn), BELFRY);
    hold(BRAKE, 4);
    hold((Input){0}, 40);
    CHECK_EQUAL(grid_count(&tray.grid, TILE_SPIKE), 2 - both);

    lay(part_of(PAIR_TITHE, worn), BELFRY);
    coast(9, 6);
    hold(BRAKE, 30);
    CHECK_EQUAL(tray.stage->tally.gold, both);

    Stage *stage = lay(part_of(PAIR_RIPOSTE, worn), BELFRY);
    stage->tally.shields = 0;
    hold(BRAKE, 5);
    stage_harm(stage, vec2(0, 0));
    CHECK_EQUAL(stage->tally.shields, both);

    stage = lay(part_of(PAIR_SKIPSTONE, worn), LANE("#S.O...................#"));
    stage->ball.brake_charge = 0;
    coast(15, 15);
    CHECK_EQUAL(stage->ball.brake_charge == 1, both);

    lay(part_of(PAIR_JUGGERNAUT, worn),
        ROWS("#########", "#.......#", "#S.^....#", "#.......#", "#########"));
    coast(16, 15);
    CHECK_EQUAL(grid_count(&tray.grid, TILE_SPIKE), !both);
}

static void handicaps_make_it_harder(bool taken) {
    lay((Loadout){.handicaps = taken << HANDICAP_SLICK}, LANE("#S.....................#"));
    coast(10, 1);
    hold(BRAKE, 8);
    CHECK_EQUAL(tray.stage->ball.anchored, !taken);

    lay((Loadout){.handicaps = taken << HANDICAP_STEEP | taken << HANDICAP_FRAIL},
        LANE("#S.....................#"));
    hold(RIGHT, 15);
    CHECK_EQUAL(speed_now() > 8, taken);
    CHECK_EQUAL(tray.stage->tally.hearts_max, taken ? 1 : STARTING_HEARTS);
}

int main(void) {
    the_balls_handle_differently();
    lead_smashes_and_crushes_and_cork_floats();
    for (int worn = 0; worn < 2; worn++) {
        charms_change_what_floors_do(worn);
        a_tap_hops(worn);
        charms_turn_blows(worn);
        the_bell_shatters_what_is_near(worn);
        handicaps_make_it_harder(worn);
    }
    for (int worn = 1; worn <= 3; worn++) a_pair_does_what_neither_does_alone(worn);
    tray_free(&tray);
}

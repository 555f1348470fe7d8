// The autopilot on small maps that are drawn for the purpose. Each starts at S and ends at E.
#include "check.h"
#include "pilot/tactics.h"
#include "things/deck.h"
#include "things/optics.h"
#include "things/peg.h"
#include "things/portal.h"
#include "tray.h"

enum { LONGEST_SECONDS = 20 };

typedef struct {
    float seconds;
    int blows, bumps, gold, braking_ticks;
    Vec2 end;
} Crossing;

static Tile goal;
static ThingDef guest; // In every crossing, if it has a kind.

static void plan(PilotContext *context) {
    pilot_steer(context, &(Course){goal});
}

static const Tactics *lookup(const Stage *stage) {
    static const Tactics TACTICS = {.plan = plan};
    (void)stage;
    return &TACTICS;
}

static Crossing cross(const char *const *rows, HandKind hand, int seed) {
    Tray tray;
    Stage *stage = tray_lay(&tray, rows);
    goal = tray_find(&tray, TILE_EXIT);
    if (guest.kind) thing_spawn(stage, &guest);
    Pilot *pilot = pilot_create(lookup, GOAL_ROAM);
    pilot_use_hand(pilot, &HANDS[hand], seed);
    Crossing crossing = {0};
    while (!tile_equal(stage->ball.mover.place.tile, goal) && stage->tally.blows == 0 &&
           stage->tick < LONGEST_SECONDS * TICKS_PER_SECOND) {
        crossing.bumps += tray_hold(stage, pilot_input(pilot, stage), 1, EVENT_BUMP);
        crossing.braking_ticks += stage->ball.braking;
    }
    crossing.seconds = (float)stage->tick * TICK_SECONDS;
    crossing.blows = stage->tally.blows;
    crossing.gold = stage->tally.gold;
    crossing.end = tray_ball(stage);
    pilot_destroy(pilot);
    tray_free(&tray);
    return crossing;
}

static Crossing cross_unhurt(const char *const *rows, float seconds) {
    Crossing crossing = cross(rows, HAND_EXPERT, 0);
    CHECK_THAT(crossing.blows == 0 && crossing.seconds < seconds, "%s: %d blows by %g s, at %g, %g",
               rows[0], crossing.blows, crossing.seconds, crossing.end.x, crossing.end.y);
    return crossing;
}

static const char *const BRIDGE[] = {"S..XXXXXXXXXX",
                                     "......XXXXXXX",
                                     "XXXXX.XXX....",
                                     "XXXXX.XXX.XX.",
                                     "XXXXX.....XX.",
                                     "XXXXXXXXXXXXE",
                                     NULL};

static void it_threads_passages_posts_and_holes(void) {
    cross_unhurt(ROWS("S...#.....", "###.#.###.", "....#...#.", ".######.#.", "........#E"), 12);
    CHECK_EQUAL(cross_unhurt(ROWS("....^....o....^..E", ".........o....^...", "....^....o....^...",
                                  "....^.........^...", "S...^....o........"),
                             6)
                    .bumps,
                0);
    cross_unhurt(ROWS("S..O...O..O...", "...O.O.O.OO.O.", ".....O......OE"), 9);
    cross_unhurt(BRIDGE, 8);
}

static void it_crosses_every_floor(void) {
    cross_unhurt(ROWS("S.~~~~~~~XX", "XXXXXXX~~XX", "XXXXXXX~~XX", "E.~~~~~~~XX", "XXXXXXXXXXX"),
                 10);
    cross_unhurt(ROWS("S..222222..E", "...222222...", "XXXXXXXXXXXX"), 5);
    cross_unhurt(ROWS("XXXXXXXXXXXXXX", "S.nnn:::ttt..E", "XXXXXXXXXXXXXX"), 6);
    cross_unhurt(ROWS("S..*****...", "..O*****O..", "...*****..E", "XXXXXXXXXXX"), 5);
    cross_unhurt(ROWS("S......)XXX....E"), 4);
    cross_unhurt(ROWS("......S)XXXX....E"), 8);
    cross_unhurt(ROWS("S.xxxxx", "XXXXXXx", "E.xxxxx"), 5);
}

static void it_brakes_and_waits_for_a_blinking_floor(void) {
    Crossing crossing = cross_unhurt(ROWS("S....333333...777777..E"), 12);
    CHECK(crossing.seconds > 3 && crossing.braking_ticks > 0);
}

static void it_swerves_for_gold_on_its_way(void) {
    Crossing crossing =
        cross_unhurt(ROWS("..............................", "..........$...................",
                          "S............................E", "....................$.........",
                          ".............................."),
                     3.5F);
    CHECK(crossing.gold >= 1);
}

static void it_rests_when_there_is_no_way(void) {
    Crossing crossing = cross(ROWS("S.#.E"), HAND_EXPERT, 0);
    CHECK(crossing.seconds >= LONGEST_SECONDS);
    CHECK_NEAR(crossing.end.x, 0.5, 0.01);
}

static void a_narrow_bridge_tells_the_hands_apart(void) {
    enum { TRIES = 12 };
    int passes[HAND_COUNT] = {0};
    for (HandKind hand = HAND_STEADY; hand < HAND_COUNT; hand++)
        for (int seed = 0; seed < TRIES; seed++)
            passes[hand] += cross(BRIDGE, hand, seed).blows == 0;
    CHECK_THAT(passes[HAND_STEADY] > TRIES / 2 && passes[HAND_NOVICE] < passes[HAND_STEADY] &&
                   passes[HAND_RECKLESS] == 0,
               "%d, %d and %d", passes[HAND_STEADY], passes[HAND_NOVICE], passes[HAND_RECKLESS]);
}

static void invite(const ThingKind *kind, Tile tile, Vec2 span) {
    guest = thing_define(kind, place_centre(tile));
    guest.span = span;
}

static void it_rides_swings_and_takes_portals_over_a_gulf(void) {
    const char *const *gulf =
        ROWS("...XXXXXXX...", "...XXXXXXX...", "...XXXXXXX...", "...XXXXXXX...", "...XXXXXXX...",
             "S..XXXXXXX..E", "...XXXXXXX...", "...XXXXXXX...", "...XXXXXXX...", "...XXXXXXX...",
             "...XXXXXXX...");
    invite(&FERRY, (Tile){4, 5}, vec2(4, 0));
    cross_unhurt(gulf, 9);
    guest.options[FERRY_DRIVE] = FERRY_SLIDES;
    cross_unhurt(gulf, 9);
    invite(&TURNTABLE, (Tile){6, 5}, vec2(0, 0));
    guest.options[TURNTABLE_SIZE] = 7;
    cross_unhurt(gulf, 5);
    guest.options[TURNTABLE_BRIDGE] = 15;
    cross_unhurt(gulf, 9);
    invite(&PORTAL, (Tile){11, 0}, vec2(-10, 6));
    cross_unhurt(gulf, 4);
    invite(&PEG, (Tile){6, 5}, vec2(0, 0));
    guest.options[PEG_REACH] = 45;
    cross_unhurt(gulf, 9);
    guest.kind = NULL;
}

static void it_waits_for_a_beam_to_go_out(void) {
    invite(&BEAM, (Tile){4, 0}, vec2(0, 0));
    guest.facing = SIDE_SOUTH;
    guest.options[BEAT_SECONDS] = 40;
    guest.options[BEAM_LIT] = 75;
    CHECK(cross_unhurt(ROWS(".........", "S.......E"), 5).seconds > 3);
    guest.kind = NULL;
}

int main(void) {
    it_rides_swings_and_takes_portals_over_a_gulf();
    it_waits_for_a_beam_to_go_out();
    it_threads_passages_posts_and_holes();
    it_crosses_every_floor();
    it_brakes_and_waits_for_a_blinking_floor();
    it_swerves_for_gold_on_its_way();
    it_rests_when_there_is_no_way();
    a_narrow_bridge_tells_the_hands_apart();
}

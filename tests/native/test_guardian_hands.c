// Every guardian is fought through the real simulation, by each hand and by players who do not
// try. `make test` runs a sample. The soak runs every player on 20 seeds, and prints the figures.
// Name a ring as the argument to run it alone.
#include "base/trig.h"
#include "check.h"
#include "cli/pilot_run.h"
#include "worlds/level/guardian_world.h"

enum { STEADY_TRIES = 6, SHORTEST_FIGHT = 60, LONGEST_FIGHT = 90 };
enum { SOAK_SEEDS = 20 };

typedef struct {
    bool won;
    int tries, wounds;
    float seconds;
} Bout;

// How long each player is given.
static int patience(void) {
    return check_cases(120, 300) * TICKS_PER_SECOND;
}

static Setup setup_for(int ring, int seed) {
    Setup setup = setup_usual(&GUARDIAN_RULES, (uint64_t)seed);
    setup.options[GUARDIAN_RING] = ring;
    return setup;
}

static Bout bout_of(const Stage *stage) {
    return (Bout){stage->outcome == OUTCOME_WON, stage->tally.blows + 1, stage->tally.done,
                  (float)stage->tick / TICKS_PER_SECOND};
}

static Bout fight(int ring, HandKind hand, int seed) {
    Setup setup = setup_for(ring, seed);
    PilotRun run;
    pilot_run_start(&run, &GUARDIAN_RULES, &setup, GOAL_GATES);
    pilot_use_hand(run.pilot, &HANDS[hand], (uint64_t)seed);
    // Being stuck does not end it: whoever cannot win has the whole time to show that.
    while (run.stage->outcome == OUTCOME_PLAYING && (int)run.stage->tick < patience())
        pilot_run_tick(&run);
    Bout bout = bout_of(run.stage);
    pilot_run_free(&run);
    return bout;
}

static void is_won_by(int ring, HandKind hand, int seeds) {
    if (seeds == 0) return;
    int fewest = STEADY_TRIES + 1;
    int most = 0;
    float seconds = 0;
    for (int seed = 0; seed < seeds; seed++) {
        Bout bout = fight(ring, hand, seed);
        CHECK_THAT(bout.won && bout.tries <= STEADY_TRIES,
                   "ring %d, %s, seed %d: %d wounds, %d tries", ring, HANDS[hand].name, seed,
                   bout.wounds, bout.tries);
        fewest = int_min(fewest, bout.tries);
        most = int_max(most, bout.tries);
        seconds += bout.seconds / (float)seeds;
    }
    printf("ring %d, %s: %.0f s, %d to %d tries\n", ring, HANDS[hand].name, seconds, fewest, most);
    if (hand == HAND_EXPERT) CHECK_EQUAL(fewest, 1);
    if (hand == HAND_STEADY) CHECK(seconds >= SHORTEST_FIGHT && seconds <= LONGEST_FIGHT);
}

typedef enum { STILL, JOLTING, CIRCLING, ROCKING, MANNER_COUNT } Manner;

// Each seed shakes at its own rate.
static Bout idle(int ring, Manner manner, bool braking, int seed) {
    Setup setup = setup_for(ring, seed);
    Stage *stage = stage_create(&GUARDIAN_RULES, &setup);
    Random random = random_stream((uint64_t)seed, ring, (int)manner, "shaking");
    int period = random_between(&random, 20, 240);
    Vec2 tilt = vec2(0, 0);
    for (int tick = 0; tick < patience(); tick++) {
        Vec2 turning = trig_direction(TAU * (float)(tick % period) / (float)period);
        if (manner == CIRCLING) tilt = turning;
        if (manner == ROCKING) tilt = seed % 2 ? vec2(turning.x, 0) : vec2(0, turning.x);
        if (manner == JOLTING && tick % (period / 4) == 0)
            tilt = trig_direction(random_float(&random, 0, TAU));
        stage_tick(stage, input_from_tilt(tilt, braking));
    }
    Bout bout = bout_of(stage);
    stage_destroy(stage);
    return bout;
}

static void is_not_won_without_skill(int ring) {
    int most = 0;
    for (int seed = 0; seed < check_cases(1, SOAK_SEEDS); seed++) {
        Bout reckless = fight(ring, HAND_RECKLESS, seed);
        CHECK_THAT(!reckless.won, "ring %d, reckless, seed %d", ring, seed);
        most = int_max(most, reckless.wounds);
        // The sample gives each ring one manner.
        for (int i = check_cases(ring, 0); i < check_cases(ring + 1, 2 * MANNER_COUNT); i++) {
            Bout bout = idle(ring, (Manner)(i / 2), i % 2, seed);
            CHECK_THAT(!bout.won, "ring %d, manner %d, seed %d", ring, i, seed);
            CHECK_THAT(i / 2 != STILL || bout.tries > 1, "ring %d leaves a still ball be", ring);
            most = int_max(most, bout.wounds);
        }
    }
    printf("ring %d, without skill: at most %d wounds stand at the end\n", ring, most);
}

int main(int count, char **words) {
    for (int ring = 1; ring <= GUARDIAN_COUNT; ring++) {
        if (count > 1 && *words[1] - '0' != ring) continue;
        is_won_by(ring, HAND_EXPERT, check_cases(1, SOAK_SEEDS));
        is_won_by(ring, HAND_STEADY, check_cases(0, SOAK_SEEDS));
        is_not_won_without_skill(ring);
    }
}

// How the Well treats someone who has not learnt it: a player who never looks at a foe, tilts one
// way until the ball stops, then the other, and presses the button at random.
#include "base/random.h"
#include "check.h"
#include "worlds/well/well.h"

enum { REACTION_TICKS = 20, PRESS_PERCENT = 25, TICKS_ALLOWED = 600 * TICKS_PER_SECOND };

static Input blunder(const Stage *stage, Random *random, Input before) {
    Input input = {before.x, .button = random_percent(random, PRESS_PERCENT)};
    bool stopped = fabsf(ball_velocity(&stage->ball).x) < 0.5F;
    if (stopped) input.x = (int8_t)(random_between(random, 40, 110) * (before.x > 0 ? -1 : 1));
    return input;
}

// Returns the percentage of runs won.
static int play(int difficulty, int runs) {
    int wins = 0;
    int shafts = 0;
    int ticks = 0;
    for (int seed = 0; seed < runs; seed++) {
        Setup setup = setup_usual(&WELL_RULES, (uint64_t)seed);
        setup.difficulty = difficulty;
        Stage *stage = stage_create(&WELL_RULES, &setup);
        Random random = random_stream((uint64_t)seed, 0, 0, "newcomer");
        Input input = {0};
        while (stage->outcome == OUTCOME_PLAYING) {
            if (stage->tick % REACTION_TICKS == 0) input = blunder(stage, &random, input);
            stage_tick(stage, input);
            CHECK_THAT(stage->tick < TICKS_ALLOWED, "seed %d: stuck at %.2f, %.2f", seed,
                       well_ball(stage).x, well_ball(stage).y);
        }
        if (stage->outcome == OUTCOME_WON) {
            wins++;
            shafts += stage->tally.done;
            ticks += stage->tally.clock;
        }
        stage_destroy(stage);
    }
    double seconds = (double)ticks / TICKS_PER_SECOND / int_max(shafts, 1);
    printf("difficulty %d: won %d of %d, at %.1f s a shaft\n", difficulty, wins, runs, seconds);
    CHECK(wins == 0 || (seconds >= 20 && seconds <= 45));
    return 100 * wins / runs;
}

int main(void) {
    int runs = check_cases(30, 300);
    int easy = play(1, runs);
    int hard = play(3, runs);
    CHECK(easy >= 33);
    CHECK(hard < easy);
    return 0;
}

// The Well is not won blind, by a player who never looks at a foe, tilts one way until the ball
// stops, then the other, and presses the button at random.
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
        wins += stage->outcome == OUTCOME_WON;
        shafts += stage->tally.done;
        stage_destroy(stage);
    }
    printf("difficulty %d: won %d of %d, and passed %.1f shafts a run\n", difficulty, wins, runs,
           (double)shafts / runs);
    return 100 * wins / runs;
}

int main(void) {
    int runs = check_cases(12, 300);
    for (int difficulty = 1; difficulty <= 3; difficulty++) CHECK(play(difficulty, runs) < 5);
    return 0;
}

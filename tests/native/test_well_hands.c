// The Well as each hand plays it, with damage on and no retries. `make test` plays a run or two.
// The soak plays them all, holds each hand to its share of wins, and prints the figures.
#include "base/hash.h"
#include "check.h"
#include "cli/pilot_run.h"
#include "worlds/well/well.h"

enum { EASY = 1, MEDIUM, HARD, SECONDS_ALLOWED = 480 };

// Returns the percentage won, of that many seeds from `first` on.
static int play(HandKind hand, int difficulty, int first, int runs) {
    int wins = 0;
    int ticks = 0;
    int blows = 0;
    for (int i = first; i < first + runs; i++) {
        char seed[16];
        snprintf(seed, sizeof seed, "%d", i);
        Setup setup = setup_usual(&WELL_RULES, hash_seed(seed));
        setup.difficulty = difficulty;
        PilotRun run;
        pilot_run_start(&run, &WELL_RULES, &setup, GOAL_GATES);
        pilot_use_hand(run.pilot, &HANDS[hand], 0);
        bool won = pilot_run_finish(&run, SECONDS_ALLOWED) == PILOT_RUN_FINISHED;
        CHECK_THAT(won || (hand != HAND_EXPERT && run.status != PILOT_RUN_OFF_FLOOR),
                   "plumb pilot --world well --seed %s --difficulty %d --hand %s: %s", seed,
                   difficulty, HANDS[hand].name, pilot_run_describe(&run));
        wins += won;
        ticks += won ? run.stage->tally.clock : 0;
        blows += run.blows;
        pilot_run_free(&run);
    }
    printf("%s, difficulty %d: won %d of %d, in %.0f s; %.2f blows a run\n", HANDS[hand].name,
           difficulty, wins, runs, (double)ticks / TICKS_PER_SECOND / int_max(wins, 1),
           (double)blows / runs);
    return 100 * wins / runs;
}

int main(void) {
    play(HAND_EXPERT, MEDIUM, 1, check_cases(1, 334));
    CHECK(play(HAND_RECKLESS, MEDIUM, 1, check_cases(8, 200)) < 15);
    if (!check_cases(false, true)) return 0;

    play(HAND_EXPERT, EASY, 335, 333);
    play(HAND_EXPERT, HARD, 668, 333);
    int steady = play(HAND_STEADY, MEDIUM, 1, 200);
    CHECK(steady >= 70 && steady <= 90);
    CHECK(play(HAND_NOVICE, EASY, 1, 100) > 50);
    return 0;
}

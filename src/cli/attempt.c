#include "cli/attempt.h"

#include "worlds/level/level_world.h"

enum { SECONDS_PER_TRY = 240 };

static Attempt play(Bytes level, PilotGoal goal, HandKind hand, uint64_t seed, int most_tries) {
    Setup setup = level_setup(level);
    PilotRun run;
    pilot_run_start(&run, &LEVEL_RULES, &setup, goal);
    pilot_use_hand(run.pilot, &HANDS[hand], seed);
    run.most_tries = most_tries;
    pilot_run_finish(&run, SECONDS_PER_TRY * most_tries);
    bool struck = run.status == PILOT_RUN_LOST || run.status == PILOT_RUN_FINISHED;
    Attempt attempt = {run.status, run.stage->tally,
                       ((const LevelState *)run.stage->state)->gold_total,
                       struck ? run.last_blow : run.stage->ball.mover.place.tile};
    pilot_run_free(&run);
    return attempt;
}

Attempt level_attempt(Bytes level, HandKind hand, uint64_t seed, int most_tries) {
    return play(level, GOAL_ROAM, hand, seed, most_tries);
}

Attempt level_attempt_gold(Bytes level) {
    return play(level, GOAL_GOLD, HAND_EXPERT, 0, 1);
}

#include "showing.h"

#include <stdio.h>

#include "base/hash.h"
#include "cli/pilot_run.h"
#include "worlds/worlds.h"

static void play(Showing *showing, const Outing *outing, int seed) {
    char text[16];
    snprintf(text, sizeof text, "%d", seed);
    Setup setup = setup_usual(outing->rules, hash_seed(text));
    setup.difficulty = outing->difficulty ? outing->difficulty : 1 + seed % 3;
    setup.ring = outing->ring;
    PilotRun run;
    pilot_run_start(&run, outing->rules, &setup, GOAL_GATES);
    pilot_use_hand(run.pilot, &HANDS[outing->hand], setup.seed);
    bool won = pilot_run_finish(&run, outing->seconds) == PILOT_RUN_FINISHED;
    if (!won && outing->hand == HAND_EXPERT)
        printf("seed %d, difficulty %d: %s\n", seed, setup.difficulty, pilot_run_describe(&run));
    showing->runs++;
    showing->wins += won;
    showing->medals[won ? tally_medal(&run.stage->tally) : MEDAL_NONE]++;
    showing->blows += run.blows;
    showing->ticks += won ? run.stage->tally.clock : 0;
    pilot_run_free(&run);
}

Showing showing_of(Outing outing) {
    Showing showing = {0};
    for (int i = 0; i < outing.seeds; i++) play(&showing, &outing, outing.first_seed + i);
    printf("%-8s difficulty %d, ring %d: won %d of %d in %.1f s, with %.2f blows; "
           "%d gold, %d silver, %d bronze\n",
           HANDS[outing.hand].name, outing.difficulty, outing.ring, showing.wins, showing.runs,
           (double)showing.ticks / int_max(showing.wins, 1) / TICKS_PER_SECOND,
           (double)showing.blows / showing.runs, showing.medals[MEDAL_GOLD],
           showing.medals[MEDAL_SILVER], showing.medals[MEDAL_BRONZE]);
    return showing;
}

// The autopilot finishes each Daily, and each gauntlet with each twist.
#include "base/date.h"
#include "check.h"
#include "cli/pilot_run.h"
#include "worlds/daily/daily.h"
#include "worlds/daily/gauntlet.h"
#include "worlds/daily/twist.h"
#include "worlds/level/level_world.h"
#include "worlds/worlds.h"

enum { FIRST_DAY = 20820, LONGEST_SECONDS = 900 }; // From 2027-01-02.

static void finishes_each_day(HandKind hand, int days) {
    int deaths = 0;
    int medals[MEDAL_GOLD + 1] = {0};
    double total = 0;
    double slowest = 0;
    for (int day = 0; day < days; day++) {
        char date[DATE_SIZE];
        date_write(date, FIRST_DAY + day);
        CourseDef course;
        Setup setup;
        CHECK(world_course(world_named("daily"), date, EDITION, &course));
        CHECK(course_setup(&course, &DAILY_RULES, &setup));
        PilotRun run;
        pilot_run_start(&run, &DAILY_RULES, &setup, GOAL_ROUND_TRIP);
        pilot_use_hand(run.pilot, &HANDS[hand], setup.seed);
        CHECK_THAT(pilot_run_finish(&run, LONGEST_SECONDS) == PILOT_RUN_FINISHED,
                   "plumb pilot --world daily --seed %s --hand %s: %s", date, HANDS[hand].name,
                   pilot_run_describe(&run));
        double seconds = (double)run.stage->tally.clock / TICKS_PER_SECOND;
        total += seconds;
        slowest = fmax(slowest, seconds);
        deaths += run.deaths;
        medals[tally_medal(&run.stage->tally)]++;
        pilot_run_free(&run);
    }
    printf("%s, %d Dailies: %.0f s on average and %.0f s at worst, with %d deaths; "
           "%d gold, %d silver, %d bronze\n",
           HANDS[hand].name, days, total / days, slowest, deaths, medals[MEDAL_GOLD],
           medals[MEDAL_SILVER], medals[MEDAL_BRONZE]);
    CHECK((medals[MEDAL_GOLD] + medals[MEDAL_SILVER]) * 2 > days);
}

static void finishes_gauntlets_with_each_twist(void) {
    for (int seed = 0; seed < check_cases(TWIST_COUNT, 1000); seed++) {
        char json[GAUNTLET_SIZE];
        Setup setup = level_setup(gauntlet_write(json, (uint64_t)seed));
        setup.loadout = TWIST_LOADOUTS[seed % TWIST_COUNT];
        PilotRun run;
        pilot_run_start(&run, &LEVEL_RULES, &setup, GOAL_ROUND_TRIP);
        CHECK_THAT(pilot_run_finish(&run, LONGEST_SECONDS) == PILOT_RUN_FINISHED, "seed %d: %s",
                   seed, pilot_run_describe(&run));
        pilot_run_free(&run);
    }
}

int main(void) {
    finishes_gauntlets_with_each_twist();
    finishes_each_day(HAND_EXPERT, check_cases(1, 1000));
    if (check_cases(0, 1)) finishes_each_day(HAND_STEADY, 28);
}

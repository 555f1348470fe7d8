// The autopilot finishes each Daily of a year.

#include <time.h>

#include "check.h"
#include "cli/pilot_run.h"
#include "worlds/daily/daily.h"

enum { FIRST_DAY = 20820, SECONDS_A_DAY = 86400, LONGEST_SECONDS = 900 }; // From 2027-01-02.

int main(void) {
    int days = check_cases(2, 366);
    int deaths = 0;
    double total = 0;
    double slowest = 0;
    for (int day = 0; day < days; day++) {
        char date[16];
        time_t time = (time_t)(FIRST_DAY + day) * SECONDS_A_DAY;
        strftime(date, sizeof date, "%Y-%m-%d", gmtime(&time));
        Setup setup = setup_usual(&DAILY_RULES, hash_seed(date));
        PilotRun run;
        pilot_run_start(&run, &DAILY_RULES, &setup, GOAL_ROUND_TRIP);
        CHECK_THAT(pilot_run_finish(&run, LONGEST_SECONDS) == PILOT_RUN_FINISHED,
                   "plumb pilot --world daily --seed %s: %s", date, pilot_run_describe(&run));
        double seconds = (double)run.stage->tally.clock / TICKS_PER_SECOND;
        total += seconds;
        slowest = fmax(slowest, seconds);
        deaths += run.deaths;
        pilot_run_free(&run);
        if (day + 1 == days)
            printf("%d Dailies, to %s: %.0f s on average and %.0f s at worst, with %d deaths\n",
                   days, date, total / days, slowest, deaths);
    }
}

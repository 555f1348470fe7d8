// The autopilot laps every Vault. It prints the line that best fits its clock to the route's areas
// and turns, from which worlds/vault/vault.c takes its par.

#include "check.h"
#include "cli/pilot_run.h"
#include "worlds/vault/vault.h"

enum { LAP_SECONDS = 120 };

int main(void) {
    int laps = check_cases(6, 1000);
    int blows = 0;
    int medals[MEDAL_GOLD + 1] = {0};
    // Sums of products of a lap's areas, turns and clock, for least squares.
    double aa = 0, at = 0, tt = 0, ac = 0, tc = 0,
           cc = 0; // NOLINT(readability-isolate-declaration)
    for (int seed = 1; seed <= laps; seed++) {
        char text[16];
        snprintf(text, sizeof text, "%d", seed);
        Setup setup = setup_usual(&VAULT_RULES, hash_seed(text));
        setup.difficulty = 1 + seed % 3;
        PilotRun run;
        pilot_run_start(&run, &VAULT_RULES, &setup, GOAL_ROUND_TRIP);
        CHECK_THAT(pilot_run_finish(&run, LAP_SECONDS) == PILOT_RUN_FINISHED,
                   "plumb pilot --world vault --seed %s --difficulty %d: %s", text,
                   setup.difficulty, pilot_run_describe(&run));
        const VaultPlan *plan = &((Vault *)run.stage->state)->plan;
        double areas = plan->route_areas;
        double turns = plan->route_turns;
        double clock = run.stage->tally.clock;
        aa += areas * areas, at += areas * turns, tt += turns * turns;
        ac += areas * clock, tc += turns * clock, cc += clock * clock;
        blows += run.blows;
        medals[tally_medal(&run.stage->tally)]++;
        pilot_run_free(&run);
    }
    double per_area = (ac * tt - tc * at) / (aa * tt - at * at);
    double per_turn = (tc * aa - ac * at) / (aa * tt - at * at);
    printf("%d laps, %d blows; %d gold medals, %d silver, %d bronze\n", laps, blows,
           medals[MEDAL_GOLD], medals[MEDAL_SILVER], medals[MEDAL_BRONZE]);
    printf("The clock is %.1f ticks an area and %.1f a turn, give or take %.0f\n", per_area,
           per_turn, sqrt((cc - per_area * ac - per_turn * tc) / laps));
    CHECK_THAT(medals[MEDAL_NONE] == 0, "%d laps won no medal", medals[MEDAL_NONE]);
}

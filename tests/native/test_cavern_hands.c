// The hands keep to their table in docs/caverns.md. The soak prints its figures.
#include "check.h"
#include "showing.h"
#include "worlds/caverns/caverns.h"

enum { LONGEST_SECONDS = 400, EASY = 1, MEDIUM = 2 };
enum { TELLING_RUNS = 20 }; // Fewer may well hold no loss.

static Showing runs(HandKind hand, int difficulty, int seeds) {
    return showing_of((Outing){&CAVERN_RULES, hand, difficulty, 0, 1001, seeds, LONGEST_SECONDS});
}

int main(void) {
    Showing steady = runs(HAND_STEADY, MEDIUM, check_cases(1, 60));
    CHECK(steady.wins * 100 >= steady.runs * 70);
    CHECK(steady.wins * 100 <= steady.runs * 90 || steady.runs < TELLING_RUNS);
    Showing reckless = runs(HAND_RECKLESS, MEDIUM, check_cases(6, 60));
    CHECK(reckless.wins * 100 < reckless.runs * 15);
    Showing novice = runs(HAND_NOVICE, EASY, check_cases(1, 60));
    CHECK(novice.wins * 2 > novice.runs);
}

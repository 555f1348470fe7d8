// The hands keep to their table in docs/vault.md. The soak prints its figures.
#include "check.h"
#include "showing.h"
#include "worlds/vault/vault.h"

enum { LAP_SECONDS = 70, EASY = 1, MEDIUM = 2 };

static Showing laps(HandKind hand, int difficulty, int ring, int seeds) {
    return showing_of((Outing){&VAULT_RULES, hand, difficulty, ring, 1001, seeds, LAP_SECONDS});
}

int main(void) {
    Showing expert = laps(HAND_EXPERT, 0, 0, check_cases(6, 1000));
    CHECK_EQUAL(expert.wins, expert.runs);
    CHECK(expert.medals[MEDAL_GOLD] * 10 >= expert.runs * 8);

    Showing steady = laps(HAND_STEADY, MEDIUM, 0, check_cases(4, 100));
    CHECK(steady.medals[MEDAL_SILVER] * 2 > steady.runs);
    Showing reckless = laps(HAND_RECKLESS, MEDIUM, 0, check_cases(8, 100));
    CHECK(reckless.medals[MEDAL_NONE] * 2 > reckless.runs);
    // Behind a gate, where a lap without bronze is lost.
    Showing novice = laps(HAND_NOVICE, EASY, 1, check_cases(3, 100));
    CHECK(novice.wins * 2 > novice.runs);
}

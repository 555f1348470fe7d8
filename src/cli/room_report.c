#include "cli/room_report.h"

#include <stdio.h>

#include "worlds/labyrinth/gen/orientation.h"

enum { HARD = 3, ORIENTATION_STRIDE = 3 };

static bool play(const Crossing *crossing, CrossingResult *result) {
    *result = crossing_play(crossing);
    bool unhurt = result->passed && result->tries == 1;
    if (crossing->hand == HAND_EXPERT ? !unhurt
                                      : crossing->hand != HAND_RECKLESS && !result->passed)
        puts(crossing_describe(crossing, *result));
    return unhurt;
}

HandRecord room_play(const Template *template, HandKind hand, int rounds, const Loadout *loadout) {
    HandRecord record = {0};
    Crossing crossing = {template, .hand = hand, .loadout = *loadout};
    for (int pair = 0; crossing_choose_doors(&crossing, pair); pair++) {
        for (int round = 0; round < rounds; round++) {
            crossing.orientation = (pair + round * ORIENTATION_STRIDE) % ORIENTATION_COUNT;
            crossing.difficulty = HARD - round / ORIENTATION_COUNT % HARD;
            crossing.seed = (uint64_t)++record.crossings;
            CrossingResult result;
            crossing.solved = true;
            bool reopens =
                hand != HAND_EXPERT || template->role != ROLE_PUZZLE || play(&crossing, &result);
            crossing.solved = false;
            record.unhurt += play(&crossing, &result) && reopens;
            record.within_three += result.passed && result.tries <= 3;
            record.within_five += result.passed && result.tries <= 5;
            record.seconds += result.seconds;
        }
    }
    return record;
}

bool room_report(const Template *template, int rounds) {
    HandRecord records[HAND_COUNT];
    for (HandKind hand = 0; hand < HAND_COUNT; hand++)
        records[hand] = room_play(template, hand, rounds, &(Loadout){0});
    const HandRecord *expert = &records[HAND_EXPERT];
    const HandRecord *steady = &records[HAND_STEADY];
    double crossings = expert->crossings;
    printf("%s: of %d crossings, expert %d unhurt in %.1f s; steady %d unhurt and %d within three "
           "tries in %.1f s; novice %d within five; reckless %d unhurt\n",
           template->name, expert->crossings, expert->unhurt, expert->seconds / crossings,
           steady->unhurt, steady->within_three, steady->seconds / crossings,
           records[HAND_NOVICE].within_five, records[HAND_RECKLESS].unhurt);
    return expert->unhurt == expert->crossings;
}

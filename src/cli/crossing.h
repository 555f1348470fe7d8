// A hand's passage through one room of the Labyrinth, from a door to a door, in the real
// simulation. A dead end is crossed to its first gold and out again.
#pragma once

#include "pilot/hand.h"
#include "sim/loadout.h"
#include "worlds/labyrinth/gen/templates.h"

enum { CROSSING_MOST_TRIES = 6, CROSSING_LONGEST_SECONDS = 60 };

typedef struct {
    const Template *template;
    Side from, to; // As the template is written.
    int orientation;
    bool solved; // Its puzzle, beforehand.
    int difficulty;
    HandKind hand;
    Loadout loadout;
    uint64_t seed; // Of the chance tiles, the moment of arrival and the hand's tremor.
} Crossing;

typedef struct {
    bool passed; // Within the limits above, and with its puzzle solved.
    int tries;   // One more than the blows and falls.
    float seconds;
    RoomCell end; // Where the first try ended, as the template is written.
} CrossingResult;

CrossingResult crossing_play(const Crossing *crossing);

// Sets `from` and `to` to the template's pair of doors of that number. False if it has fewer.
bool crossing_choose_doors(Crossing *crossing, int number);

// How a crossing went, as one line in a buffer that the next call reuses.
const char *crossing_describe(const Crossing *crossing, CrossingResult result);

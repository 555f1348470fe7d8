// Choosing a loadout from what is owned. Each of these does nothing if the choice cannot be made.
#pragma once

#include "sim/stage.h"
#include "worlds/labyrinth/progress.h"

// Replays store these numbers.
typedef enum {
    OUTFIT_CHARM, // Puts one on, or takes it off.
    OUTFIT_BALL,
    OUTFIT_POLISH,
    OUTFIT_TRAIL,
    OUTFIT_HANDICAP, // Takes one on, or lays it aside.
    OUTFIT_PART_COUNT
} OutfitPart;

static inline int outfit_slots(const Progress *progress) {
    return FIRST_SLOTS + progress->owned.more_slots;
}

// A bit for each of that part that the player may choose.
uint32_t outfit_choices(const Progress *progress, OutfitPart part);

// The ball that a ring's guardian gives up, or BALL_BRASS for none.
BallKind outfit_prize(int ring);

void outfit_wear(Stage *stage, Progress *progress, Charm charm, bool worn);
void outfit_choose(Stage *stage, Progress *progress, OutfitPart part, int choice);

// Takes away whatever play could not have given, as from an imported save.
void outfit_limit(Progress *progress);

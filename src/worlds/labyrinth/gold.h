// The Labyrinth's wager. Gold is carried, and is worth more with each new room, until a lantern
// banks it. A death drops it, with any heap that still lies elsewhere.
#pragma once

#include "sim/stage.h"
#include "worlds/labyrinth/progress.h"

// What one coin is worth now.
int32_t gold_worth(const Progress *progress);

void gold_carry(Progress *progress, int32_t gold);

// Moves the carried gold to the bank, and returns how much it was.
int32_t gold_bank(Progress *progress);

// What some charms keep count of. It is not saved.
typedef struct {
    int mending_coins; // Taken toward CHARM_MEND's next heart.
    // Left to pay until the next new room, so that no room is a mine.
    int paying_bumps, paying_holes;
    bool untouched; // The ball has met no wall in this new room.
} Earnings;

// Pays for the coin or the chest that the ball has reached.
void gold_earn(Stage *stage, Progress *progress, Earnings *earnings, Tile tile, TileKind item);

// What charms pay for a touch, and for the ball's deeds of this tick.
void gold_touch(Stage *stage, Progress *progress, Earnings *earnings, TouchKind kind, float impact);
void gold_reward_deeds(Stage *stage, Progress *progress, Earnings *earnings);

void gold_enter_new_room(Progress *progress, Earnings *earnings);

void gold_drop(Stage *stage, Progress *progress, Tile at);

// Each tick: takes up the dropped gold if the ball is on it. True if it did.
bool gold_recover(Stage *stage, Progress *progress);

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

// What some perks keep count of. It is not saved.
typedef struct {
    int mending_coins; // Taken toward PERK_MEND's next heart.
    int paying_bumps;  // Left to PERK_JACKPOT until the next new room.
} Earnings;

// Pays for the coin or the chest that the ball has reached.
void gold_earn(Stage *stage, Progress *progress, Earnings *earnings, Tile tile, TileKind item);
void gold_bump(Stage *stage, Progress *progress, Earnings *earnings);
void gold_enter_new_room(Progress *progress, Earnings *earnings);

void gold_drop(Stage *stage, Progress *progress, Tile at);

// Each tick: takes up the dropped gold if the ball is on it. True if it did.
bool gold_recover(Stage *stage, Progress *progress);

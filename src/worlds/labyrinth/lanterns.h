// The Labyrinth's wager. Gold is carried, and is worth more with each new room, until a lantern
// banks it. A death drops it, with any heap that still lies elsewhere, and returns the ball to
// the last lantern.
#pragma once

#include "worlds/labyrinth/labyrinth.h"

// What one coin is worth now.
int32_t gold_worth(const Progress *progress);

void gold_carry(Progress *progress, int32_t gold);

// Moves the carried gold to the bank, and returns how much it was.
int32_t gold_bank(Progress *progress);

// Whether COMMAND_TRAVEL would work now: the ball must be in the room of its lantern.
bool lanterns_can_travel(const Stage *stage);

// Where a death returns the ball.
Place lanterns_home(Labyrinth *labyrinth);

// Restores every heart and shield.
void lanterns_heal(Stage *stage);

void lanterns_take_coin(Stage *stage, Tile tile);
void lanterns_bump(Stage *stage);
void lanterns_rest(Stage *stage, Tile lantern);
void lanterns_travel(Stage *stage, RoomAt to);

// Each tick: death, the return from it, and winning dropped gold back.
void lanterns_settle(Stage *stage);

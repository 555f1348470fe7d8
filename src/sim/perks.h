// The upgrades won at gates. Each has a level, and 0 means that the player does not have it.
#pragma once

#include <stdint.h>

// Saves store these numbers, and web/ names them: add only at the end.
typedef enum {
    PERK_HEART,   // One more heart a level.
    PERK_BRAKE,   // The brake bites harder and lasts longer.
    PERK_MAGNET,  // Gold is taken from farther off.
    PERK_SHIELD,  // A blow costs nothing. A lantern restores it.
    PERK_SHOTS,   // Two more shots a level.
    PERK_RAM,     // At speed, spikes do no harm.
    PERK_PURSE,   // Half of the carried gold is banked at a death.
    PERK_GREED,   // Gold's worth climbs by one more a level with each room.
    PERK_JACKPOT, // Each room's first bumper hits pay gold.
    PERK_MEND,    // A run of gold restores a heart.
    PERK_LAMP,    // The ball's light reaches farther underground.
    PERK_SLING,   // Letting go of the brake flings the ball along the tilt.
    PERK_COUNT
} Perk;

typedef struct {
    uint8_t level[PERK_COUNT];
} Perks;

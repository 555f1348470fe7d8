// All that can be found or bought in the Well: guns, and fittings for the ball. A Build is those
// that the ball has.
#pragma once

#include "sim/stage.h"

// web/ names them.
typedef enum {
    GEAR_NONE,
    GEAR_REPEATER, // The gun that the ball starts with.
    GEAR_BLUNDERBUSS,
    GEAR_LANCE,
    GEAR_BELLOWS,
    GEAR_AUGER,
    GEAR_SWIVEL,
    GEAR_MORTAR,
    GEAR_HEART,      // The first fitting. It restores one.
    GEAR_CASING,     // One more heart.
    GEAR_SHIELD,     // A blow costs nothing.
    GEAR_MAINSPRING, // Two more shots.
    GEAR_LODESTONE,  // Gold is taken from farther off.
    GEAR_DYNAMO,     // Each coin reloads a shot.
    GEAR_HOBNAILS,   // A stomp sets off a blast.
    GEAR_POWDER,     // Shots fly farther.
    GEAR_COUNT
} Gear;

enum { FOUND_GUNS = GEAR_HEART - GEAR_BLUNDERBUSS, MOST_SHOTS = 20 };

typedef struct {
    Gear gun;
    uint8_t fitted[GEAR_COUNT]; // How many of each fitting that lasts.
} Build;

static inline bool gear_is_gun(Gear gear) {
    return gear > GEAR_NONE && gear < GEAR_HEART;
}

// In gold, in the first shaft.
int gear_price(Gear gear);

// Whether it would change anything.
bool gear_is_of_use(const Stage *stage, const Build *build, Gear gear);

void gear_fit(Stage *stage, Build *build, Gear gear);

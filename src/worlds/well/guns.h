// The Well's guns. All fire downward, and each changes how the ball falls.
#pragma once

#include "things/shot.h"
#include "worlds/well/gear.h"

typedef struct {
    const char *name; // The subject of its sound.
    Ammo ammo;
    int cost;       // Of the ball's shots. It fires as long as any is left.
    int ticks;      // Until it can fire again.
    float recoil;   // Tiles a second, upward. Below 0, it drives the ball down.
    float top_fall; // If not 0: tiles a second, until it can fire again.
    int pellets;    // Besides the middle one, on each side.
    float swivel;   // Radians by which it aims aside, at full tilt.
} Gun;

const Gun *gun_of(const Build *build);

// Spends shots and lets them fly. `tilt` is across, from -1 to 1.
void gun_fire(Stage *stage, const Build *build, float tilt);

// A shot flies along its facing for a moment. It damages the first thing that it meets, or breaks
// the blocks there. Its `ticks` count down, its `phase` is whether it has struck, and its `angle`
// is the way that it flies.
#pragma once

#include "sim/thing.h"

enum { SHOT_FLYING, SHOT_STRUCK };
enum { SHOT_SPLASH_TICKS = 6 };

typedef enum { AMMO_BOLT, AMMO_PELLET, AMMO_NEEDLE, AMMO_PUFF, AMMO_BIT, AMMO_SHELL } Ammo;

// Its options: an Ammo, hundredths of a radian clockwise from its facing, and the percentage by
// which it flies farther than usual.
enum { SHOT_AMMO, SHOT_SWERVE, SHOT_FARTHER };

extern const ThingKind SHOT;

// False if there is no block on `tile`. Some leave a coin.
bool block_break(Stage *stage, Tile tile);

// The fifth guardian: the ball's own shade, in the dark. It stands where a mirror would show the
// ball, so the player leads it onto a saw while keeping off another. Stung, it pounces and hunts
// along the ball's trail. The mirror runs down the arena in the first phase and across it in the
// second; in the third it is a point, and an echo follows the ball meanwhile.
#pragma once

#include "things/guardians/guardian.h"

#define SHADE_RADIUS 1.1F
#define ECHO_RADIUS 0.55F
#define SAW_RADIUS 0.9F

enum { SHADE_GATHER = ACT_FIGHT, SHADE_MIRROR, SHADE_STUNG, SHADE_POUNCE, SHADE_HUNT };
enum { TRAIL_TICKS = 256, ECHO_GAP_TICKS = 40, SAW_RISE_TICKS = 50 };

// Its thing's `extent` is how solid it is. Only at 1 does it hurt.
typedef struct {
    Guardian guardian;
    Vec2 trail[TRAIL_TICKS]; // The ball's, wrapping round.
    int trail_count;         // Since it began to pounce or to mirror.
    Vec2 snare;              // The saw on its own side.
} Shade;

// A saw's `extent` is how far it has risen.
extern const ThingKind SHADE, SAW;

// Where the mirror of this phase shows a spot.
Vec2 shade_image(const Guardian *guardian, Vec2 spot);

// Where the ball was that many ticks ago, or else where the trail begins.
Vec2 shade_trail(const Shade *shade, int ago);

// Each echo follows the trail by its delay, and hurts once the trail is that long.
int shade_echoes(const Shade *shade);
int shade_echo_delay(int echo);

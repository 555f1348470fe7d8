// The Borer, the Well's boss: a drill as wide as the shaft, on whose back the ball lands. It blows
// steam up through that deck, and between attacks must open a hatch over its heart, which a shot or
// a stomp then wounds. After each third of its health it bores on down, and the ball follows.
//
// Its place is that of the heart, which slides along the deck. Its `phase` is a BorerAct, its
// `ticks` count through that, and its `extent` is how far the hatch is open. It makes no floor: the
// world keeps solid all that lies under its deck.
#pragma once

#include "sim/thing.h"

enum {
    BORER_WIDTH = 9,
    BORER_STANDS = 3,
    BORER_DIVE_ROWS = 34, // From one stand to the next.
    BORER_HEALTH = 36,
    BORER_DYING_TICKS = 130,
};

typedef enum {
    BORER_WAITING,
    BORER_BORING,
    BORER_DYING,
    BORER_ATTACKING, // From here on, it is being fought.
    BORER_OPEN,
} BorerAct;

enum { BORER_TEMPO }; // Its option: a percentage.

extern const ThingKind BORER;

// What is left of BORER_HEALTH.
int borer_health(const Thing *borer);

// From the middle of its deck to its heart.
static inline float borer_heart_aside(const Thing *borer) {
    return place_between(borer->def.at, borer->mover.place).x;
}

// The row whose top is its deck.
static inline int borer_deck(const Thing *borer) {
    return borer->mover.place.tile.y + 1;
}

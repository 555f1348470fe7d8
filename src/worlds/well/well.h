// The rules of the Well: a fall seen from the side, steered by the tilt. The button jumps from the
// ground and fires downward in the air. See docs/well.md.
//
// A Well is the state of its stage, and owns its grid and its foes. Positions are in tiles from the
// grid's top-left corner.
#pragma once

#include "sim/stage.h"
#include "worlds/well/foes.h"
#include "worlds/well/handling.h"

enum { WELL_OPTION_DENSITY, WELL_OPTION_SHAFTS }; // Indices of Setup.options.

#define WELL_SHOT_SPEED 26.0F               // Tiles a second.
#define WELL_SHOT_REACH (FOE_RADIUS + 0.3F) // Tiles, from a shot to the middle of a foe it hits.

enum {
    WELL_SHOT_TICKS = 15,  // How long a shot flies.
    WELL_SPLASH_TICKS = 6, // How long it shows where it struck.
    WELL_MAX_SHOTS = 4,    // In run.
    WELL_PAYING_COMBO = 3,
    WELL_HEALING_COMBO = 6,
};

typedef struct {
    Vec2 at;
    int ticks; // Left. At 0 there is no shot.
    bool struck;
} Shot;

typedef struct {
    Grid grid;
    Trigger trigger;
    Shot shots[WELL_MAX_SHOTS];
    int shots_fired;
    Foe *foes, *foes_end; // All of them, from the top down.
    Foe *near, *near_end; // Only these, which began near the ball's row, move or show.
} Well;

extern const Rules WELL_RULES;

static inline Vec2 well_ball(const Stage *stage) {
    return place_between((Place){0}, stage->ball.mover.place);
}

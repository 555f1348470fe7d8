#include "things/crate.h"

#include "sim/stage.h"

#define RESISTANCE 13.0F // Tiles a second squared, where a full tilt is 30.

// The pull toward the middle of its row or column: for each tile that it is off, and at most.
#define GROOVE_STIFFNESS 45.0F
#define GROOVE_PULL 10.0F

#define SLIDING_SPEED 0.8F // Tiles a second.
enum { SETTLING_TICKS = 8, CRATE_TOLL = 25 };
enum { RESTING, SLIDING, SETTLING }; // Its `phase`.

// A square snags on the corner of any doorway that it does not meet squarely. So while it slides
// it keeps to the lines of the tiles, unless the tilt is well off them.
static void keep_to_groove(Stage *stage, Thing *crate) {
    Vec2 tilt = stage->tilt;
    if (vec2_length(tilt) * BALL_GRAVITY <= RESISTANCE) return;
    Vec2 across = fabsf(tilt.x) > fabsf(tilt.y) ? vec2(0, 1) : vec2(1, 0);
    float off = vec2_dot(vec2_sub(vec2(0.5F, 0.5F), crate->mover.place.offset), across);
    float pull = off * GROOVE_STIFFNESS - vec2_dot(tilt, across) * BALL_GRAVITY;
    crate->mover.push =
        vec2_move(crate->mover.push, across, float_clamp(pull, -GROOVE_PULL, GROOVE_PULL));
}

// The pit is floor from the moment that the crate tips in, for a ball that follows close behind.
static void fill(Stage *stage, Thing *crate) {
    stage_set_floor(stage, crate->mover.sink.tile, TILE_FILLED);
    crate->phase = SETTLING;
    crate->ticks = SETTLING_TICKS;
    thing_cue(stage, crate, CUE_FALL, 0);
}

static void slide(Stage *stage, Thing *crate) {
    const Mover *mover = &crate->mover;
    if (crate->phase == SETTLING) {
        if (--crate->ticks == 0) thing_remove(crate);
    } else if (mover->falling) {
        if (map_layers(stage->space.map, mover->sink.tile).floor == TILE_PIT) fill(stage, crate);
    } else {
        float speed = vec2_length(mover->moved) * TICKS_PER_SECOND;
        int phase = speed > (crate->phase == SLIDING ? 0.1F : 1) * SLIDING_SPEED;
        if (phase != crate->phase) thing_cue(stage, crate, phase ? CUE_ON : CUE_OFF, speed);
        crate->phase = phase;
    }
}

static int toll(const Thing *crate, Tile tile, int cost) {
    return cost + (tile_equal(tile, crate->mover.place.tile) ? CRATE_TOLL : 0);
}

const ThingKind CRATE = {
    .name = "crate",
    .edition = 2,
    .loose = {CRATE_HALF_WIDTH, .density = 2.5F, .drag = 2.4F, .resistance = RESISTANCE,
              .square = true},
    .before_physics = keep_to_groove,
    .after_physics = slide,
    .toll = toll,
};

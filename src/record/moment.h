// One tick of a replay, packed as its difference from the tick before. Every moment has the input,
// and some also have a point of the ball's track or a hash of the state.
#pragma once

#include "base/bytes.h"
#include "sim/stage.h"

enum {
    TRACK_TICKS = 6,  // Between points of the track.
    TRACK_STEPS = 16, // To a tile.
    HASH_TICKS = TICKS_PER_SECOND,
    MOMENT_MAX_SIZE = 48,
};

typedef struct {
    int32_t x, y; // In steps.
    int32_t node;
    int32_t leg;
} TrackPoint;

// A zeroed Moment is the one before the first.
typedef struct {
    int32_t tick; // From 1.
    Input input;
    TrackPoint point; // The latest.
    uint32_t hash;    // The latest.
} Moment;

static inline bool moment_has_point(const Moment *moment) {
    return moment->tick % TRACK_TICKS == 1;
}

static inline bool moment_has_hash(const Moment *moment) {
    return moment->tick % HASH_TICKS == 0;
}

// Each moves `moment` on by a tick. `stage` has just been ticked with `input`.
void moment_write(Pack *pack, Moment *moment, const Stage *stage, Input input);
void moment_read(Pack *pack, Moment *moment);

// Tells apart the maps of one run: 0 on the stage's own, and then one for each inner stage.
int32_t track_leg(const Stage *stage);

// One tick of a replay, packed as its difference from the tick before. Every frame has the input,
// and some also have a point of the ball's track or a hash of the state.
#pragma once

#include "base/bytes.h"
#include "sim/stage.h"

enum {
    TRACK_TICKS = 6,  // Between points of the track.
    TRACK_STEPS = 16, // To a tile.
    HASH_TICKS = TICKS_PER_SECOND,
    REPLAY_FRAME_MAX_SIZE = 48,
};

typedef struct {
    int32_t x, y; // In steps.
    int32_t node;
    int32_t leg;
} TrackPoint;

// A zeroed ReplayFrame is the one before the first.
typedef struct {
    int32_t tick; // From 1.
    Input input;
    TrackPoint point; // The latest.
    uint32_t hash;    // The latest.
} ReplayFrame;

static inline bool replay_frame_has_point(const ReplayFrame *frame) {
    return frame->tick % TRACK_TICKS == 1;
}

static inline bool replay_frame_has_hash(const ReplayFrame *frame) {
    return frame->tick % HASH_TICKS == 0;
}

// Each moves `frame` on by a tick. `stage` has just been ticked with `input`.
void replay_frame_write(Pack *pack, ReplayFrame *frame, const Stage *stage, Input input);
void replay_frame_read(Pack *pack, ReplayFrame *frame);
// The same for a frame that no stage made.
void replay_frame_put(Pack *pack, ReplayFrame *frame, const ReplayFrame *next);

TrackPoint track_point_at(Place place, int32_t leg);

// Tells apart the maps of one run: 0 on the stage's own, and then one for each inner stage.
int32_t track_leg(const Stage *stage);

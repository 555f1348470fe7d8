#include "record/replay_frame.h"

#include "record/limits.h"

// How a frame begins. A press is followed by the rest of the frame, which begins in the same way.
typedef enum { TILT_SAME, TILT_NEAR, TILT_FAR, PRESS } Lead;

enum { LEAD_BITS = 2, NEAR_BITS = 4, NEAR_REACH = 1 << (NEAR_BITS - 1) };

static bool is_near(int from, int to) {
    return to - from >= -NEAR_REACH && to - from < NEAR_REACH;
}

static Lead tilt_lead(Input from, Input to) {
    if (from.x == to.x && from.y == to.y) return TILT_SAME;
    return is_near(from.x, to.x) && is_near(from.y, to.y) ? TILT_NEAR : TILT_FAR;
}

static int8_t pack_axis(Pack *pack, Lead lead, int8_t from, int8_t to) {
    if (lead == TILT_SAME) return from;
    if (lead == TILT_FAR) return (int8_t)pack_bits(pack, (uint8_t)to, 8);
    int lowest = from - NEAR_REACH;
    return (int8_t)(lowest + (int)pack_bits(pack, (uint32_t)(to - lowest), NEAR_BITS));
}

static Command pack_command(Pack *pack, Command command) {
    command.kind = (CommandKind)pack_int(pack, (int32_t)command.kind, 1, COMMAND_COUNT - 1);
    command.x = pack_int(pack, command.x, -LIMIT_ROOMS, LIMIT_ROOMS);
    command.y = pack_int(pack, command.y, -LIMIT_ROOMS, LIMIT_ROOMS);
    return command;
}

static Input pack_input(Pack *pack, Input from, Input to) {
    Input input = {.button = from.button};
    bool commands = to.command.kind != COMMAND_NONE;
    bool presses = commands || to.button != from.button;
    Lead lead = (Lead)pack_bits(pack, presses ? PRESS : tilt_lead(from, to), LEAD_BITS);
    if (lead == PRESS) {
        if (pack_flag(pack, commands)) {
            input.command = pack_command(pack, to.command);
            input.button = pack_flag(pack, to.button);
        } else {
            input.button = !from.button;
        }
        lead = (Lead)pack_bits(pack, tilt_lead(from, to), LEAD_BITS);
        pack_require(pack, lead != PRESS);
    }
    input.x = pack_axis(pack, lead, from.x, to.x);
    input.y = pack_axis(pack, lead, from.y, to.y);
    return input;
}

// The sums wrap, so no file can make them overflow.
static int32_t pack_change(Pack *pack, int32_t from, int32_t to) {
    int32_t change = pack_int(pack, (int32_t)((uint32_t)to - (uint32_t)from), INT32_MIN, INT32_MAX);
    return (int32_t)((uint32_t)from + (uint32_t)change);
}

static void pack_point(Pack *pack, TrackPoint *point, TrackPoint to) {
    point->x = pack_change(pack, point->x, to.x);
    point->y = pack_change(pack, point->y, to.y);
    if (!pack_flag(pack, to.node != point->node || to.leg != point->leg)) return;
    point->node = pack_change(pack, point->node, to.node);
    if (pack_flag(pack, to.leg != point->leg)) point->leg = pack_change(pack, point->leg, to.leg);
}

void replay_frame_put(Pack *pack, ReplayFrame *frame, const ReplayFrame *next) {
    frame->tick++;
    frame->input = pack_input(pack, frame->input, next->input);
    if (replay_frame_has_point(frame)) pack_point(pack, &frame->point, next->point);
    if (replay_frame_has_hash(frame)) frame->hash = pack_bits(pack, next->hash, 32);
}

TrackPoint track_point_at(Place place, int32_t leg) {
    // The sums wrap, as the place may come from a file.
    uint32_t x = (uint32_t)(int32_t)floorf(place.offset.x * TRACK_STEPS);
    uint32_t y = (uint32_t)(int32_t)floorf(place.offset.y * TRACK_STEPS);
    return (TrackPoint){(int32_t)((uint32_t)place.tile.x * TRACK_STEPS + x),
                        (int32_t)((uint32_t)place.tile.y * TRACK_STEPS + y), place.tile.node, leg};
}

static TrackPoint track_point(const Stage *stage) {
    int32_t leg = track_leg(stage);
    while (stage->inner) stage = stage->inner;
    return track_point_at(stage->ball.mover.place, leg);
}

void replay_frame_write(Pack *pack, ReplayFrame *frame, const Stage *stage, Input input) {
    ReplayFrame next = {.tick = frame->tick + 1, .input = input, .point = track_point(stage)};
    if (replay_frame_has_hash(&next)) next.hash = (uint32_t)stage_hash(stage);
    replay_frame_put(pack, frame, &next);
}

void replay_frame_read(Pack *pack, ReplayFrame *frame) {
    replay_frame_put(pack, frame, &(ReplayFrame){0});
}

int32_t track_leg(const Stage *stage) {
    int32_t leg = 0;
    for (; stage->inner; stage = stage->inner) leg = leg * 256 + 1 + stage->tally.done % 255;
    return leg;
}

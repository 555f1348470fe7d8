#include "record/ghost.h"

static Place place_of(TrackPoint point) {
    Tile tile = {floor_div(point.x, TRACK_STEPS), floor_div(point.y, TRACK_STEPS), point.node};
    Vec2 steps = vec2((float)floor_mod(point.x, TRACK_STEPS) + 0.5F,
                      (float)floor_mod(point.y, TRACK_STEPS) + 0.5F);
    return (Place){tile, vec2_scale(steps, 1.0F / TRACK_STEPS)};
}

void ghost_start(Ghost *ghost, const Replay *replay) {
    *ghost = (Ghost){.replay = replay, .frames = replay->frames};
}

bool ghost_at(Ghost *ghost, int32_t tick, float lag, Place *place, int32_t *leg) {
    tick = int_max(tick, 1);
    ReplayFrame *ahead = &ghost->ahead;
    if (tick <= ahead->tick - TRACK_TICKS) ghost_start(ghost, ghost->replay);
    while (ahead->tick < tick || !replay_frame_has_point(ahead)) {
        if (ahead->tick == ghost->replay->run.ticks) return false;
        ghost->behind = ahead->point;
        replay_frame_read(&ghost->frames, ahead);
    }
    if (ahead->tick == 1) ghost->behind = ahead->point;

    float back = ((float)(ahead->tick - tick) + lag) / TRACK_TICKS;
    bool nearer_ahead = back < 0.5F;
    TrackPoint near = nearer_ahead ? ahead->point : ghost->behind;
    TrackPoint far = nearer_ahead ? ghost->behind : ahead->point;
    *place = place_of(near);
    Vec2 way = place_between(*place, place_of(far));
    if (near.leg == far.leg && vec2_length(way) < TRACK_LEAP)
        place->offset = vec2_move(place->offset, way, nearer_ahead ? back : 1 - back);
    *leg = near.leg;
    return true;
}

bool ghost_place(Ghost *ghost, const Stage *stage, float lag, Place *place) {
    int32_t leg = 0;
    const Run *run = &ghost->replay->run;
    int32_t tick =
        run->course.level.size ? run_first_tick(run) + stage->tally.clock : (int32_t)stage->tick;
    return ghost_at(ghost, tick, lag, place, &leg) && leg == track_leg(stage);
}

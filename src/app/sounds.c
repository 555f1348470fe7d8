#include "app/sounds.h"

#define PAN_TILES 7.0F // A sound this far to one side of the ball is all in one ear.

static void add(Sounds *sounds, Sound sound) {
    if (sounds->count < SOUNDS_MAX) sounds->list[sounds->count++] = sound;
}

void sounds_add_tick(Sounds *sounds, const Stage *stage) {
    const Ball *ball = &stage->ball;
    for (int i = 0; i < stage->events.count; i++) {
        const Event *event = &stage->events.list[i];
        Vec2 away = place_between(ball->mover.place, event->at);
        add(sounds,
            (Sound){event->kind, event->cue, event->subject, event->amount,
                    .pan = float_clamp(away.x / PAN_TILES, -1, 1), .distance = vec2_length(away)});
    }
    if (ball->anchored != sounds->anchored)
        add(sounds, (Sound){EVENT_CUE, ball->anchored ? CUE_ON : CUE_OFF, "anchor"});
    sounds->anchored = ball->anchored;
}

Rolling sounds_rolling(const Ball *ball) {
    const Mover *mover = &ball->mover;
    float speed = mover_is_grounded(mover) ? vec2_length(mover->moved) * TICKS_PER_SECOND : 0;
    return (Rolling){.speed = (int)(speed * 10),
                     .skidding = ball->braking && !ball->anchored,
                     .floor =
                         TILE_KINDS[mover->carried ? TILE_FLOOR : mover->near[1][1].floor].name};
}

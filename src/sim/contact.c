#include "sim/contact.h"

enum { MAX_TOUCHES = 8 };

#define QUIETEST_KNOCK 1.2F // Tiles a second.
// From the ball's centre to the centre of a tile that holds something.
#define GOLD_REACH 0.72F
#define MAGNET_REACH_PER_LEVEL 0.65F
#define LANDMARK_REACH 0.85F

static void meet(Stage *stage, const Touch *touch, Tile post, Vec2 velocity) {
    const Rules *rules = stage->rules;
    Ball *ball = &stage->ball;
    float impact = vec2_dot(vec2_sub(touch->velocity, velocity), touch->normal);
    Place point = ball->mover.place;
    point.offset = vec2_move(point.offset, touch->normal, -BALL_RADIUS);
    bool ramming = stage->setup.perks.level[PERK_RAM] && vec2_length(velocity) >= BALL_RAM_SPEED;

    if (touch_kind(touch) == TOUCH_BUMPER) {
        ball_throw(ball, touch->normal, BALL_BUMPER_KICK);
        events_add(&stage->events, (Event){EVENT_BUMP, place_centre(post), touch->normal, impact});
    } else if (touch_kind(touch) == TOUCH_HARM && ramming && ball->safe_ticks == 0) {
        ball->safe_ticks = BALL_SAFE_TICKS / 2;
        events_add(&stage->events, (Event){EVENT_SHIELD, point, touch->normal});
    } else if (touch_kind(touch) == TOUCH_HARM && ball->safe_ticks == 0) {
        (rules->harm ? rules->harm : stage_wound)(stage, touch->normal);
    } else if (impact >= QUIETEST_KNOCK) {
        events_add(&stage->events, (Event){EVENT_KNOCK, point, touch->normal, impact});
    }
    if (rules->touch) rules->touch(stage, touch, impact);
}

// Tests the whole path of the last tick, since a fast ball can pass a coin between two ticks.
static void reach_floor(Stage *stage) {
    Mover *mover = &stage->ball.mover;
    float magnet = MAGNET_REACH_PER_LEVEL * (float)stage->setup.perks.level[PERK_MAGNET];
    for (int dy = -PATCH_REACH; dy <= PATCH_REACH; dy++) {
        for (int dx = -PATCH_REACH; dx <= PATCH_REACH; dx++) {
            TileKind kind = patch_kind(&mover->patch, dx, dy);
            if (!TILE_KINDS[kind].item || !tile_is_open(kind)) continue;
            Vec2 centre = vec2((float)dx + 0.5F, (float)dy + 0.5F);
            Vec2 now = mover->place.offset;
            Vec2 nearest = vec2_nearest_on_segment(centre, vec2_sub(now, mover->moved), now);
            float reach = kind == TILE_GOLD ? GOLD_REACH + magnet : LANDMARK_REACH;
            if (vec2_length(vec2_sub(nearest, centre)) > reach) continue;

            Tile tile = patch_tile(&mover->patch, dx, dy);
            stage->rules->on_tile(stage, tile, kind);
            if (map_kind(stage->space.map, tile) != kind) mover_refresh(mover, &stage->space);
        }
    }
}

void contact_resolve(Stage *stage, Vec2 velocity) {
    Mover *mover = &stage->ball.mover;
    // Following the ball may replace its walls, so first note what it touched.
    Touch touches[MAX_TOUCHES];
    Tile posts[MAX_TOUCHES] = {0};
    int count = body_touches(mover->body, touches, MAX_TOUCHES);
    for (int i = 0; i < count; i++)
        if (touch_kind(&touches[i]) == TOUCH_BUMPER)
            posts[i] = mover_touched_tile(mover, &touches[i]);

    mover_follow(mover, &stage->space);
    for (int i = 0; i < count; i++) meet(stage, &touches[i], posts[i], velocity);
    if (stage->rules->on_tile && stage->outcome == OUTCOME_PLAYING) reach_floor(stage);
}

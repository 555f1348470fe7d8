#include "sim/contact.h"

#include "sim/charms.h"
#include "sim/surface.h"
#include "sim/things_tick.h"

enum { MAX_TOUCHES = 12 };
#define QUIETEST_KNOCK 1.2F // Tiles a second.

// A bend gives back the speed that it took from a mover that it turned no more than this.
#define BEND_LEAST_COSINE 0.6F
#define BEND_LEAST_SPEED 4.0F // Tiles a second.
#define BEND_KEEPS 0.995F

// From the ball's centre to the centre of a tile that holds something.
#define GOLD_REACH 0.72F
#define MAGNET_REACH_PER_LEVEL 0.65F
#define LANDMARK_REACH 0.85F

static const Mover *mover_of(const Stage *stage, int owner) {
    return owner == OWNER_BALL ? &stage->ball.mover : &thing_of(stage, owner)->mover;
}

static bool admits(const Stage *stage, uint32_t tag, const Mover *mover) {
    const Thing *thing = thing_of(stage, tag_owner(tag));
    return thing && thing->kind->admits && thing->kind->admits(thing, mover);
}

bool contact_allows(void *stage, uint32_t tag, uint32_t other_tag) {
    if (tag_owner(tag) == OWNER_MAP || tag_owner(other_tag) == OWNER_MAP) return true;
    const Mover *one = mover_of(stage, tag_owner(tag));
    const Mover *other = mover_of(stage, tag_owner(other_tag));
    return !one->falling && !other->falling && !admits(stage, tag, other) &&
           !admits(stage, other_tag, one) &&
           place_shares_level(((Stage *)stage)->space.map, one->place, other->place);
}

static void keep_speed(Mover *mover) {
    Vec2 velocity = body_velocity(mover->body);
    float speed = vec2_length(mover->velocity) * BEND_KEEPS;
    if (speed < BEND_LEAST_SPEED || speed < vec2_length(velocity) ||
        vec2_dot(vec2_unit(velocity), vec2_unit(mover->velocity)) < BEND_LEAST_COSINE)
        return;
    body_set_velocity(mover->body, vec2_scale(vec2_unit(velocity), speed));
}

static bool is_post(const Touch *touch) {
    return touch_kind(touch) == TOUCH_BUMPER ||
           (touch_kind(touch) == TOUCH_HARM && tag_owner(touch->tag) == OWNER_MAP);
}

static void meet_as_ball(Stage *stage, const Touch *touch, float impact, Tile post) {
    Ball *ball = &stage->ball;
    Place point = ball->mover.place;
    point.offset = vec2_move(point.offset, touch->normal, -BALL_RADIUS);
    TouchKind kind = touch_kind(touch);
    bool hurts = kind == TOUCH_HARM && ball->safe_ticks == 0;
    if (hurts) {
        if (!charms_ram(stage, is_post(touch) ? &post : NULL, touch->normal))
            stage_harm(stage, touch->normal);
    } else if (kind != TOUCH_BUMPER && kind != TOUCH_BEND && impact >= QUIETEST_KNOCK) {
        events_add(&stage->events, (Event){EVENT_KNOCK, point, touch->normal, impact});
    }
    if (stage->rules->touch) stage->rules->touch(stage, touch, impact);
}

static void meet(Stage *stage, Mover *mover, const Touch *touch, Tile post) {
    Thing *other = thing_of(stage, tag_owner(touch->tag));
    Vec2 theirs = tag_owner(touch->tag) == OWNER_MAP || (other && !other->mover.body)
                      ? touch->velocity
                      : mover_of(stage, tag_owner(touch->tag))->velocity;
    float impact = vec2_dot(vec2_sub(theirs, mover->velocity), touch->normal);

    if (touch_kind(touch) == TOUCH_BEND) keep_speed(mover);
    if (touch_kind(touch) == TOUCH_BUMPER) {
        mover_throw(mover, touch->normal, BALL_BUMPER_KICK);
        events_add(&stage->events, (Event){EVENT_BUMP, place_centre(post), touch->normal, impact});
    }
    if (mover->owner == OWNER_BALL)
        meet_as_ball(stage, touch, impact, post);
    else if (mover->def.bonded && touch_kind(touch) == TOUCH_HARM)
        stage_harm(stage, vec2(0, 0));
    else if (impact >= QUIETEST_KNOCK && touch_kind(touch) != TOUCH_BEND)
        thing_cue(stage, thing_of(stage, mover->owner), CUE_HIT, impact);
    if (other && other->kind->touch && thing_is_active(other))
        other->kind->touch(stage, other, mover, impact);
}

// Tests the whole path of the last tick, since a fast ball can pass a coin between two ticks.
static void reach_items(Stage *stage) {
    Mover *mover = &stage->ball.mover;
    float magnet = MAGNET_REACH_PER_LEVEL * (float)stage->setup.loadout.level[CHARM_MAGNET];
    for (int dy = -PATCH_REACH; dy <= PATCH_REACH; dy++) {
        for (int dx = -PATCH_REACH; dx <= PATCH_REACH; dx++) {
            TileKind item = patch_layers(mover->patch, dx, dy).item;
            if (item == TILE_NO_ITEM || !tile_is_open(item)) continue;
            Vec2 centre = vec2((float)dx + 0.5F, (float)dy + 0.5F);
            Vec2 now = mover->place.offset;
            Vec2 nearest = vec2_nearest_on_segment(centre, vec2_sub(now, mover->moved), now);
            float reach = item == TILE_GOLD ? GOLD_REACH + magnet : LANDMARK_REACH;
            if (vec2_length(vec2_sub(nearest, centre)) > reach) continue;
            Tile tile = patch_tile(mover->patch, dx, dy);
            stage->rules->on_tile(stage, tile, item);
            if (map_kind(stage->space.map, tile) != item) mover_refresh(mover, &stage->space);
        }
    }
}

static void note_firm_ground(Ball *ball) {
    const Mover *mover = &ball->mover;
    if (!mover_is_grounded(mover) || mover->near[1][1].floor != TILE_FLOOR) return;
    for (int cell = 0; cell < 9; cell++) {
        TileLayers layers = mover->near[cell / 3][cell % 3];
        if (tile_is_post(layers.item) || TILE_KINDS[layers.floor].cost > 0) return;
    }
    ball->firm_ground = mover->place.tile;
}

void contact_resolve(Stage *stage, Mover *mover) {
    // Following the mover may replace its walls, so first note what it touched.
    Touch touches[MAX_TOUCHES];
    Tile posts[MAX_TOUCHES];
    int count = body_touches(mover->body, touches, MAX_TOUCHES);
    for (int i = 0; i < count; i++)
        posts[i] = is_post(&touches[i]) ? mover_touched_tile(mover, &stage->space, &touches[i])
                                        : mover->place.tile;
    Place from = mover->place;
    TileLayers floor = mover->near[1][1];
    mover_follow(mover, &stage->space);
    // What a thing does at a touch may take the mover's body away.
    for (int i = 0; i < count && mover->body; i++) meet(stage, mover, &touches[i], posts[i]);
    if (!mover->body) return;

    bool fallen = surface_settle(stage, mover, floor);
    if (mover->owner != OWNER_BALL) {
        if (fallen) things_catch(stage, thing_of(stage, mover->owner));
    } else if (fallen) {
        stage_fall(stage);
    } else if (!mover->falling && stage->outcome == OUTCOME_PLAYING) {
        if (!tile_equal(from.tile, mover->place.tile)) note_firm_ground(&stage->ball);
        if (stage->rules->on_tile) reach_items(stage);
    }
}

#include "things/foes/foe.h"

#include "base/trig.h"

// In tiles. A stomp reaches farther than a bite, so that a near thing goes the player's way.
#define STOMP_MARGIN 0.14F
#define HARM_MARGIN (-0.12F)
#define STOMP_HEIGHT 0.25F // A ball this far above a foe stomps it, however it is moving.
#define STOMP_SPEED 2.0F   // Tiles a second. A ball falling this fast needs no height.

#define DART_RADIUS 0.2F
enum { DART_TICKS = 90 };

const Option FOE_OPTIONS[1] = {[FOE_SPEED] = {"speed", 0, 600, 100, 100}};

void foe_start(Stage *stage, Thing *thing) {
    (void)stage;
    *foe_velocity(thing) =
        vec2_scale(side_vector(thing->def.facing), thing_option(thing, FOE_SPEED));
}

static bool is_refuge(const Stage *stage, Tile tile) {
    return stage->rules->is_refuge && stage->rules->is_refuge(stage, tile);
}

bool foe_is_shut_out(const Stage *stage) {
    return is_refuge(stage, stage->ball.mover.place.tile);
}

bool foe_finds_solid(const Stage *stage, const Thing *thing, Vec2 away) {
    TileMap *map = stage->space.map;
    Tile tile = place_move(map, thing->mover.place, away).tile;
    return tile_is_solid(map_kind(map, tile)) || is_refuge(stage, tile);
}

Vec2 foe_nose(Vec2 way) {
    return vec2_scale(vec2_unit(way), FOE_RADIUS + 0.1F);
}

bool foe_is_under_ball(const Stage *stage, Vec2 to_ball) {
    return -to_ball.y >
           (ball_velocity(&stage->ball).y > STOMP_SPEED ? -STOMP_HEIGHT : STOMP_HEIGHT);
}

void foe_advance(Stage *stage, Thing *thing, Guard guard, float radius) {
    thing_move(stage, thing, vec2_scale(*foe_velocity(thing), TICK_SECONDS));
    Vec2 to_ball;
    if (!thing_reaches(stage, thing, stage->ball.mover.place, &to_ball)) return;
    float gap = vec2_length(to_ball) - BALL_RADIUS - radius;
    bool stomped = stage->rules->stomp && guard == GUARD_JAWS && foe_is_under_ball(stage, to_ball);
    if (stomped || guard == GUARD_NONE) {
        if (gap >= STOMP_MARGIN) return;
        if (stage->rules->stomp) stage->rules->stomp(stage, thing);
        thing_damage(stage, thing, thing->health);
        return;
    }
    stage_note_danger(stage, gap - HARM_MARGIN);
    if (gap >= HARM_MARGIN || stage->ball.safe_ticks > 0 || foe_is_shut_out(stage)) return;
    // A foe is spent by its blow, so that one mistake costs one heart.
    stage_harm(stage, vec2_unit(to_ball));
    if (thing->kind->health > 0)
        thing_expire(stage, thing);
    else
        thing_remove(thing);
}

Random foe_luck(const Stage *stage, const Thing *thing) {
    uint64_t seed = hash_vec2(stage->setup.seed, stage->ball.mover.place.offset);
    return random_stream(seed, thing->def.at.tile.y, (int32_t)stage->things.tick, "foe");
}

void foe_throw_dart(Stage *stage, const Thing *thing, float angle, float speed) {
    Thing *dart = thing_spawn(stage, &(ThingDef){&DART, thing->mover.place});
    if (!dart) return;
    dart->angle = angle;
    *foe_velocity(dart) = vec2_scale(trig_direction(angle), speed);
    thing_cue(stage, thing, CUE_FIRE, 0);
}

static void fly(Stage *stage, Thing *dart) {
    foe_advance(stage, dart, GUARD_SPINES, DART_RADIUS);
    if (++dart->ticks == DART_TICKS || foe_finds_solid(stage, dart, vec2(0, 0))) thing_remove(dart);
}

const ThingKind DART = {
    .name = "dart", .edition = 2, .derived = true, .state_size = sizeof(Foe), .after_physics = fly};

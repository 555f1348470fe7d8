// The crab's basin: its drains, its bubbles and the turn of its water.
#include "things/guardians/crab.h"

#define WHIRL_REACH 1.8F // Tiles.
#define WHIRL_PULL 40.0F // Tiles a second squared, at its middle.
#define DRIFT_SPEED 2.6F // Tiles a second, like the next.
#define DRIFT_TILT 1.2F
#define DRIFT_RESPONSE 0.05F // The share of the way to that velocity that a bubble goes each tick.

void water_turn(Stage *stage) {
    TileMap *map = stage->space.map;
    for (int i = 0; i < stage->bounds.width * stage->bounds.height; i++) {
        Tile tile = {i % stage->bounds.width, i / stage->bounds.width};
        TileLayers layers = map_layers(map, tile);
        if (layers.floor != TILE_CURRENT) continue;
        layers.direction = (uint8_t)side_opposite(layers.direction);
        map->set(map, tile, layers);
    }
    stage_tile_changed(stage, stage->ball.mover.place.tile);
}

void drain_set_open(Stage *stage, Thing *drain, bool open) {
    if (drain->phase == open) return;
    drain->phase = open;
    thing_cue(stage, drain, open ? CUE_ON : CUE_OFF, 0);
}

// It swallows only once it is seen to be wide open.
static void whirl(Stage *stage, Thing *drain) {
    approach(&drain->extent, (float)drain->phase, 0.025F);
    Tile tile = drain->mover.place.tile;
    TileKind floor = drain->extent == 1 ? TILE_HOLE : TILE_FLOOR;
    if (map_kind(stage->space.map, tile) != floor) stage_set_floor(stage, tile, floor);
    Vec2 inward = vec2_sub(thing_spot(drain), ball_spot(stage));
    float nearness = 1 - vec2_length(inward) / WHIRL_REACH;
    if (floor != TILE_HOLE || nearness < 0) return;
    Mover *ball = &stage->ball.mover;
    ball->push = vec2_move(ball->push, vec2_unit(inward), WHIRL_PULL * nearness);
}

const ThingKind DRAIN = {.name = "drain", .edition = 2, .derived = true, .before_physics = whirl};

void bubble_spawn(Stage *stage, Vec2 spot, Vec2 velocity) {
    Thing *bubble = part_spawn(stage, &BUBBLE, spot);
    bubble->mover.velocity = velocity;
    thing_cue(stage, bubble, CUE_FIRE, 0);
}

static void drift(Stage *stage, Thing *bubble) {
    Mover *mover = &bubble->mover;
    TileLayers under = map_layers(stage->space.map, mover->place.tile);
    Vec2 flow =
        vec2_move(vec2_scale(side_vector(under.direction), DRIFT_SPEED), stage->tilt, DRIFT_TILT);
    if (under.floor == TILE_CURRENT)
        mover->velocity = vec2_lerp(mover->velocity, flow, DRIFT_RESPONSE);
    Vec2 spot = vec2_move(thing_spot(bubble), mover->velocity, TICK_SECONDS);
    thing_put(bubble, spot);
    if (++bubble->ticks > BUBBLE_SWELL_TICKS) guardian_threaten(stage, spot, spot, BUBBLE_RADIUS);
    if (bubble->ticks < BUBBLE_TICKS && !tile_is_solid(under.floor)) return;
    thing_cue(stage, bubble, CUE_OFF, 0);
    thing_remove(bubble);
}

const ThingKind BUBBLE = {.name = "bubble", .edition = 2, .derived = true, .after_physics = drift};

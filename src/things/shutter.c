#include "things/shutter.h"

#include "base/trig.h"
#include "sim/stage.h"

#define TRAVEL_TICKS 10.0F
#define PROPPED_EXTENT 0.7F
#define SLACK 0.05F // Tiles. What only leans on it does not prop it open.
enum { WIDEST_WAY = 8 };

enum { SHUT, OPEN }; // Its `phase`, which follows the signal at once.

// How many tiles of floor lie beside `tile` on that side and the opposite one.
static int breadth(TileMap *map, Tile tile, Side side) {
    int count = 0;
    for (int half = 0; half < 2; half++, side = side_opposite(side)) {
        Tile next = tile;
        for (int i = 0; i < WIDEST_WAY && map_is_passable(map, next, side); i++, count++) {
            next = map_step(map, next, side);
            if (TILE_KINDS[map_layers(map, next).floor].surface.gap == GAP_PIT) break;
        }
    }
    return count;
}

// One of a single tile lies across the way in which it stands.
static Vec2 lie(TileMap *map, const ThingDef *def) {
    if (vec2_length(def->span) > 0) return vec2_unit(def->span);
    Side across = side_turn(def->facing, 1);
    bool turned = breadth(map, def->at.tile, def->facing) < breadth(map, def->at.tile, across);
    return side_vector(turned ? def->facing : across);
}

static void start(Stage *stage, Thing *thing) {
    Shutter *shutter = thing->state;
    float length = vec2_length(thing->def.span);
    *shutter = (Shutter){lie(stage->space.map, &thing->def), length / 2 + 0.5F};
    thing->angle = trig_atan2(shutter->along.y, shutter->along.x);
    const Material material = thing_material(thing, TOUCH_WALL);
    body_add_box(thing_create_body(stage, thing, thing->angle, false), &material,
                 vec2(length / 2, 0), vec2(shutter->half_length, SHUTTER_HALF_THICKNESS));
    thing->phase = thing_is_signalled(stage, thing, false) ? OPEN : SHUT;
    thing->extent = (float)thing->phase;
}

// From its face to `place`, along it and across it.
static Vec2 beyond(const Thing *thing, Place place) {
    const Shutter *shutter = thing->state;
    Vec2 away = vec2_move(place_between(thing->def.at, place), thing->def.span, -0.5F);
    return vec2(fabsf(vec2_dot(shutter->along, away)) - shutter->half_length,
                fabsf(vec2_cross(shutter->along, away)) - SHUTTER_HALF_THICKNESS);
}

static bool is_propped(const Stage *stage, const Thing *thing) {
    for (const Mover *mover = &stage->ball.mover; mover; mover = mover->next) {
        Vec2 gap = beyond(thing, mover->place);
        if (float_max(gap.x, gap.y) < mover->def.radius - SLACK &&
            thing_reaches(stage, thing, mover->place, &gap))
            return true;
    }
    return false;
}

static void work(Stage *stage, Thing *thing) {
    thing->phase = thing_is_signalled(stage, thing, false) ? OPEN : SHUT;
    bool was_passable = thing->extent > SHUTTER_PASSABLE_EXTENT;
    float least = thing->phase == SHUT && was_passable && is_propped(stage, thing)
                      ? float_min(thing->extent, PROPPED_EXTENT)
                      : 0;
    float step = (thing->phase == OPEN ? 1 : -1) / TRAVEL_TICKS;
    thing->extent = float_clamp(thing->extent + step, least, 1);

    bool passable = thing->extent > SHUTTER_PASSABLE_EXTENT;
    body_set_present(thing->body, !passable);
    if (passable != was_passable) thing_cue(stage, thing, passable ? CUE_ON : CUE_OFF, 0);
}

static int toll(const Thing *thing, Tile tile, int cost) {
    Vec2 gap = beyond(thing, place_centre(tile));
    return thing->phase == SHUT && gap.x < 0 && gap.y < BALL_RADIUS ? -1 : cost;
}

const ThingKind SHUTTER = {
    .name = "shutter",
    .edition = 2,
    .stretches = true,
    .wiring = WIRING_LISTENS,
    .state_size = sizeof(Shutter),
    .start = start,
    .before_physics = work,
    .toll = toll,
};

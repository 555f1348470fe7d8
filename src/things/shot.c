#include "things/shot.h"

#include "base/random.h"
#include "sim/stage.h"

#define SPEED 26.0F      // Tiles a second.
#define RADIUS 0.3F      // Tiles, like the next.
#define HALF_WIDTH 0.36F // It breaks both blocks under a ball that straddles them.
enum { BLOCK_GOLD_PERCENT = 25 };

static void start(Stage *stage, Thing *shot) {
    (void)stage;
    shot->ticks = SHOT_FLIGHT_TICKS;
}

static bool break_block(Stage *stage, const Thing *shot, float aside) {
    TileMap *map = stage->space.map;
    Vec2 across = vec2_scale(side_vector(side_turn(shot->def.facing, 1)), aside);
    Tile tile = place_move(map, shot->mover.place, across).tile;
    if (map_kind(map, tile) != TILE_BLOCK) return false;
    Random random = random_stream(stage->setup.seed, tile.x, tile.y, "well block");
    map->set(map, tile,
             layers_of(random_percent(&random, BLOCK_GOLD_PERCENT) ? TILE_GOLD : TILE_FLOOR));
    stage_tile_changed(stage, tile);
    stage_announce_at(stage, EVENT_BREAK, tile, 0);
    return true;
}

static bool strike(Stage *stage, const Thing *shot) {
    for (Thing *thing = NULL; (thing = things_next(stage, thing));) {
        Vec2 apart;
        if (thing->health == 0 || !thing_is_active(thing) ||
            !thing_reaches(stage, shot, thing->mover.place, &apart) ||
            vec2_length(apart) > RADIUS + thing->kind->radius + thing->kind->loose.radius)
            continue;
        thing_damage(stage, thing, 1);
        return true;
    }
    bool left = break_block(stage, shot, HALF_WIDTH);
    bool right = break_block(stage, shot, -HALF_WIDTH);
    return left || right || tile_is_solid(map_kind(stage->space.map, shot->mover.place.tile));
}

static void fly(Stage *stage, Thing *shot) {
    if (--shot->ticks == 0) thing_remove(shot);
    if (shot->gone || shot->phase == SHOT_STRUCK) return;
    thing_move(stage, shot, vec2_scale(side_vector(shot->def.facing), SPEED * TICK_SECONDS));
    if (!strike(stage, shot)) return;
    shot->phase = SHOT_STRUCK;
    shot->ticks = SHOT_SPLASH_TICKS;
    shot->mover.moved = vec2(0, 0);
}

const ThingKind SHOT = {.name = "shot", .derived = true, .start = start, .after_physics = fly};

#include "things/shot.h"

#include "base/random.h"
#include "base/trig.h"
#include "sim/stage.h"
#include "things/blast.h"

#define HALF_WIDTH 0.36F // Tiles. It breaks both blocks under a ball that straddles them.
#define RIDING_LEAD 0.8F // Tiles ahead of the ball.
enum { BLOCK_GOLD_PERCENT = 25 };

typedef struct {
    float speed;  // Tiles a second. With none, it rides ahead of the ball.
    float radius; // Tiles, like the next.
    float blast;  // If not 0, it ends in a blast that reaches this far.
    int ticks, damage;
    bool pierces; // Only stone and armour stop it,
    bool cracks;  // or only stone.
} AmmoRow;

static const AmmoRow AMMO[] = {
    [AMMO_BOLT] = {.speed = 26, .radius = 0.3F, .ticks = 15, .damage = 1},
    [AMMO_PELLET] = {.speed = 24, .radius = 0.2F, .ticks = 12, .damage = 1},
    [AMMO_NEEDLE] = {.speed = 48, .radius = 0.3F, .ticks = 17, .damage = 2, .pierces = true},
    [AMMO_PUFF] = {.speed = 10, .radius = 0.55F, .ticks = 17, .damage = 1},
    [AMMO_BIT] = {.radius = 0.55F, .ticks = 20, .damage = 3, .pierces = true, .cracks = true},
    [AMMO_SHELL] = {.speed = 17, .radius = 0.3F, .blast = 2.2F, .ticks = 22, .damage = 1},
};

static const Option OPTIONS[] = {[SHOT_AMMO] = {"ammo", 0, COUNT_OF(AMMO) - 1},
                                 [SHOT_SWERVE] = {"swerve", -157, 157, .scale = 100},
                                 [SHOT_FARTHER] = {"farther", 0, 200}};

static const AmmoRow *ammo_of(const Thing *shot) {
    return &AMMO[shot->def.options[SHOT_AMMO]];
}

static void start(Stage *stage, Thing *shot) {
    (void)stage;
    int farther = ammo_of(shot)->speed > 0 ? shot->def.options[SHOT_FARTHER] : 0;
    shot->ticks = ammo_of(shot)->ticks * (100 + farther) / 100;
    shot->angle =
        (float)((int)shot->def.facing - SIDE_EAST) * PI / 2 + thing_option(shot, SHOT_SWERVE);
}

bool block_break(Stage *stage, Tile tile) {
    TileMap *map = stage->space.map;
    if (map_kind(map, tile) != TILE_BLOCK) return false;
    Random random = random_stream(stage->setup.seed, tile.x, tile.y, "well block");
    map->set(map, tile,
             layers_of(random_percent(&random, BLOCK_GOLD_PERCENT) ? TILE_GOLD : TILE_FLOOR));
    stage_tile_changed(stage, tile);
    stage_announce_at(stage, EVENT_BREAK, tile, 0);
    return true;
}

static bool is_against(const Stage *stage, const Thing *shot, const Thing *thing) {
    Vec2 apart;
    return thing->health > 0 && thing_is_active(thing) &&
           thing_reaches(stage, shot, thing->mover.place, &apart) &&
           vec2_length(apart) <=
               ammo_of(shot)->radius + thing->kind->radius + thing->kind->loose.radius;
}

// These two return whether the shot is stopped.
static bool strike_things(Stage *stage, Thing *shot) {
    const AmmoRow *ammo = ammo_of(shot);
    for (Thing *thing = NULL; (thing = things_next(stage, thing));) {
        if (!is_against(stage, shot, thing)) continue;
        if (thing->armoured && !ammo->cracks) {
            thing_cue(stage, shot, CUE_HIT, ammo->speed);
            if (thing->kind->touch) thing->kind->touch(stage, thing, &shot->mover, ammo->speed);
            return true;
        }
        // One that passes through must not strike again while the thing still flinches.
        if (!ammo->pierces || thing->flinch_ticks == 0) thing_damage(stage, thing, ammo->damage);
        if (!ammo->pierces) return true;
    }
    return false;
}

static bool strike_tiles(Stage *stage, const Thing *shot, Vec2 heading) {
    TileMap *map = stage->space.map;
    bool broke = false;
    for (int side = -1; side <= 1; side += 2) {
        Vec2 across = vec2_scale(vec2(heading.y, -heading.x), (float)side * HALF_WIDTH);
        broke |= block_break(stage, place_move(map, shot->mover.place, across).tile);
    }
    return (broke && !ammo_of(shot)->pierces) ||
           tile_is_solid(map_kind(map, shot->mover.place.tile));
}

static void fly(Stage *stage, Thing *shot) {
    const AmmoRow *ammo = ammo_of(shot);
    if (--shot->ticks == 0) thing_remove(shot);
    if (shot->phase == SHOT_STRUCK || (shot->gone && ammo->blast == 0)) return;

    Vec2 heading = trig_direction(shot->angle);
    Vec2 to_ball = place_between(shot->mover.place, stage->ball.mover.place);
    thing_move(stage, shot,
               ammo->speed > 0 ? vec2_scale(heading, ammo->speed * TICK_SECONDS)
                               : vec2_move(to_ball, heading, RIDING_LEAD));
    if (!shot->gone && !strike_things(stage, shot) && !strike_tiles(stage, shot, heading)) return;
    if (ammo->blast > 0) blast_spawn(stage, shot->mover.place, ammo->blast, false);
    shot->phase = SHOT_STRUCK;
    shot->ticks = SHOT_SPLASH_TICKS;
    shot->mover.moved = vec2(0, 0);
}

const ThingKind SHOT = {.name = "shot",
                        .derived = true,
                        .options = OPTIONS,
                        .option_count = COUNT_OF(OPTIONS),
                        .start = start,
                        .after_physics = fly};

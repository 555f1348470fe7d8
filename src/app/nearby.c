#include "app/nearby.h"

bool nearby_has(const Nearby *nearby, const char *name) {
    for (int i = 0; i < nearby->count; i++)
        if (nearby->names[i] == name) return true;
    return false;
}

static void add(Nearby *nearby, const char *name) {
    if (nearby->count < NEARBY_MAX && !nearby_has(nearby, name))
        nearby->names[nearby->count++] = name;
}

Nearby nearby_find(const Stage *stage) {
    Nearby nearby = {0};
    Place ball = stage->ball.mover.place;
    Patch patch;
    patch_unfold(&patch, stage->space.map, ball.tile, PATCH_MOST_REACH);

    for (int i = 0; i < COUNT_OF(patch.cells); i++) {
        TileKind floor = patch.cells[i].layers.floor;
        if (floor != TILE_FLOOR && !tile_is_solid(floor)) add(&nearby, TILE_KINDS[floor].name);
    }
    for (Thing *thing = things_next(stage, NULL); thing; thing = things_next(stage, thing)) {
        Tile at = thing->mover.place.tile;
        Vec2 toward;
        if (thing_is_active(thing) &&
            !tile_is_solid(patch_layers(&patch, at.x - ball.tile.x, at.y - ball.tile.y).floor) &&
            thing_reaches(stage, thing, ball, &toward))
            add(&nearby, thing->kind->name);
    }
    return nearby;
}

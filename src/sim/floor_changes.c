#include "sim/floor_changes.h"

#include "sim/stage.h"

void stage_tile_changed(Stage *stage, Tile tile) {
    for (Mover *mover = &stage->ball.mover; mover; mover = mover->next)
        if ((float)tiles_apart(mover->place.tile, tile) < PATCH_REACH + 1 + mover->def.radius)
            mover_refresh(mover, &stage->space);
}

void stage_set_floor(Stage *stage, Tile tile, TileKind floor) {
    FloorChanges *changes = &stage->floor_changes;
    const TileRow *row = &TILE_KINDS[floor];
    if (row->ticks > 0) {
        if (changes->count == FLOOR_TIMERS) return;
        changes->timers[changes->count++] = (struct FloorTimer){tile, floor, (int16_t)row->ticks};
    }
    TileMap *map = stage->space.map;
    TileLayers layers = map_layers(map, tile);
    layers.floor = (uint8_t)floor;
    map->set(map, tile, layers);
    stage_tile_changed(stage, tile);
    stage_cue(stage, place_centre(tile), row->name, CUE_RETURN, 0);
}

void floor_changes_tick(Stage *stage) {
    FloorChanges *changes = &stage->floor_changes;
    for (int i = changes->count - 1; i >= 0; i--) {
        if (--changes->timers[i].ticks > 0) continue;
        struct FloorTimer due = changes->timers[i];
        changes->timers[i] = changes->timers[--changes->count];
        if (map_layers(stage->space.map, due.tile).floor == due.floor)
            stage_set_floor(stage, due.tile, TILE_KINDS[due.floor].then);
    }
}

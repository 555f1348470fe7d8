#include "view/scenery.h"

#include "base/hash.h"
#include "base/trig.h"
#include "view/look.h"

enum { TILES_PER_PROP = 8, MOTE_COUNT = 28 };

#define PROP_REACH 1.2F // Tiles.
#define MOTE_FIELD 24   // Tiles each way. Motes wrap round in it, so it divides TERRAIN_PERIOD.
#define MOTE_SWAY 0.4F  // Tiles.

static uint32_t luck_at(Tile tile) {
    return (uint32_t)hash_point(0, tile.x, tile.y);
}

bool scenery_at(Tile tile) {
    return luck_at(tile) % TILES_PER_PROP == 0;
}

void scenery_paint(DrawContext *scene, Tile tile) {
    const Palette *palette = scene->palette;
    Vec2 at = scene_place(scene, place_centre(tile));
    uint32_t luck = luck_at(tile);
    const ModelShape *prop = palette->props[(luck >> 8) % COUNT_OF(palette->props)];
    if (!prop || !scene_shows(scene, at, PROP_REACH)) return;
    paint(scene, prop,
          &(Stamp){vec2_move(at, scene_rise(scene, at), 1 - FLOOR_DROP), (float)(luck >> 24),
                   .grow = (float)(luck >> 16 & 3) * -0.05F,
                   .fade = 1 - scene->list->uniforms.dressing});
}

static float wrap(double tiles) {
    return (float)(tiles - MOTE_FIELD * floor(tiles / MOTE_FIELD + 0.5));
}

void scenery_paint_motes(DrawContext *scene) {
    const Palette *palette = scene->palette;
    const Uniforms *uniforms = &scene->list->uniforms;
    for (int i = 0; i < MOTE_COUNT && palette->mote; i++) {
        uint32_t luck = luck_at((Tile){i});
        float size = (float)(luck >> 24) / 255;
        double travel = scene->seconds * (0.6F + size * 0.8F);
        Vec2 at = {
            wrap((luck & 0xFFF) * 0.1 + travel * palette->drift.x - uniforms->camera.x),
            wrap((luck >> 12 & 0xFFF) * 0.1 + travel * palette->drift.y - uniforms->camera.y)};
        float rim = float_max(fabsf(at.x), fabsf(at.y)) - (MOTE_FIELD / 2.0F - 2);
        float twinkle = 0.3F + 0.3F * scene_wave(scene, 1 + size, (float)i);
        at.x += MOTE_SWAY * scene_wave(scene, 0.7F + size, (float)i * 2);
        paint(scene, palette->mote,
              &(Stamp){at, (float)i, .grow = size * 0.6F - 0.3F,
                       .fade = float_max(twinkle, rim / 2) + 1 - uniforms->dressing});
    }
}

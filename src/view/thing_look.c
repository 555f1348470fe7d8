#include "view/thing_look.h"

#include "base/trig.h"

#define USUAL_REACH 2.0F // Tiles.
#define BURST_GROWTH 0.7F

static const ThingLook *look_of(const ThingKind *kind) {
    int index = 0;
    while (THING_KINDS[index] != kind) index++;
    return THING_LOOKS[index];
}

// From 0 to 1. There is none on another level.
static float light_on(const DrawContext *scene, const Look *look, Tile tile) {
    if (!look->cells) return 1;
    Cell cell;
    look->cells(scene->stage, (Tile){tile.x, tile.y}, 1, &cell);
    return cell.tile.node == tile.node ? (float)cell.light / UINT8_MAX : 0;
}

void thing_looks_paint(DrawContext *scene, const Look *look, Pass pass) {
    for (const Thing *thing = NULL; (thing = things_next(scene->stage, thing));) {
        const ThingLook *its = look_of(thing->kind);
        if (!its->passes[pass] || thing->absent_ticks > 0) continue;
        Vec2 at = scene_mover(scene, &thing->mover);
        if (!scene_shows(scene, at,
                         float_max(its->reach, USUAL_REACH) + vec2_length(thing->def.span)))
            continue;
        float light = light_on(scene, look, thing->mover.place.tile);
        if (light == 0) continue;

        // A blow turns it white, and the last one bursts it.
        float flinch = (float)thing->flinch_ticks / THING_FLINCH_TICKS;
        float burst = thing->health == 0 && flinch > 0 ? 1 - flinch : 0;
        its->passes[pass](scene, thing,
                          (Stamp){at, (float)((int)thing->def.facing - SIDE_EAST) * PI / 2,
                                  .grow = BURST_GROWTH * burst,
                                  .fade = float_max(burst, 1 - 3 * light), .flash = flinch,
                                  .lift = thing->mover.height});
    }
}

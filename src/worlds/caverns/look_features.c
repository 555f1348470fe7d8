#include "worlds/caverns/look_features.h"

#include "worlds/caverns/gen/features.h"
#include "worlds/caverns/look_cells.h"

#define BEACON_REACH 5.0F // Tiles.

static Ink landmark_ink(const Hall *hall) {
    static const Ink INKS[] = {INK_JADE, INK_FLAME, INK_VIOLET, INK_WHITE};
    return INKS[hall->landmark % COUNT_OF(INKS)];
}

void cavern_paint_emblem(DrawContext *scene, const Hall *hall, Stamp stamp) {
    static const Sprite SPRITES[EMBLEM_COUNT] = {
        [EMBLEM_ROSE] = SPRITE_ROSE,           [EMBLEM_FERN] = SPRITE_FERN,
        [EMBLEM_FLAME] = SPRITE_FLAME,         [EMBLEM_SPIRAL] = SPRITE_SPIRAL,
        [EMBLEM_HOURGLASS] = SPRITE_HOURGLASS, [EMBLEM_CRYSTAL] = SPRITE_CRYSTAL,
        [EMBLEM_PENNANT] = SPRITE_PENNANT};
    const ModelShape emblem[] = {
        {.radius = 1, .finish = FINISH_FLAT, .sprite = SPRITES[hall_emblem(hall)]}, {0}};
    stamp.ink = landmark_ink(hall);
    paint(scene, emblem, &stamp);
}

// From 0 to 1. There is none while the other level shows in its place.
static float shown_light(const DrawContext *scene, Tile tile) {
    if (!scene_shows(scene, scene_place(scene, place_centre(tile)), BEACON_REACH)) return 0;
    Cell cell;
    cavern_cells(scene->stage->state, scene->stage->ball.mover.place, (Tile){tile.x, tile.y}, 1,
                 &cell);
    return cell.tile.node == tile.node ? (float)cell.light / UINT8_MAX : 0;
}

static void paint_landmark(DrawContext *scene, const Hall *hall) {
    static const ModelShape MEDALLION[] = {
        {.radius = 1.2F, .finish = FINISH_FLAT, .hollow = 0.07F, .fade = 0.35F},
        {.radius = 1.05F, .finish = FINISH_FLAT, .hollow = 0.1F, .dashes = 24, .fade = 0.6F},
        {0},
    };
    float light = shown_light(scene, hall->hub);
    if (light == 0) return;
    Stamp stamp = {scene_place(scene, place_centre(hall->hub)), .ink = landmark_ink(hall)};
    paint_glow(scene, stamp.at, BEACON_REACH, stamp.ink, 0.45F * light);
    paint(scene, MEDALLION, &stamp);
    stamp.grow = -0.28F;
    stamp.fade = 0.25F;
    cavern_paint_emblem(scene, hall, stamp);
}

// Rings of the lower level's blue sink into a hole, to say that it leads somewhere. Beneath, a spot
// of light lies where it comes down.
static void paint_hole(DrawContext *scene, Tile hole, int lower) {
    static const ModelShape RING[] = {
        {.radius = 0.95F, .finish = FINISH_LIGHT, .ink = INK_SKY, .hollow = 0.07F}, {0}};
    static const ModelShape SPOT[] = {
        {.radius = 0.7F, .finish = FINISH_GLOW, .ink = INK_SKY, .fade = 0.4F}, {0}};
    float above = shown_light(scene, hole);
    float light = float_max(above, shown_light(scene, (Tile){hole.x, hole.y, lower}));
    if (light == 0) return;
    Vec2 at = scene_place(scene, place_centre(hole));
    paint(scene, SPOT, &(Stamp){at, .fade = 1 - light});
    float sunk = scene_cycle(scene, 0.8F);
    paint(scene, RING,
          &(Stamp){at, .grow = -0.7F * sunk, .fade = 1 - above * (1 - fabsf(2 * sunk - 1))});
}

void cavern_paint_features(DrawContext *scene) {
    const Cavern *cavern = ((const CavernState *)scene->stage->state)->cavern;
    for (int node = NODE_ORIGIN; node <= cavern_last_node(cavern); node++) {
        const Hall *hall = &cavern->halls[node];
        if (hall->landmark) paint_landmark(scene, hall);
        if (hall->hole.node) paint_hole(scene, hall->hole, cavern->graph.nodes[node].twin);
    }
}

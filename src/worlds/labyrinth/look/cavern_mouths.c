#include "worlds/labyrinth/look/cavern_mouths.h"

#include "base/trig.h"
#include "view/terrain.h"
#include "worlds/caverns/look_cells.h"
#include "worlds/labyrinth/labyrinth.h"

#define DRIFT_RATE (7.5F / TAU) // Turns a second. It wraps unseen with the scene's clock.

float cavern_drift(const DrawContext *scene) {
    float turns = scene->seconds * DRIFT_RATE;
    return turns - floorf(turns);
}

bool cavern_may_show(const Stage *labyrinth) {
    const Underground *underground = &((const Labyrinth *)labyrinth->state)->underground;
    return underground->cavern &&
           tiles_apart(labyrinth->ball.mover.place.tile, underground->cavern->def.entrance.tile) <
               2 * ROOM_TILES;
}

void cavern_cells_from_above(const Stage *labyrinth, Tile first, int count, Cell *cells) {
    const Underground *underground = &((const Labyrinth *)labyrinth->state)->underground;
    terrain_flat_cells(labyrinth, first, count, cells);
    if (!underground->stage) return;

    // Until the ball is close, only the mouth itself differs from the maze.
    Tile mouth = underground->cavern->def.entrance.tile;
    Place ball = labyrinth->ball.mover.place;
    int from = 0;
    if (int_abs(ball.tile.x - mouth.x) + int_abs(ball.tile.y - mouth.y) >= SIGHT_REACH) {
        int aside = 1 - int_abs(first.y - mouth.y);
        from = int_max(mouth.x - aside - first.x, 0);
        count = int_min(mouth.x + aside + 1 - first.x, count);
    }
    if (from < count)
        cavern_cells(underground->stage->state, ball, (Tile){first.x + from, first.y}, count - from,
                     cells + from);
}

// Stamps face out of the mouth.
void cavern_paint_mouths(DrawContext *scene, const Graph *graph) {
    static const ModelShape ARCH[] = {
        {250, FINISH_GLOW, INK_STAMP, .x = 50, .fade = 52},
        {44, FINISH_METAL, INK_BRASS, .square = 70, .bevel = 9, .shadow = 30},
        {34, FINISH_FLAT, INK_BLACK},
        {30, FINISH_FLAT, INK_STAMP, SPRITE_SPIRAL, .spin = 12},
        {0},
    };
    static const ModelShape THROAT[] = {
        {175, FINISH_SHADE, INK_BLACK, .x = -55, .length = -70, .square = 60, .bevel = 80}, {0}};
    static const ModelShape SILL[] = {
        {145, FINISH_LIGHT, INK_STAMP, .x = 45, .length = -128, .square = 100, .fade = 82}, {0}};
    static const ModelShape LURE[] = {{42, FINISH_LIGHT, INK_STAMP, SPRITE_CHEVRONS, .turn = 6},
                                      {0}};
    int node = scene->stage->ball.mover.place.tile.node;
    for (const Mouth *mouth = graph->mouths; mouth < graph->mouths + MOUTH_COUNT; mouth++) {
        Place place = place_centre(mouth->tile);
        if (!mouth->open || (node != GRAPH_OUTSIDE && node != mouth->tile.node)) continue;
        Vec2 out = side_vector(mouth->out);
        Stamp stamp = {scene_place(scene, place), (float)(mouth->out + 3) * (TAU / 4),
                       .ink = INK_VIOLET};
        Stamp part = stamp;
        part.fade = 1.6F - vec2_length(vec2_sub(stamp.at, scene->ball)) * 0.3F;
        if (node == GRAPH_OUTSIDE) paint(scene, THROAT, &part);
        paint(scene, SILL, &stamp);
        part = stamp;
        for (int side = -1; side <= 1; side += 2) {
            part.at = vec2_move(stamp.at, vec2(out.y, -out.x), 2.0F * (float)side);
            paint(scene, ARCH, &part);
        }
        if (mouth != graph->mouths) continue;
        float drawn = cavern_drift(scene);
        part.at = vec2_move(stamp.at, out, 1.6F - 1.8F * drawn);
        part.fade = fabsf(2 * drawn - 1);
        paint(scene, LURE, &part);
    }
}

void cavern_paint_from_above(DrawContext *scene) {
    const Underground *underground = &((const Labyrinth *)scene->stage->state)->underground;
    if (underground->stage && !scene->stage->inner)
        cavern_paint_mouths(scene, &underground->cavern->graph);
}

#include "worlds/caverns/look_mouths.h"

#include "base/trig.h"

#define DRIFT_RATE 1.2F // Times a second.

float cavern_drift(const DrawContext *scene) {
    return scene_cycle(scene, DRIFT_RATE);
}

// Stamps face out of the mouth.
void cavern_paint_mouths(DrawContext *scene, const Graph *graph) {
    static const ModelShape ARCH[] = {
        {.radius = 2.5F, .finish = FINISH_GLOW, .x = 0.5F, .fade = 0.52F},
        {.radius = 0.44F,
         .finish = FINISH_METAL,
         .ink = INK_BRASS,
         .square = 0.7F,
         .bevel = 0.09F,
         .shadow = 0.3F},
        {.radius = 0.34F, .finish = FINISH_FLAT, .ink = INK_BLACK},
        {.radius = 0.3F, .finish = FINISH_FLAT, .sprite = SPRITE_SPIRAL, .spin = 0.19F},
        {0},
    };
    static const ModelShape THROAT[] = {{.radius = 1.75F,
                                         .finish = FINISH_SHADE,
                                         .ink = INK_BLACK,
                                         .x = -0.55F,
                                         .length = -0.7F,
                                         .square = 0.6F,
                                         .bevel = 0.8F},
                                        {0}};
    static const ModelShape SILL[] = {{.radius = 1.45F,
                                       .finish = FINISH_LIGHT,
                                       .x = 0.45F,
                                       .length = -1.28F,
                                       .square = 1,
                                       .fade = 0.82F},
                                      {0}};
    static const ModelShape LURE[] = {
        {.radius = 0.42F, .finish = FINISH_LIGHT, .sprite = SPRITE_CHEVRONS, .turn = 0.25F}, {0}};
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

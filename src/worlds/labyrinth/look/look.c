// The Labyrinth: a palette for each ring, and gold left where the ball fell.
#include "worlds/labyrinth/look/look.h"

#include "view/places.h"
#include "view/things.h"
#include "worlds/labyrinth/gen/landmarks.h"
#include "worlds/labyrinth/labyrinth.h"
#include "worlds/labyrinth/look/cavern_mouths.h"
#include "worlds/labyrinth/look/machine.h"

static const Palette *palette(const Stage *stage) {
    return place_palette(chunk_ring(chunk_of(room_of(stage->ball.mover.place.tile))));
}

static void paint_dropped_gold(DrawContext *scene) {
    static const ModelShape BEACON[] = {
        {.radius = 1.7F, .finish = FINISH_GLOW, .ink = INK_GOLD, .fade = 0.55F},
        {.radius = 0.78F,
         .finish = FINISH_LIGHT,
         .ink = INK_GOLD,
         .hollow = 0.04F,
         .dashes = 12,
         .fade = 0.3F,
         .spin = 0.1F},
        {0},
    };
    static const Vec2 HEAP[] = {{-0.28F, 0.14F}, {0.3F, 0.12F},  {0.02F, 0.3F},
                                {-0.16F, -0.2F}, {0.2F, -0.22F}, {0, -0.02F}};

    const Progress *progress = ((const Labyrinth *)scene->stage->state)->roaming.progress;
    if (progress->dropped <= 0) return;
    Vec2 at = scene_place(scene, place_centre(progress->dropped_at));
    paint(scene, BEACON, &(Stamp){at, .grow = 0.08F * scene_wave(scene, 3, 0)});
    for (int i = 0; i < COUNT_OF(HEAP); i++)
        paint_at(scene, MODEL_COIN + 1, vec2_add(at, HEAP[i]), (float)i);
}

const Look LABYRINTH_LOOK = {.palette = palette,
                             .cells = cavern_cells_from_above,
                             .shimmers = cavern_may_show,
                             .paint_floor = machine_paint,
                             .paint_movers = paint_dropped_gold,
                             .paint_overhead = cavern_paint_from_above};

const Look DASH_LOOK = {.palette = palette};

// The Labyrinth: a palette for each ring, and gold left where the ball fell.
#include "view/things.h"
#include "worlds/labyrinth/gen/landmarks.h"
#include "worlds/labyrinth/labyrinth.h"
#include "worlds/labyrinth/look/cavern_mouths.h"

// Beyond the fifth ring they come round again.
static const Palette RINGS[SEAL_COUNT] = {
    {.floor = 0x223244,
     .wall = 0x8696AE,
     .trim = 0xE6B862,
     .accent = 0x4FD8E0,
     .lamp = 0xFFD9A0,
     .deep = 0x040812,
     .dials = 0.42F,
     .gloom = 0.2F},
    {.floor = 0x19302F,
     .wall = 0x5F9482,
     .trim = 0xF0B27A,
     .accent = 0xB4EE62,
     .lamp = 0xFFF0B0,
     .deep = 0x020C0C,
     .dials = 0.42F,
     .gloom = 0.22F},
    {.floor = 0x25262C,
     .wall = 0xB88C62,
     .trim = 0xFFE0A0,
     .accent = 0x52B8FF,
     .lamp = 0xFFDCA8,
     .deep = 0x0F0604,
     .dials = 0.42F,
     .gilt = 0.4F,
     .gloom = 0.24F},
    {.floor = 0x232748,
     .wall = 0x9FB0D6,
     .trim = 0xE4ECFA,
     .accent = 0x6FF0D0,
     .lamp = 0xC8D8FF,
     .deep = 0x060618,
     .dials = 0.42F,
     .gloom = 0.24F},
    {.floor = 0x23242E,
     .wall = 0x6A6F80,
     .trim = 0xFFC84F,
     .accent = 0xB89CFF,
     .lamp = 0xFFE0B0,
     .deep = 0x020204,
     .dials = 0.6F,
     .gilt = 1,
     .gloom = 0.14F},
};

static const Palette *palette(const Stage *stage) {
    int ring = chunk_ring(chunk_of(room_of(stage->ball.mover.place.tile)));
    return &RINGS[(ring - 1) % SEAL_COUNT];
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

    const Progress *progress = ((const Labyrinth *)scene->stage->state)->progress;
    if (progress->dropped <= 0) return;
    Vec2 at = scene_place(scene, place_centre(progress->dropped_at));
    paint(scene, BEACON, &(Stamp){at, .grow = 0.08F * scene_wave(scene, 3, 0)});
    for (int i = 0; i < COUNT_OF(HEAP); i++)
        paint_at(scene, MODEL_COIN + 1, vec2_add(at, HEAP[i]), (float)i);
}

const Look LABYRINTH_LOOK = {.palette = palette,
                             .cells = cavern_cells_from_above,
                             .shimmers = cavern_may_show,
                             .paint_movers = paint_dropped_gold,
                             .paint_overhead = cavern_paint_from_above};

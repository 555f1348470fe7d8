// The Labyrinth: a palette for each ring, the moving obstacles, and gold left where the ball fell.
#include "things/obstacles/look.h"
#include "view/things.h"
#include "worlds/labyrinth/gen/landmarks.h"
#include "worlds/labyrinth/labyrinth.h"
#include "worlds/labyrinth/look/cavern_mouths.h"

// Beyond the fifth ring they come round again.
static const Palette RINGS[SEAL_COUNT] = {
    {0x223244, 0x8696AE, 0xE6B862, 0x4FD8E0, 0xFFD9A0, 0x040812, .dials = 42, .gloom = 20},
    {0x19302F, 0x5F9482, 0xF0B27A, 0xB4EE62, 0xFFF0B0, 0x020C0C, .dials = 42, .gloom = 22},
    {0x25262C, 0xB88C62, 0xFFE0A0, 0x52B8FF, 0xFFDCA8, 0x0F0604, .dials = 42, .gilt = 40,
     .gloom = 24},
    {0x232748, 0x9FB0D6, 0xE4ECFA, 0x6FF0D0, 0xC8D8FF, 0x060618, .dials = 42, .gloom = 24},
    {0x23242E, 0x6A6F80, 0xFFC84F, 0xB89CFF, 0xFFE0B0, 0x020204, .dials = 60, .gilt = 100,
     .gloom = 14},
};

static const Palette *palette(const Stage *stage) {
    int ring = chunk_ring(chunk_of(room_of(stage->ball.mover.place.tile)));
    return &RINGS[(ring - 1) % SEAL_COUNT];
}

static void paint_dropped_gold(DrawContext *scene) {
    static const ModelShape BEACON[] = {
        {170, FINISH_GLOW, INK_GOLD, .fade = 55},
        {78, FINISH_LIGHT, INK_GOLD, .hollow = 4, .dashes = 12, .fade = 30, .spin = 6},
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

static void paint_floor(DrawContext *scene) {
    Labyrinth *labyrinth = scene->stage->state;
    obstacle_look_paint(scene, &labyrinth->obstacles, &labyrinth->maze, true);
}

static void paint_overhead(DrawContext *scene) {
    Labyrinth *labyrinth = scene->stage->state;
    obstacle_look_paint(scene, &labyrinth->obstacles, &labyrinth->maze, false);
    cavern_paint_from_above(scene);
}

const Look LABYRINTH_LOOK = {.palette = palette,
                             .cells = cavern_cells_from_above,
                             .shimmers = cavern_may_show,
                             .paint_floor = paint_floor,
                             .paint_movers = paint_dropped_gold,
                             .paint_overhead = paint_overhead};

// The Labyrinth: a palette for each ring, the moving obstacles, and gold left where the ball fell.
#include "gen/landmarks.h"
#include "sim/labyrinth.h"
#include "view/look.h"
#include "view/things.h"

// Beyond the fifth ring they come round again.
static const Palette RINGS[SEAL_COUNT] = {
    {0x27303B, 0x77828F, 0xD2A659, 0x4FD8E0, 0xFFE2B0, 0x05080F, .dials = 42, .gloom = 30},
    {0x1E3330, 0x64897C, 0xD9A06A, 0x9BE86A, 0xF4F0C0, 0x030B0B, .dials = 42, .gloom = 32},
    {0x342B25, 0xA08A6A, 0xF0CC80, 0x52B8FF, 0xFFD9A0, 0x0D0705, .dials = 42, .gloom = 34},
    {0x28243C, 0x7A7199, 0xCDD3E4, 0x6FF0D0, 0xE4DAFF, 0x07050F, .dials = 42, .gloom = 36},
    {0x16181D, 0x4A4D57, 0xFFCB5C, 0xB89CFF, 0xFFE9C4, 0x020204, .dials = 55, .gloom = 30},
};

static const Palette *palette(const Stage *stage) {
    int ring = chunk_ring(chunk_of(room_of(stage->ball.mover.place.tile)));
    return &RINGS[(ring - 1) % SEAL_COUNT];
}

static void paint_dropped_gold(Scene *scene) {
    static const Part BEACON[] = {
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

static void paint_movers(Scene *scene) {
    paint_dropped_gold(scene);
}

const Look LABYRINTH_LOOK = {.palette = palette, .paint_movers = paint_movers};

#include "base/trig.h"
#include "things/deck.h"
#include "things/signal_look.h"

#define TEETH_PER_TILE 11 // Of its radius.
enum { DISC_ARROWS = 4 };

static const ModelShape HUB[] = {
    {.radius = 0.42F, .ink = INK_BRASS, .bevel = 0.06F, .dashes = 8},
    {.radius = 0.3F, .ink = INK_IRON, .bevel = 0.05F},
    {.radius = 0.1F, .ink = INK_BRASS},
    {0},
};

// Arrows round the hub, `out` tiles from it, that point the way it turns.
static void paint_arrows(DrawContext *scene, const Thing *table, Stamp stamp, float out,
                         int count) {
    const ModelShape arrow[] = {{.radius = 0.34F,
                                 .finish = FINISH_FLAT,
                                 .ink = INK_BRASS,
                                 .sprite = SPRITE_CHEVRONS,
                                 .x = out,
                                 .turn = table->def.mirrored ? -0.25F : 0.25F},
                                {0}};
    for (int i = 0; i < count; i++, stamp.angle += TAU / (float)count) paint(scene, arrow, &stamp);
}

static void paint_disc(DrawContext *scene, const Thing *table, Stamp stamp, float radius) {
    const ModelShape disc[] = {
        {.radius = radius + 0.08F,
         .ink = INK_BRASS,
         .hollow = 0.3F,
         .bevel = 0.04F,
         .dashes = (int)(radius * TEETH_PER_TILE)},
        {.radius = radius - 0.06F, .ink = INK_BRASS, .bevel = 0.06F},
        {.radius = radius - 0.2F, .finish = FINISH_MATTE, .ink = INK_WOOD, .bevel = 0.03F},
        {.radius = radius * 0.42F,
         .finish = FINISH_FLAT,
         .ink = INK_BLACK,
         .hollow = 0.04F,
         .fade = 0.5F},
        {0},
    };
    const ModelShape seam[] = {{.radius = 0.02F,
                                .finish = FINISH_FLAT,
                                .ink = INK_BLACK,
                                .length = radius - 0.22F,
                                .fade = 0.5F},
                               {0}};
    paint(scene, disc, &stamp);
    for (int i = 0; i < DISC_ARROWS / 2; i++)
        paint_at(scene, seam, stamp.at, stamp.angle + TAU * ((float)i + 0.5F) / DISC_ARROWS);
    paint_arrows(scene, table, stamp, radius * 0.7F - 0.1F, DISC_ARROWS);
}

static void paint_bridge(DrawContext *scene, const Thing *table, Stamp stamp, float radius) {
    float half = thing_option(table, TURNTABLE_BRIDGE) / 2;
    const ModelShape sweep[] = {{.radius = radius,
                                 .finish = FINISH_FLAT,
                                 .ink = INK_BRASS,
                                 .hollow = 0.04F,
                                 .dashes = (int)(radius * TEETH_PER_TILE),
                                 .fade = 0.6F},
                                {0}};
    const ModelShape bridge[] = {
        {.radius = half, .ink = INK_BRASS, .length = radius - half, .square = 0.6F, .bevel = 0.06F},
        {.radius = half - 0.12F,
         .finish = FINISH_MATTE,
         .ink = INK_WOOD,
         .length = radius - half,
         .square = 0.7F,
         .bevel = 0.03F},
        {0},
    };
    paint_at(scene, sweep, stamp.at, 0);
    paint(scene, bridge, &stamp);
    paint_arrows(scene, table, stamp, radius - 0.8F, 2);
}

static void paint_turntable(DrawContext *scene, const Thing *table, Stamp stamp) {
    const Turntable *state = table->state;
    stamp.angle += table->angle + state->spin * (scene->alpha - 1) * TICK_SECONDS;
    float radius = thing_option(table, TURNTABLE_SIZE) / 2;
    (table->def.options[TURNTABLE_BRIDGE] ? paint_bridge : paint_disc)(scene, table, stamp, radius);
    paint(scene, HUB, &stamp);
    paint_emblem(scene, table, stamp, thing_is_signalled(scene->stage, table, true));
}

const ThingLook TURNTABLE_LOOK = {{[PASS_FLOOR] = paint_turntable}, .reach = 6};

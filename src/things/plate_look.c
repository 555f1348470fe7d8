#include "things/plate.h"
#include "things/signal_look.h"

static void paint_plate(DrawContext *scene, const Thing *plate, Stamp stamp) {
    static const ModelShape TREAD[] = {
        {.radius = 0.46F, .ink = INK_BRASS, .square = 0.7F, .bevel = 0.06F},
        {.radius = 0.36F, .finish = FINISH_MATTE, .ink = INK_IRON, .square = 0.7F, .bevel = 0.05F},
        {0}};
    static const ModelShape DIAL[] = {{.radius = 0.62F, .finish = FINISH_FLAT, .hollow = 0.1F},
                                      {0}};
    paint_trail(scene, plate);
    paint(scene, TREAD, &stamp);
    paint_emblem(scene, plate, stamp, plate->sending);
    if (plate_mode(plate) != PLATE_TIMED || !plate->sending) return;
    stamp.ink = signal_ink(plate);
    stamp.gap = 1 - (float)plate->ticks / (float)plate_ticks(plate);
    paint(scene, DIAL, &stamp);
}

const ThingLook PLATE_LOOK = {{[PASS_FLOOR] = paint_plate}, TRAIL_REACH};

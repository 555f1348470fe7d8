#include "things/plate.h"
#include "things/signal_look.h"

#define TREAD_HEIGHT 0.22F

// A latch is square, a timer is a clock's round face, and one that must be held stands on springs.
static const ModelShape BEDS[][4] = {
    [PLATE_LATCH] = {{.radius = 0.49F, .ink = INK_BRASS, .square = 0.8F, .bevel = 0.05F},
                     {.radius = 0.42F, .finish = FINISH_FLAT, .ink = INK_BLACK, .square = 0.8F}},
    [PLATE_HELD] =
        {{.radius = 0.49F, .finish = FINISH_FLAT, .ink = INK_BLACK, .square = 0.8F},
         {.radius = 0.47F, .ink = INK_STEEL, .square = 0.8F, .hollow = 0.1F, .dashes = 12}},
    [PLATE_TIMED] = {{.radius = 0.6F, .ink = INK_BRASS, .bevel = 0.05F},
                     {.radius = 0.54F, .finish = FINISH_FLAT, .ink = INK_BLACK},
                     {.radius = 0.52F,
                      .finish = FINISH_FLAT,
                      .ink = INK_WHITE,
                      .hollow = 0.11F,
                      .dashes = 12,
                      .fade = 0.3F}},
};

static void paint_plate(DrawContext *scene, const Thing *plate, Stamp stamp) {
    PlateMode mode = plate_mode(plate);
    float height = TREAD_HEIGHT * (1 - plate->extent);
    float square = mode == PLATE_TIMED ? 0 : 0.75F;
    const ModelShape tread[] = {{.radius = 0.37F,
                                 .ink = INK_BRASS,
                                 .square = square,
                                 .bevel = 0.05F,
                                 .height = height,
                                 .shadow = height},
                                {.radius = 0.32F,
                                 .finish = FINISH_MATTE,
                                 .ink = INK_IRON,
                                 .square = square,
                                 .bevel = 0.02F,
                                 .z = height},
                                {0}};
    paint_trail(scene, plate);
    stamp.angle = 0;
    paint(scene, BEDS[mode], &stamp);
    paint_time_left(scene, plate, stamp);
    paint(scene, tread, &stamp);
    stamp.at = vec2_move(stamp.at, scene_rise(scene, stamp.at), height);
    paint_emblem(scene, plate, stamp, plate->sending);
}

const ThingLook PLATE_LOOK = {{[PASS_FLOOR] = paint_plate}, TRAIL_REACH};

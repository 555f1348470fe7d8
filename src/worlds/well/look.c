#include "worlds/well/look.h"

#include "base/trig.h"
#include "view/paint.h"
#include "view/terrain.h"
#include "worlds/well/well.h"

#define LOOK_BELOW 3.6F   // Tiles from the ball to the middle of the screen, at rest.
#define LEAD_SHARE 0.8F   // Of the camera's usual lead, and only downward.
#define WINDOW_ASIDE 2.5F // Tiles, from the plumb line.
#define PIP_ORBIT 0.68F   // Tiles.
#define PIP_ARC 2.5F      // Radians, over which the shots that are left are spread.

enum { WINDOW_ROWS = 7, DARKENING_PER_TILE = 34 };

// One for each shaft, and then round again.
static const Palette SHAFTS[] = {
    {.material = "brick",
     .floor = 0x16303C,
     .wall = 0x6E97A0,
     .trim = 0xE0B468,
     .accent = 0x6FE8FF,
     .lamp = 0xBFF0FF,
     .deep = 0x020A10,
     .gloom = 0.22F},
    {.material = "brick",
     .floor = 0x1E2640,
     .wall = 0x7F8AB0,
     .trim = 0xD8B484,
     .accent = 0x9CB8FF,
     .lamp = 0xD4DEFF,
     .deep = 0x050614,
     .gloom = 0.24F},
    {.material = "brick",
     .floor = 0x29242A,
     .wall = 0xA08C70,
     .trim = 0xF0CC78,
     .accent = 0xFFC060,
     .lamp = 0xFFE0B0,
     .deep = 0x0A0504,
     .gloom = 0.26F},
};

static const Palette *palette(const Stage *stage) {
    return &SHAFTS[int_min(stage->tally.done, stage->tally.total - 1) % COUNT_OF(SHAFTS)];
}

// Well below the ball, until it comes to rest just over the exit.
static Vec2 focus(const Stage *stage, Vec2 lead) {
    Vec2 to_exit = place_between(stage->ball.mover.place,
                                 (Place){well_lantern(stage->tally.total), {0.5F, -1}});
    return vec2(to_exit.x, float_min(LOOK_BELOW + LEAD_SHARE * float_max(lead.y, 0), to_exit.y));
}

// On a wide screen the rock fades away from the shaft.
static void cells(const Stage *stage, Tile first, int count, Cell *row) {
    terrain_flat_cells(stage, first, count, row);
    for (Cell *cell = row; cell < row + count; cell++) {
        int outside = int_max(int_abs(cell->tile.x - WELL_WIDTH / 2) - WELL_WIDTH / 2 - 1, 0);
        cell->light = (uint8_t)int_max(255 - outside * DARKENING_PER_TILE, 40);
    }
}

static Vec2 on_screen(const DrawContext *scene, Vec2 at) {
    return scene_place(scene, (Place){.offset = at});
}

// The back wall: a plumb line that counts off the depth, and here and there a lit window.
static void paint_floor(DrawContext *scene) {
    static const ModelShape LINE[] = {
        {.radius = 0.01F,
         .finish = FINISH_FLAT,
         .ink = INK_TRIM,
         .length = 0.49F,
         .fade = 0.66F,
         .turn = 0.25F},
        {.radius = 0.01F, .finish = FINISH_FLAT, .ink = INK_TRIM, .length = 0.08F, .fade = 0.66F},
        {0}};
    static const ModelShape WINDOW[] = {
        {.radius = 0.48F,
         .finish = FINISH_MATTE,
         .ink = INK_FLOOR,
         .length = 0.68F,
         .bevel = 0.12F},
        {.radius = 0.35F, .finish = FINISH_FLAT, .ink = INK_ACCENT, .length = 0.68F, .fade = 0.86F},
        {.radius = 0.35F,
         .finish = FINISH_GLOW,
         .ink = INK_ACCENT,
         .x = -0.16F,
         .length = 0.52F,
         .fade = 0.72F},
        {.radius = 0.03F, .finish = FINISH_FLAT, .ink = INK_FLOOR, .length = 1},
        {.radius = 0.03F,
         .finish = FINISH_FLAT,
         .ink = INK_FLOOR,
         .x = -0.48F,
         .length = 0.33F,
         .turn = 0.25F},
        {.radius = 0.03F,
         .finish = FINISH_FLAT,
         .ink = INK_FLOOR,
         .x = 0.1F,
         .length = 0.33F,
         .turn = 0.25F},
        {.radius = 0.23F,
         .finish = FINISH_MATTE,
         .ink = INK_FLOOR,
         .x = 0.94F,
         .length = 0.34F,
         .square = 0.85F,
         .bevel = 0.07F,
         .turn = 0.25F},
        {.radius = 0.85F, .finish = FINISH_GLOW, .ink = INK_ACCENT, .length = 0.7F, .fade = 0.84F},
        {0},
    };
    for (int y = scene->tiles.y; y < scene->tiles.y + scene->tiles.height; y++) {
        Vec2 at = on_screen(scene, vec2(WELL_WIDTH / 2.0F, (float)y));
        paint_at(scene, LINE, at, 0);
        at.x += y / WINDOW_ROWS & 1 ? WINDOW_ASIDE : -WINDOW_ASIDE;
        if (y % WINDOW_ROWS == 0) paint_at(scene, WINDOW, at, PI / 2);
    }
}

// The shots that are left stand in an arc over the ball, where the eye already is.
static void paint_pips(DrawContext *scene) {
    static const ModelShape PIP[] = {
        {.radius = 0.07F, .finish = FINISH_FLAT, .ink = INK_BLACK, .length = 0.04F, .fade = 0.3F},
        {.radius = 0.05F, .finish = FINISH_FLAT, .length = 0.04F},
        {0}};
    const Tally *tally = &scene->stage->tally;
    for (int i = 0; i < tally->shots_max; i++) {
        float angle = PIP_ARC * ((float)i / (float)(tally->shots_max - 1) - 0.5F) - PI / 2;
        paint(scene, PIP,
              &(Stamp){vec2_move(scene->ball, trig_direction(angle), PIP_ORBIT), angle,
                       .ink = i < tally->shots ? INK_FLAME : INK_IRON});
    }
}

static void paint_movers(DrawContext *scene) {
    static const ModelShape AURA[] = {
        {.radius = 1.3F, .finish = FINISH_GLOW, .fade = 0.45F},
        {.radius = 0.52F, .finish = FINISH_LIGHT, .hollow = 0.06F, .dashes = 3, .spin = 1.43F},
        {0}};
    const Stage *stage = scene->stage;
    if (stage->outcome != OUTCOME_PLAYING) return;
    // A combo that will pay sets the ball alight, and one that will heal turns the flames green.
    if (stage->tally.combo >= WELL_PAYING_COMBO) {
        paint(scene, AURA,
              &(Stamp){scene->ball, .grow = 0.08F * scene_wave(scene, 14, 0),
                       .ink = stage->tally.combo >= WELL_HEALING_COMBO ? INK_JADE : INK_FLAME});
    }
    paint_pips(scene);
}

const Look WELL_LOOK = {.palette = palette,
                        .span = {WELL_WIDTH + 0.7F, 16},
                        .focus = focus,
                        .side_on = true,
                        .cells = cells,
                        .paint_floor = paint_floor,
                        .paint_movers = paint_movers};

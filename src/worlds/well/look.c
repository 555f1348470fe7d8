#include "worlds/well/look.h"

#include "base/trig.h"
#include "view/terrain.h"
#include "worlds/well/look_foes.h"
#include "worlds/well/well.h"

#define LOOK_BELOW 3.6F   // Tiles from the ball to the middle of the screen, at rest.
#define LEAD_SHARE 0.8F   // Of the camera's usual lead, and only downward.
#define WINDOW_ASIDE 2.5F // Tiles, from the plumb line.
#define PIP_ORBIT 0.68F   // Tiles.
#define PIP_ARC 2.5F      // Radians, over which the shots that are left are spread.

enum { WINDOW_ROWS = 7, FLASH_TICKS = 4, DARKENING_PER_TILE = 34 };

// One for each shaft, and then round again.
static const Palette SHAFTS[] = {
    {0x16303C, 0x6E97A0, 0xE0B468, 0x6FE8FF, 0xBFF0FF, 0x020A10, .courses = 100, .gloom = 22},
    {0x1E2640, 0x7F8AB0, 0xD8B484, 0x9CB8FF, 0xD4DEFF, 0x050614, .courses = 100, .gloom = 24},
    {0x29242A, 0xA08C70, 0xF0CC78, 0xFFC060, 0xFFE0B0, 0x0A0504, .courses = 100, .gilt = 60,
     .gloom = 26},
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
        {1, FINISH_FLAT, INK_TRIM, .length = 49, .fade = 66, .turn = 6},
        {1, FINISH_FLAT, INK_TRIM, .length = 8, .fade = 66},
        {0}};
    static const ModelShape WINDOW[] = {
        {48, FINISH_MATTE, INK_FLOOR, .length = 68, .bevel = 12},
        {35, FINISH_FLAT, INK_ACCENT, .length = 68, .fade = 86},
        {35, FINISH_GLOW, INK_ACCENT, .x = -16, .length = 52, .fade = 72},
        {3, FINISH_FLAT, INK_FLOOR, .length = 100},
        {3, FINISH_FLAT, INK_FLOOR, .x = -48, .length = 33, .turn = 6},
        {3, FINISH_FLAT, INK_FLOOR, .x = 10, .length = 33, .turn = 6},
        {23, FINISH_MATTE, INK_FLOOR, .x = 94, .length = 34, .square = 85, .bevel = 7, .turn = 6},
        {85, FINISH_GLOW, INK_ACCENT, .length = 70, .fade = 84},
        {0},
    };
    for (int y = scene->tiles.y; y < scene->tiles.y + scene->tiles.height; y++) {
        Vec2 at = on_screen(scene, vec2(WELL_WIDTH / 2.0F, (float)y));
        paint_at(scene, LINE, at, 0);
        at.x += y / WINDOW_ROWS & 1 ? WINDOW_ASIDE : -WINDOW_ASIDE;
        if (y % WINDOW_ROWS == 0) paint_at(scene, WINDOW, at, PI / 2);
    }
}

static void paint_shot(DrawContext *scene, const Shot *shot, float lag) {
    static const ModelShape BOLT[] = {
        {60, FINISH_GLOW, INK_FLAME, .x = -20, .length = 40, .fade = 30},
        {24, FINISH_FLAT, INK_FLAME, SPRITE_BLADE, -24, .length = 36, .turn = 12},
        {17, FINISH_FLAT, INK_FLAME, .x = 22},
        {11, FINISH_FLAT, INK_WHITE, .x = 12, .length = 12},
        {0},
    };
    static const ModelShape SPLASH[] = {{90, FINISH_GLOW, INK_FLAME},
                                        {45, FINISH_LIGHT, INK_WHITE, SPRITE_SPARKLE, .length = 25},
                                        {0}};
    // Each shrinks away over its last few ticks.
    Stamp stamp = {on_screen(scene, shot->at),
                   .grow = float_min((float)shot->ticks / WELL_SPLASH_TICKS - 1, 0)};
    stamp.at.y += shot->struck ? -0.2F : WELL_SHOT_SPEED * lag;
    stamp.angle = shot->struck ? 0 : PI / 2;
    paint(scene, shot->struck ? SPLASH : BOLT, &stamp);
}

// The shots that are left stand in an arc over the ball, where the eye already is.
static void paint_pips(DrawContext *scene) {
    static const ModelShape PIP[] = {
        {7, FINISH_FLAT, INK_BLACK, .length = 4, .fade = 30}, {5, FINISH_FLAT, .length = 4}, {0}};
    const Tally *tally = &scene->stage->tally;
    for (int i = 0; i < tally->shots_max; i++) {
        float angle = PIP_ARC * ((float)i / (float)(tally->shots_max - 1) - 0.5F) - PI / 2;
        paint(scene, PIP,
              &(Stamp){vec2_move(scene->ball, trig_direction(angle), PIP_ORBIT), angle,
                       .ink = i < tally->shots ? INK_FLAME : INK_IRON});
    }
}

static void paint_movers(DrawContext *scene) {
    static const ModelShape MUZZLE_FLASH[] = {
        {130, FINISH_GLOW, INK_FLAME, .y = 55, .fade = 35},
        {62, FINISH_LIGHT, INK_WHITE, SPRITE_SPARKLE, .y = 58},
        {0},
    };
    static const ModelShape AURA[] = {{130, FINISH_GLOW, .fade = 45},
                                      {52, FINISH_LIGHT, .hollow = 6, .dashes = 3, .spin = 90},
                                      {0}};
    const Stage *stage = scene->stage;
    const Well *well = stage->state;
    bool playing = stage->outcome == OUTCOME_PLAYING;
    float lag = playing ? (scene->alpha - 1) * TICK_SECONDS : 0;
    for (const Foe *foe = well->near; foe < well->near_end; foe++) {
        Vec2 at = on_screen(scene, vec2_move(foe->at, foe->velocity, lag));
        if (foe->health + foe->flinch_ticks > 0 && scene_shows(scene, at, 1))
            well_paint_foe(scene, foe, at);
    }
    if (!playing) return;
    for (const Shot *shot = well->shots; shot < well->shots + WELL_MAX_SHOTS; shot++) {
        if (shot->ticks > 0) paint_shot(scene, shot, lag);
        if (shot->ticks > WELL_SHOT_TICKS - FLASH_TICKS)
            paint_at(scene, MUZZLE_FLASH, scene->ball, 0);
    }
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

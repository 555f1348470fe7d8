#include "base/trig.h"
#include "things/shot.h"
#include "view/thing_look.h"

#define MUZZLE_REACH 1.9F // Tiles. The muzzle flashes until the shot is this far from the ball.

// clang-format off
static const ModelShape BOLT[] = {
    {.radius = 0.6F, .finish = FINISH_GLOW, .ink = INK_FLAME, .x = -0.2F, .length = 0.4F, .fade = 0.3F},
    {.radius = 0.24F, .finish = FINISH_FLAT, .ink = INK_FLAME, .sprite = SPRITE_BLADE, .x = -0.24F, .length = 0.36F, .turn = 0.5F},
    {.radius = 0.17F, .finish = FINISH_FLAT, .ink = INK_FLAME, .x = 0.22F},
    {.radius = 0.11F, .finish = FINISH_FLAT, .ink = INK_WHITE, .x = 0.12F, .length = 0.12F},
    {0}};
static const ModelShape PELLET[] = {
    {.radius = 0.3F, .finish = FINISH_GLOW, .ink = INK_GOLD, .x = -0.25F, .length = 0.35F, .fade = 0.3F},
    {.radius = 0.12F, .finish = FINISH_ENAMEL, .ink = INK_WHITE},
    {0}};
static const ModelShape NEEDLE[] = {
    {.radius = 0.4F, .finish = FINISH_GLOW, .ink = INK_SKY, .x = -0.9F, .length = 1.2F, .fade = 0.1F},
    {.radius = 0.13F, .finish = FINISH_FLAT, .ink = INK_SKY, .x = -0.8F, .length = 1},
    {.radius = 0.06F, .finish = FINISH_FLAT, .ink = INK_WHITE, .x = -0.6F, .length = 0.9F},
    {0}};
static const ModelShape PUFF[] = {
    {.radius = 0.8F, .finish = FINISH_GLOW, .ink = INK_WHITE, .fade = 0.45F},
    {.radius = 0.5F, .finish = FINISH_LIGHT, .ink = INK_JADE, .sprite = SPRITE_SPIRAL, .fade = 0.3F, .spin = 2},
    {0}};
static const ModelShape BIT[] = {
    {.radius = 0.8F, .finish = FINISH_GLOW, .ink = INK_VIOLET, .x = -0.6F, .length = 0.6F, .fade = 0.3F},
    {.radius = 0.5F, .finish = FINISH_FACETS, .ink = INK_STEEL, .sprite = SPRITE_BLADE, .length = 0.1F},
    {.radius = 0.3F, .finish = FINISH_LIGHT, .ink = INK_WHITE, .sprite = SPRITE_SPARKLE, .x = 0.5F, .spin = 5},
    {0}};
static const ModelShape SHELL[] = {
    {.radius = 0.5F, .finish = FINISH_GLOW, .ink = INK_FLAME, .x = -0.5F, .length = 0.4F},
    {.radius = 0.27F, .ink = INK_IRON, .length = 0.08F},
    {.radius = 0.27F, .ink = INK_BRASS, .length = -0.21F, .square = 1},
    {0}};

static const ModelShape SPLASH[] = {
    {.radius = 0.9F, .finish = FINISH_GLOW, .ink = INK_FLAME},
    {.radius = 0.45F, .finish = FINISH_LIGHT, .ink = INK_WHITE, .sprite = SPRITE_SPARKLE, .length = 0.25F},
    {0}};
static const ModelShape MUZZLE_FLASH[] = {
    {.radius = 1.3F, .finish = FINISH_GLOW, .ink = INK_FLAME, .y = 0.55F, .fade = 0.35F},
    {.radius = 0.62F, .finish = FINISH_LIGHT, .ink = INK_WHITE, .sprite = SPRITE_SPARKLE, .y = 0.58F},
    {0}};
// clang-format on

static const ModelShape *const MODELS[] = {[AMMO_BOLT] = BOLT,     [AMMO_PELLET] = PELLET,
                                           [AMMO_NEEDLE] = NEEDLE, [AMMO_PUFF] = PUFF,
                                           [AMMO_BIT] = BIT,       [AMMO_SHELL] = SHELL};

static void paint_shot(DrawContext *scene, const Thing *shot, Stamp stamp) {
    if (scene->stage->outcome != OUTCOME_PLAYING) return;
    const ModelShape *model = MODELS[shot->def.options[SHOT_AMMO]];
    bool struck = shot->phase == SHOT_STRUCK;
    bool fresh = vec2_length(place_between(shot->def.at, shot->mover.place)) < MUZZLE_REACH;
    if (fresh && !struck && model != PUFF) paint_at(scene, MUZZLE_FLASH, scene->ball, 0);

    // Each shrinks away over its last few ticks.
    stamp.grow = float_min((float)shot->ticks / SHOT_SPLASH_TICKS - 1, 0);
    stamp.angle = shot->angle;
    stamp.bright = true;
    if (struck) {
        stamp.at = vec2_move(stamp.at, trig_direction(shot->angle), -0.2F);
        stamp.angle -= PI / 2;
    }
    paint(scene, struck ? SPLASH : model, &stamp);
}

const ThingLook SHOT_LOOK = {{[PASS_STANDING] = paint_shot}};

#include "base/trig.h"
#include "things/guardians/guardian_look.h"
#include "things/guardians/strike.h"

#define FALL_HEIGHT 3.0F  // Tiles.
#define FALLING_FROM 0.6F // The share of the warning after which what falls is in sight.

// clang-format off
static const ModelShape SLAG[] = {
    {.radius = 0.62F, .finish = FINISH_FLAT, .ink = INK_HARM, .sprite = SPRITE_BURR, .spin = 0.8F},
    {.radius = 0.42F, .finish = FINISH_ENAMEL, .ink = INK_FLAME, .shadow = 0.3F},
    {0}};
static const ModelShape ICICLE[] = {
    {.radius = 0.7F, .finish = FINISH_FACETS, .ink = INK_HARM, .sprite = SPRITE_BURR, .shadow = 0.3F},
    {.radius = 0.6F, .finish = FINISH_FACETS, .ink = INK_WHITE, .sprite = SPRITE_SPARKLE},
    {0}};
static const ModelShape FROTH[] = {
    {.radius = 0.13F, .finish = FINISH_LIGHT, .ink = INK_WHITE, .x = 0.5F, .hollow = 0.04F}, {0}};
static const ModelShape SPLASH[] = {
    {.radius = 0.16F, .finish = FINISH_FACETS, .sprite = SPRITE_BLADE, .x = 0.7F, .length = 0.2F}, {0}};
// clang-format on

static float radius_of(const Thing *strike) {
    return ((const Strike *)strike->state)->radius;
}

static void paint_warning(DrawContext *scene, const Thing *strike, Stamp stamp) {
    if (strike->extent < 1) paint_target(scene, stamp.at, radius_of(strike), strike->extent);
}

static void paint_blow(DrawContext *scene, const Thing *strike, Stamp stamp) {
    static const Ink INKS[] = {INK_WALL, INK_SKY, INK_FLAME, INK_WHITE};
    // A guardian would hide the circle that it is about to land on.
    if (strike->phase == STRIKE_BODY) paint_warning(scene, strike, stamp);
    stamp.bright = true;
    if (strike->extent == 1) {
        float gone = (float)(strike->ticks - STRIKE_WARNING_TICKS) / STRIKE_LINGER_TICKS;
        stamp.ink = INKS[strike->phase];
        stamp.grow = radius_of(strike) * (0.5F + sqrtf(gone)) - 1;
        stamp.fade = gone * gone;
        paint_glow(scene, stamp.at, 2 * radius_of(strike), stamp.ink, 1 - gone);
        paint_round(scene, SPLASH, stamp, 10);
    } else if (strike->phase == STRIKE_GEYSER) {
        stamp.grow = strike->extent - 0.4F;
        stamp.angle = 5 * strike->extent;
        paint_round(scene, FROTH, stamp, 7);
    } else if (strike->phase != STRIKE_BODY && strike->extent > FALLING_FROM) {
        float left = (1 - strike->extent) / (1 - FALLING_FROM);
        stamp.at.y -= FALL_HEIGHT * left;
        stamp.lift = left;
        stamp.fade = left * left;
        paint(scene, strike->phase == STRIKE_SLAG ? SLAG : ICICLE, &stamp);
    }
}

const ThingLook STRIKE_LOOK = {{[PASS_FLOOR] = paint_warning, [PASS_STANDING] = paint_blow}, 4};

// The foes that keep to a round.
#include "base/trig.h"
#include "things/foes/foe.h"

#define SNAIL_RANGE 2.5F     // Tiles from home.
#define RICOCHET_SPEED 8.0F  // Tiles a second.
#define PUFFER_SWELLING 0.4F // Tiles.

enum { RICOCHET_TICKS = 30 }; // From one to the next, at least.
enum { PUFFER_CALM_TICKS = 60, PUFFER_SWELL_TICKS = 18, PUFFER_PERIOD = 150 };

// It turns back at whatever is in its way.
static void patrol(Stage *stage, Thing *thing, bool at_end, Guard guard, float radius) {
    Vec2 *velocity = foe_velocity(thing);
    if (at_end || foe_finds_solid(stage, thing, foe_nose(*velocity)))
        *velocity = vec2_scale(*velocity, -1);
    foe_advance(stage, thing, guard, radius);
}

static void drift(Stage *stage, Thing *jelly) {
    patrol(stage, jelly, false, GUARD_NONE, FOE_RADIUS);
}

static void bristle(Stage *stage, Thing *urchin) {
    patrol(stage, urchin, false, GUARD_SPINES, FOE_RADIUS);
}

// From end to end of its ledge, if it is on one.
static void crawl(Stage *stage, Thing *beetle) {
    const Vec2 down = {0, 1};
    Vec2 ahead = vec2_add(foe_nose(*foe_velocity(beetle)), down);
    bool at_edge = foe_finds_solid(stage, beetle, down) && !foe_finds_solid(stage, beetle, ahead);
    patrol(stage, beetle, at_edge, GUARD_JAWS, FOE_RADIUS);
}

static void paddle(Stage *stage, Thing *tortoise) {
    tortoise->armoured = true;
    if (tortoise->ticks > 0) tortoise->ticks--;
    patrol(stage, tortoise, false, GUARD_JAWS, FOE_RADIUS);
}

// Its shell sends a shot back where it came from.
static void ricochet(Stage *stage, Thing *tortoise, Mover *shot, float impact) {
    (void)shot, (void)impact;
    if (tortoise->ticks > 0) return;
    tortoise->ticks = RICOCHET_TICKS;
    Vec2 back = foe_to_ball(stage, tortoise);
    foe_throw_dart(stage, tortoise, trig_atan2(back.y, back.x), RICOCHET_SPEED);
}

// Up and down the wall that it has its back to.
static void climb(Stage *stage, Thing *snail) {
    Vec2 *velocity = foe_velocity(snail);
    if (velocity->x != 0) *velocity = vec2(0, velocity->x);
    float strayed = place_between(snail->def.at, snail->mover.place).y;
    snail->armoured = true;
    patrol(stage, snail, fabsf(strayed) > SNAIL_RANGE && strayed * velocity->y > 0, GUARD_SPINES,
           FOE_RADIUS);
}

// It hurts only while its spines are right out, and then shots glance off it.
static void breathe(Stage *stage, Thing *puffer) {
    puffer->ticks = (puffer->ticks + 1) % PUFFER_PERIOD;
    int swollen = int_min(puffer->ticks - PUFFER_CALM_TICKS, PUFFER_PERIOD - puffer->ticks);
    if (puffer->ticks == PUFFER_CALM_TICKS) thing_cue(stage, puffer, CUE_WARN, 0);
    puffer->extent = float_clamp((float)swollen / PUFFER_SWELL_TICKS, 0, 1);
    puffer->armoured = puffer->extent == 1;
    patrol(stage, puffer, false, puffer->armoured ? GUARD_SPINES : GUARD_NONE,
           FOE_RADIUS + PUFFER_SWELLING * puffer->extent);
}

const ThingKind JELLY = {.name = "jelly", FOE_KIND, .health = 1, .after_physics = drift};
const ThingKind BEETLE = {.name = "beetle", FOE_KIND, .health = 1, .after_physics = crawl};
const ThingKind URCHIN = {.name = "urchin", FOE_KIND, .health = 2, .after_physics = bristle};
const ThingKind TORTOISE = {
    .name = "tortoise", SIDE_ON_FOE_KIND, .health = 1, .after_physics = paddle, .touch = ricochet};
const ThingKind SNAIL = {.name = "snail", SIDE_ON_FOE_KIND, .health = 2, .after_physics = climb};
const ThingKind PUFFER = {
    .name = "puffer", SIDE_ON_FOE_KIND, .health = 1, .after_physics = breathe};

#include "view/effects.h"

#include <string.h>

#include "base/trig.h"
#include "view/things.h"

#define SHAKE_KEPT 0.84F // Each tick.
#define ALARM_KEPT 0.92F
#define HARDEST_KNOCK 13.0F // Tiles a second. Softer ones make less of a show.
#define GOLDEN_ANGLE 2.4F   // Steps of it never bunch up.
#define SKID_SPEED 2.5F     // Tiles a second, from which the brake throws sparks.

typedef enum {
    MOTION_FLY,    // Out along its heading, slowing and shrinking.
    MOTION_TUMBLE, // The same, and spinning.
    MOTION_GATHER, // In from a distance.
    MOTION_SPREAD, // It stays, and swells as it fades.
    MOTION_THROB,  // It stays, and settles from swollen and white.
    MOTION_FETCH,  // Into the ball.
} Motion;

struct Burst {
    const ModelShape *model;
    Motion motion;
    Ink ink;
    int count;     // The default is one.
    float reach;   // Tiles that it travels or spreads.
    float seconds; // That it lasts.
};

typedef struct {
    float shake; // Tiles.
    Burst bursts[3];
} EventEffect;

static const ModelShape SPARK[] = {
    {.radius = 0.13F, .finish = FINISH_FLAT, .sprite = SPRITE_SPARKLE, .length = 0.34F}, {0}};
static const ModelShape STAR[] = {
    {.radius = 0.3F, .finish = FINISH_LIGHT, .sprite = SPRITE_SPARKLE}, {0}};
static const ModelShape CHIP[] = {
    {.radius = 0.2F, .finish = FINISH_FACETS, .sprite = SPRITE_BLADE, .length = 0.06F}, {0}};
static const ModelShape COG[] = {{.radius = 0.32F, .hollow = 0.14F, .bevel = 0.03F, .dashes = 8},
                                 {.radius = 0.23F, .hollow = 0.14F},
                                 {0}};
static const ModelShape HEART[] = {
    {.radius = 0.38F, .finish = FINISH_ENAMEL, .sprite = SPRITE_HEART, .bevel = 0.12F}, {0}};
static const ModelShape RING[] = {
    {.radius = 0.3F, .finish = FINISH_GLOW, .hollow = 0.7F, .bevel = 0.38F, .fade = 0.35F},
    {.radius = 0.05F, .finish = FINISH_LIGHT, .hollow = 0.05F},
    {0}};
static const ModelShape HALO[] = {
    {.radius = 0.1F, .finish = FINISH_LIGHT, .hollow = 0.2F, .dashes = 72, .fade = 0.2F},
    {.radius = 0.18F, .finish = FINISH_LIGHT, .hollow = 0.04F},
    {0}};
static const ModelShape FLASH[] = {{.radius = 0.7F, .finish = FINISH_GLOW}, {0}};
static const ModelShape DUST[] = {{.radius = 0.38F, .finish = FINISH_GLOW, .fade = 0.55F}, {0}};

// clang-format off
static const EventEffect EVENT_EFFECTS[EVENT_KIND_COUNT] = {
    [EVENT_KNOCK] = {.shake = 0.07F, .bursts = {
        {.model = SPARK, .motion = MOTION_FLY, .ink = INK_FLAME, .count = 8, .reach = 1.8F, .seconds = 0.27F},
        {.model = DUST, .motion = MOTION_FLY, .ink = INK_WALL, .count = 4, .reach = 0.8F, .seconds = 0.43F},
    }},
    [EVENT_BUMP] = {.shake = 0.08F, .bursts = {
        {.model = MODEL_BUMPER, .motion = MOTION_THROB, .seconds = 0.23F},
        {.model = RING, .motion = MOTION_SPREAD, .ink = INK_ACCENT, .reach = 1.4F, .seconds = 0.33F},
        {.model = SPARK, .motion = MOTION_FLY, .ink = INK_ACCENT, .count = 7, .reach = 2, .seconds = 0.3F},
    }},
    [EVENT_HURT] = {.shake = 0.24F, .bursts = {
        {.model = FLASH, .motion = MOTION_SPREAD, .ink = INK_HARM, .reach = 1.8F, .seconds = 0.3F},
        {.model = SPARK, .motion = MOTION_FLY, .ink = INK_HARM, .count = 14, .reach = 2.8F, .seconds = 0.4F},
        {.model = CHIP, .motion = MOTION_TUMBLE, .ink = INK_BRASS, .count = 4, .reach = 1.8F, .seconds = 0.5F},
    }},
    [EVENT_SHIELD] = {.shake = 0.12F, .bursts = {
        {.model = RING, .motion = MOTION_SPREAD, .ink = INK_SKY, .reach = 1.8F, .seconds = 0.37F},
        {.model = CHIP, .motion = MOTION_TUMBLE, .ink = INK_SKY, .count = 10, .reach = 2.2F, .seconds = 0.47F},
    }},
    [EVENT_DEATH] = {.shake = 0.36F, .bursts = {
        {.model = FLASH, .motion = MOTION_SPREAD, .ink = INK_FLAME, .reach = 3, .seconds = 0.4F},
        {.model = RING, .motion = MOTION_SPREAD, .ink = INK_HARM, .reach = 4.5F, .seconds = 0.57F},
        {.model = CHIP, .motion = MOTION_TUMBLE, .ink = INK_BALL, .count = 24, .reach = 3.6F, .seconds = 0.8F},
    }},
    [EVENT_ARRIVE] = {.bursts = {
        {.model = RING, .motion = MOTION_SPREAD, .ink = INK_BALL, .reach = 1.6F, .seconds = 0.5F},
    }},
    [EVENT_GOLD] = {.bursts = {
        {.model = MODEL_COIN, .motion = MOTION_FETCH, .seconds = 0.15F},
        {.model = RING, .motion = MOTION_SPREAD, .ink = INK_GOLD, .reach = 0.8F, .seconds = 0.27F},
        {.model = STAR, .motion = MOTION_TUMBLE, .ink = INK_GOLD, .count = 5, .reach = 1.5F, .seconds = 0.43F},
    }},
    [EVENT_BANK] = {.bursts = {
        {.model = MODEL_COIN, .motion = MOTION_GATHER, .count = 10, .reach = 2.6F, .seconds = 0.57F},
        {.model = HALO, .motion = MOTION_SPREAD, .ink = INK_GOLD, .reach = 2.6F, .seconds = 0.73F},
    }},
    [EVENT_LANTERN] = {.shake = 0.05F, .bursts = {
        {.model = FLASH, .motion = MOTION_SPREAD, .ink = INK_FLAME, .reach = 4.5F, .seconds = 0.73F},
        {.model = RING, .motion = MOTION_SPREAD, .ink = INK_FLAME, .reach = 6, .seconds = 0.83F},
        {.model = STAR, .motion = MOTION_TUMBLE, .ink = INK_FLAME, .count = 18, .reach = 3.8F, .seconds = 1},
    }},
    [EVENT_RECOVER] = {.bursts = {
        {.model = MODEL_COIN, .motion = MOTION_GATHER, .count = 14, .reach = 2.2F, .seconds = 0.5F},
        {.model = STAR, .motion = MOTION_TUMBLE, .ink = INK_GOLD, .count = 14, .reach = 3, .seconds = 0.73F},
    }},
    [EVENT_HEAL] = {.bursts = {
        {.model = HEART, .motion = MOTION_GATHER, .ink = INK_JADE, .count = 5, .reach = 2.2F, .seconds = 0.73F},
    }},
    [EVENT_NEW_ROOM] = {.bursts = {
        {.model = STAR, .motion = MOTION_TUMBLE, .ink = INK_TRIM, .count = 3, .reach = 1.4F, .seconds = 0.6F},
    }},
    [EVENT_RING] = {.bursts = {
        {.model = HALO, .motion = MOTION_SPREAD, .ink = INK_ACCENT, .reach = 7, .seconds = 1.17F},
        {.model = RING, .motion = MOTION_SPREAD, .ink = INK_ACCENT, .reach = 5.5F, .seconds = 1.17F},
    }},
    [EVENT_GATE_ENTER] = {.bursts = {
        {.model = SPARK, .motion = MOTION_GATHER, .ink = INK_WHITE, .count = 24, .reach = 4, .seconds = 0.53F},
        {.model = FLASH, .motion = MOTION_SPREAD, .ink = INK_SKY, .reach = 1.6F, .seconds = 0.6F},
    }},
    [EVENT_GATE_CLEAR] = {.shake = 0.08F, .bursts = {
        {.model = HALO, .motion = MOTION_SPREAD, .ink = INK_GOLD, .reach = 5, .seconds = 1},
        {.model = MODEL_COIN, .motion = MOTION_TUMBLE, .count = 12, .reach = 3.6F, .seconds = 0.93F},
        {.model = STAR, .motion = MOTION_TUMBLE, .ink = INK_WHITE, .count = 14, .reach = 4.8F, .seconds = 1},
    }},
    [EVENT_UPGRADE] = {.bursts = {
        {.model = STAR, .motion = MOTION_GATHER, .ink = INK_JADE, .count = 18, .reach = 3.4F, .seconds = 0.73F},
        {.model = HALO, .motion = MOTION_SPREAD, .ink = INK_JADE, .reach = 2.2F, .seconds = 0.83F},
    }},
    [EVENT_SEAL] = {.shake = 0.14F, .bursts = {
        {.model = HALO, .motion = MOTION_SPREAD, .ink = INK_GOLD, .reach = 7.5F, .seconds = 1.67F},
        {.model = STAR, .motion = MOTION_TUMBLE, .ink = INK_ACCENT, .count = 20, .reach = 7, .seconds = 1.67F},
    }},
    [EVENT_ENDING] = {.shake = 0.2F, .bursts = {
        {.model = FLASH, .motion = MOTION_SPREAD, .ink = INK_GOLD, .reach = 7, .seconds = 2},
        {.model = STAR, .motion = MOTION_TUMBLE, .ink = INK_GOLD, .count = 60, .reach = 11, .seconds = 3.33F},
    }},
    [EVENT_JUMP] = {.bursts = {
        {.model = DUST, .motion = MOTION_FLY, .ink = INK_WALL, .count = 5, .reach = 0.8F, .seconds = 0.33F},
    }},
    [EVENT_SHOT] = {.shake = 0.05F, .bursts = {
        {.model = FLASH, .motion = MOTION_SPREAD, .ink = INK_FLAME, .reach = 0.6F, .seconds = 0.13F},
        {.model = SPARK, .motion = MOTION_FLY, .ink = INK_FLAME, .count = 4, .reach = 1.4F, .seconds = 0.17F},
    }},
    [EVENT_RELOAD] = {.bursts = {
        {.model = RING, .motion = MOTION_SPREAD, .ink = INK_ACCENT, .reach = 0.9F, .seconds = 0.27F},
    }},
    [EVENT_STOMP] = {.shake = 0.12F, .bursts = {
        {.model = RING, .motion = MOTION_SPREAD, .ink = INK_WHITE, .reach = 1.3F, .seconds = 0.23F},
    }},
    [EVENT_KILL] = {.shake = 0.09F, .bursts = {
        {.model = FLASH, .motion = MOTION_SPREAD, .ink = INK_FLAME, .reach = 1, .seconds = 0.2F},
        {.model = CHIP, .motion = MOTION_TUMBLE, .ink = INK_STEEL, .count = 8, .reach = 2, .seconds = 0.47F},
        {.model = SPARK, .motion = MOTION_FLY, .ink = INK_FLAME, .count = 8, .reach = 2.4F, .seconds = 0.3F},
    }},
    [EVENT_BREAK] = {.shake = 0.07F, .bursts = {
        {.model = CHIP, .motion = MOTION_TUMBLE, .ink = INK_WALL, .count = 10, .reach = 2, .seconds = 0.5F},
        {.model = DUST, .motion = MOTION_FLY, .ink = INK_FLAME, .count = 5, .reach = 0.9F, .seconds = 0.4F},
    }},
    [EVENT_COMBO] = {.bursts = {
        {.model = HALO, .motion = MOTION_SPREAD, .ink = INK_GOLD, .reach = 2.6F, .seconds = 0.57F},
        {.model = MODEL_COIN, .motion = MOTION_GATHER, .count = 8, .reach = 2.6F, .seconds = 0.47F},
    }},
    [EVENT_CHECKPOINT] = {.bursts = {
        {.model = HALO, .motion = MOTION_SPREAD, .ink = INK_ACCENT, .reach = 3.4F, .seconds = 0.6F},
        {.model = STAR, .motion = MOTION_TUMBLE, .ink = INK_ACCENT, .count = 10, .reach = 2.8F, .seconds = 0.6F},
    }},
    [EVENT_KEY] = {.bursts = {
        {.model = MODEL_KEY, .motion = MOTION_FETCH, .seconds = 0.4F},
        {.model = HALO, .motion = MOTION_SPREAD, .ink = INK_GOLD, .reach = 4, .seconds = 0.83F},
        {.model = STAR, .motion = MOTION_TUMBLE, .ink = INK_GOLD, .count = 14, .reach = 3, .seconds = 0.83F},
    }},
    [EVENT_CHARM] = {.shake = 0.06F, .bursts = {
        {.model = RING, .motion = MOTION_SPREAD, .ink = INK_BRASS, .reach = 2.6F, .seconds = 0.45F},
        {.model = HALO, .motion = MOTION_SPREAD, .ink = INK_WHITE, .reach = 1.6F, .seconds = 0.6F},
    }},
    [EVENT_HUNT] = {.bursts = {
        {.model = SPARK, .motion = MOTION_GATHER, .ink = INK_HARM, .count = 16, .reach = 6, .seconds = 0.9F},
    }},
    [EVENT_ROBBED] = {.bursts = {
        {.model = MODEL_COIN, .motion = MOTION_TUMBLE, .count = 14, .reach = 4.5F, .seconds = 0.8F},
    }},
    [EVENT_GUARDIAN_WAKES] = {.shake = 0.4F, .bursts = {
        {.model = DUST, .motion = MOTION_FLY, .ink = INK_WALL, .count = 30, .reach = 7, .seconds = 1.6F},
    }},
    [EVENT_GUARDIAN_FALLS] = {.bursts = {
        {.model = CHIP, .motion = MOTION_TUMBLE, .ink = INK_BRASS, .count = 24, .reach = 5, .seconds = 1.1F},
    }},
    [EVENT_FEAT] = {.bursts = {
        {.model = STAR, .motion = MOTION_TUMBLE, .ink = INK_WHITE, .count = 10, .reach = 2.2F, .seconds = 0.9F},
    }},
    [EVENT_SOLVED] = {.bursts = {
        {.model = HALO, .motion = MOTION_SPREAD, .ink = INK_JADE, .reach = 4.5F, .seconds = 0.9F},
        {.model = STAR, .motion = MOTION_TUMBLE, .ink = INK_JADE, .count = 14, .reach = 3.4F, .seconds = 0.9F},
    }},
    [EVENT_WOUND] = {.shake = 0.3F, .bursts = {
        {.model = FLASH, .motion = MOTION_SPREAD, .ink = INK_FLAME, .reach = 3, .seconds = 0.45F},
        {.model = COG, .motion = MOTION_TUMBLE, .ink = INK_BRASS, .count = 14, .reach = 5, .seconds = 1.1F},
        {.model = SPARK, .motion = MOTION_FLY, .ink = INK_GOLD, .count = 22, .reach = 5.5F, .seconds = 0.55F},
    }},
    [EVENT_QUAKE] = {.shake = 0.28F, .bursts = {
        {.model = DUST, .motion = MOTION_FLY, .ink = INK_WALL, .count = 22, .reach = 3.4F, .seconds = 0.8F},
        {.model = CHIP, .motion = MOTION_TUMBLE, .ink = INK_WALL, .count = 12, .reach = 3, .seconds = 0.55F},
    }},
    [EVENT_WAKE] = {.shake = 0.04F, .bursts = {
        {.model = RING, .motion = MOTION_SPREAD, .ink = INK_HARM, .reach = 1.8F, .seconds = 0.5F},
    }},
    [EVENT_WIN] = {.shake = 0.08F, .bursts = {
        {.model = FLASH, .motion = MOTION_SPREAD, .ink = INK_GOLD, .reach = 3.5F, .seconds = 0.67F},
        {.model = HALO, .motion = MOTION_SPREAD, .ink = INK_GOLD, .reach = 5.5F, .seconds = 1},
        {.model = STAR, .motion = MOTION_TUMBLE, .ink = INK_GOLD, .count = 32, .reach = 6, .seconds = 1.33F},
    }},
};
// clang-format on

static const Burst SKID = {.model = SPARK,
                           .motion = MOTION_FLY,
                           .ink = INK_FLAME,
                           .count = 2,
                           .reach = 1.1F,
                           .seconds = 0.23F};

// clang-format off
static const Burst TRAILS[TRAIL_COUNT] = {
    [TRAIL_EMBERS] = {.model = SPARK, .motion = MOTION_FLY, .ink = INK_FLAME, .count = 2, .reach = 0.7F, .seconds = 0.6F},
    [TRAIL_FROST] = {.model = DUST, .motion = MOTION_FLY, .ink = INK_SKY, .count = 2, .reach = 0.5F, .seconds = 0.8F},
    [TRAIL_LEAVES] = {.model = CHIP, .motion = MOTION_TUMBLE, .ink = INK_LEAF, .reach = 0.7F, .seconds = 0.8F},
    [TRAIL_RINGS] = {.model = RING, .motion = MOTION_SPREAD, .ink = INK_VIOLET, .reach = 0.4F, .seconds = 0.5F},
    [TRAIL_STARS] = {.model = STAR, .motion = MOTION_TUMBLE, .ink = INK_WHITE, .reach = 0.6F, .seconds = 0.9F},
};
// clang-format on
enum { TRAIL_EVERY_TICKS = 4 };

static void emit(Effects *effects, const Burst *burst, Vec2 from, Vec2 direction, float strength) {
    int count = (int)((float)int_max(burst->count, 1) * strength + 0.4F);
    int ousted = int_max(effects->count + count - MAX_PARTICLES, 0);
    effects->count -= ousted;
    if (ousted > 0)
        memmove(effects->particles, effects->particles + ousted, effects->count * sizeof(Particle));
    float first = random_float(&effects->random, 0, TAU);
    for (int i = 0; i < count; i++) {
        // A direction bends the circle of headings into a fan.
        Vec2 heading = trig_direction(first + (float)i * GOLDEN_ANGLE);
        heading = vec2_unit(vec2_move(heading, direction, 0.9F));
        float share = count > 1 ? random_float(&effects->random, 0.35F, 1) : 1;
        effects->particles[effects->count++] =
            (Particle){burst,
                       from,
                       vec2_scale(heading, burst->reach * share),
                       0.4F + share * 0.6F,
                       0,
                       (int)(burst->seconds * TICKS_PER_SECOND * (0.5F + share / 2))};
    }
}

void effects_tick(Effects *effects, const Stage *stage) {
    const Mover *ball = &stage->ball.mover;
    effects->shake *= SHAKE_KEPT;
    effects->alarm *= ALARM_KEPT;
    int kept = 0;
    for (Particle *p = effects->particles; p < effects->particles + effects->count; p++) {
        p->from = vec2_sub(p->from, ball->moved);
        if (++p->age < p->life) effects->particles[kept++] = *p;
    }
    effects->count = kept;

    for (int i = 0; i < stage->events.count; i++) {
        const Event *event = &stage->events.list[i];
        const EventEffect *show = &EVENT_EFFECTS[event->kind];
        float strength =
            event->kind == EVENT_KNOCK ? float_min(event->amount / HARDEST_KNOCK, 1) : 1;
        for (int j = 0; j < COUNT_OF(show->bursts) && show->bursts[j].model; j++)
            emit(effects, &show->bursts[j], place_between(ball->place, event->at), event->direction,
                 strength);
        effects->shake = float_max(effects->shake, show->shake * strength * strength);
        if (event->kind == EVENT_HURT) effects->alarm = 1;
    }
    if (stage->ball.braking && vec2_length(ball->moved) > SKID_SPEED * TICK_SECONDS) {
        Vec2 back = vec2_scale(vec2_unit(ball->moved), -1);
        emit(effects, &SKID, vec2_scale(back, BALL_RADIUS), back, 1);
    }
    Trail trail = stage->setup.loadout.trail;
    if (trail != TRAIL_PLAIN && stage->tick % TRAIL_EVERY_TICKS == 0 &&
        vec2_length(ball->moved) > SKID_SPEED * TICK_SECONDS)
        emit(effects, &TRAILS[trail], vec2(0, 0), vec2(0, 0), 1);
}

static void paint_particle(const Particle *particle, DrawContext *scene) {
    float t = ((float)particle->age + scene->alpha) / (float)(particle->life + 1);
    float left = 1 - t;
    float eased = 1 - left * left * left;
    Vec2 travel = particle->travel;
    Stamp stamp = {vec2_add(scene->anchor, particle->from), .ink = particle->burst->ink};

    switch (particle->burst->motion) {
    case MOTION_TUMBLE:
        stamp.angle = travel.x * eased * 4;
        [[fallthrough]];
    case MOTION_FLY:
        stamp.at = vec2_move(stamp.at, travel, eased);
        stamp.angle += trig_atan2(travel.y, travel.x);
        stamp.grow = particle->size * (1 - t * t) - 1;
        stamp.flash = left * left * left * 0.35F;
        break;
    case MOTION_GATHER:
        stamp.at = vec2_move(scene->ball, travel, 1 - t * t);
        stamp.angle = particle->burst->model == SPARK ? trig_atan2(travel.y, travel.x) : 0;
        stamp.grow = -left * left * left;
        break;
    case MOTION_SPREAD:
        stamp.extend.x = stamp.extend.y = vec2_length(travel) * eased;
        stamp.fade = 1 - left * left;
        break;
    case MOTION_THROB:
        stamp.grow = 0.3F * left * left;
        stamp.flash = 0.8F * left;
        break;
    case MOTION_FETCH:
        stamp.at = vec2_lerp(stamp.at, scene->ball, t);
        stamp.flash = t / 2;
        break;
    }
    paint(scene, particle->burst->model, &stamp);
}

void effects_paint(const Effects *effects, DrawContext *scene) {
    for (int i = 0; i < effects->count; i++) paint_particle(&effects->particles[i], scene);
}

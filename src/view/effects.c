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
    uint8_t motion, ink, count;
    uint8_t reach; // Tenths of a tile: how far it travels or spreads.
    uint8_t life;  // Ticks.
};

typedef struct {
    Burst bursts[3];
    uint8_t shake; // Hundredths of a tile.
} EventEffect;

static const ModelShape SPARK[] = {{13, FINISH_FLAT, .sprite = SPRITE_SPARKLE, .length = 34}, {0}};
static const ModelShape STAR[] = {{30, FINISH_LIGHT, .sprite = SPRITE_SPARKLE}, {0}};
static const ModelShape CHIP[] = {{20, FINISH_FACETS, .sprite = SPRITE_BLADE, .length = 6}, {0}};
static const ModelShape HEART[] = {{38, FINISH_ENAMEL, .sprite = SPRITE_HEART, .bevel = 12}, {0}};
static const ModelShape RING[] = {
    {30, FINISH_GLOW, .hollow = 70, .bevel = 38, .fade = 35}, {5, FINISH_LIGHT, .hollow = 5}, {0}};
static const ModelShape HALO[] = {{10, FINISH_LIGHT, .hollow = 20, .dashes = 72, .fade = 20},
                                  {18, FINISH_LIGHT, .hollow = 4},
                                  {0}};
static const ModelShape FLASH[] = {{70, FINISH_GLOW}, {0}};
static const ModelShape DUST[] = {{38, FINISH_GLOW, .fade = 55}, {0}};

// clang-format off
static const EventEffect EVENT_EFFECTS[EVENT_KIND_COUNT] = {
    [EVENT_KNOCK] = {{{SPARK, MOTION_FLY, INK_FLAME, 8, 18, 16},
                      {DUST, MOTION_FLY, INK_WALL, 4, 8, 26}}, 7},
    [EVENT_BUMP] = {{{MODEL_BUMPER, MOTION_THROB, 0, 1, 0, 14},
                     {RING, MOTION_SPREAD, INK_ACCENT, 1, 14, 20},
                     {SPARK, MOTION_FLY, INK_ACCENT, 7, 20, 18}}, 8},
    [EVENT_HURT] = {{{FLASH, MOTION_SPREAD, INK_HARM, 1, 18, 18},
                     {SPARK, MOTION_FLY, INK_HARM, 14, 28, 24},
                     {CHIP, MOTION_TUMBLE, INK_BRASS, 4, 18, 30}}, 24},
    [EVENT_SHIELD] = {{{RING, MOTION_SPREAD, INK_SKY, 1, 18, 22},
                       {CHIP, MOTION_TUMBLE, INK_SKY, 10, 22, 28}}, 12},
    [EVENT_DEATH] = {{{FLASH, MOTION_SPREAD, INK_FLAME, 1, 30, 24},
                      {RING, MOTION_SPREAD, INK_HARM, 1, 45, 34},
                      {CHIP, MOTION_TUMBLE, INK_BALL, 24, 36, 48}}, 36},
    [EVENT_ARRIVE] = {{{RING, MOTION_SPREAD, INK_BALL, 1, 16, 30}}},
    [EVENT_GOLD] = {{{MODEL_COIN, MOTION_FETCH, 0, 1, 0, 9},
                     {RING, MOTION_SPREAD, INK_GOLD, 1, 8, 16},
                     {STAR, MOTION_TUMBLE, INK_GOLD, 5, 15, 26}}},
    [EVENT_BANK] = {{{MODEL_COIN, MOTION_GATHER, 0, 10, 26, 34},
                     {HALO, MOTION_SPREAD, INK_GOLD, 1, 26, 44}}},
    [EVENT_LANTERN] = {{{FLASH, MOTION_SPREAD, INK_FLAME, 1, 45, 44},
                        {RING, MOTION_SPREAD, INK_FLAME, 1, 60, 50},
                        {STAR, MOTION_TUMBLE, INK_FLAME, 18, 38, 60}}, 5},
    [EVENT_RECOVER] = {{{MODEL_COIN, MOTION_GATHER, 0, 14, 22, 30},
                        {STAR, MOTION_TUMBLE, INK_GOLD, 14, 30, 44}}},
    [EVENT_HEAL] = {{{HEART, MOTION_GATHER, INK_JADE, 5, 22, 44}}},
    [EVENT_NEW_ROOM] = {{{STAR, MOTION_TUMBLE, INK_TRIM, 3, 14, 36}}},
    [EVENT_RING] = {{{HALO, MOTION_SPREAD, INK_ACCENT, 1, 70, 70},
                     {RING, MOTION_SPREAD, INK_ACCENT, 1, 55, 70}}},
    [EVENT_GATE_ENTER] = {{{SPARK, MOTION_GATHER, INK_WHITE, 24, 40, 32},
                           {FLASH, MOTION_SPREAD, INK_SKY, 1, 16, 36}}},
    [EVENT_GATE_CLEAR] = {{{HALO, MOTION_SPREAD, INK_GOLD, 1, 50, 60},
                           {MODEL_COIN, MOTION_TUMBLE, 0, 12, 36, 56},
                           {STAR, MOTION_TUMBLE, INK_WHITE, 14, 48, 60}}, 8},
    [EVENT_UPGRADE] = {{{STAR, MOTION_GATHER, INK_JADE, 18, 34, 44},
                        {HALO, MOTION_SPREAD, INK_JADE, 1, 22, 50}}},
    [EVENT_SEAL] = {{{HALO, MOTION_SPREAD, INK_GOLD, 1, 75, 100},
                     {STAR, MOTION_TUMBLE, INK_ACCENT, 20, 70, 100}}, 14},
    [EVENT_ENDING] = {{{FLASH, MOTION_SPREAD, INK_GOLD, 1, 70, 120},
                       {STAR, MOTION_TUMBLE, INK_GOLD, 60, 110, 200}}, 20},
    [EVENT_JUMP] = {{{DUST, MOTION_FLY, INK_WALL, 5, 8, 20}}},
    [EVENT_SHOT] = {{{FLASH, MOTION_SPREAD, INK_FLAME, 1, 6, 8},
                     {SPARK, MOTION_FLY, INK_FLAME, 4, 14, 10}}, 5},
    [EVENT_RELOAD] = {{{RING, MOTION_SPREAD, INK_ACCENT, 1, 9, 16}}},
    [EVENT_STOMP] = {{{RING, MOTION_SPREAD, INK_WHITE, 1, 13, 14}}, 12},
    [EVENT_KILL] = {{{FLASH, MOTION_SPREAD, INK_FLAME, 1, 10, 12},
                     {CHIP, MOTION_TUMBLE, INK_STEEL, 8, 20, 28},
                     {SPARK, MOTION_FLY, INK_FLAME, 8, 24, 18}}, 9},
    [EVENT_BREAK] = {{{CHIP, MOTION_TUMBLE, INK_WALL, 10, 20, 30},
                      {DUST, MOTION_FLY, INK_FLAME, 5, 9, 24}}, 7},
    [EVENT_COMBO] = {{{HALO, MOTION_SPREAD, INK_GOLD, 1, 26, 34},
                      {MODEL_COIN, MOTION_GATHER, 0, 8, 26, 28}}},
    [EVENT_CHECKPOINT] = {{{HALO, MOTION_SPREAD, INK_ACCENT, 1, 34, 36},
                           {STAR, MOTION_TUMBLE, INK_ACCENT, 10, 28, 36}}},
    [EVENT_KEY] = {{{MODEL_KEY, MOTION_FETCH, 0, 1, 0, 24},
                    {HALO, MOTION_SPREAD, INK_GOLD, 1, 40, 50},
                    {STAR, MOTION_TUMBLE, INK_GOLD, 14, 30, 50}}},
    [EVENT_WAKE] = {{{RING, MOTION_SPREAD, INK_HARM, 1, 18, 30}}, 4},
    [EVENT_WIN] = {{{FLASH, MOTION_SPREAD, INK_GOLD, 1, 35, 40},
                    {HALO, MOTION_SPREAD, INK_GOLD, 1, 55, 60},
                    {STAR, MOTION_TUMBLE, INK_GOLD, 32, 60, 80}}, 8},
};
// clang-format on

static const Burst SKID = {SPARK, MOTION_FLY, INK_FLAME, 2, 11, 14};

static void emit(Effects *effects, const Burst *burst, Vec2 from, Vec2 direction, float strength) {
    int count = (int)((float)burst->count * strength + 0.4F);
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
                       vec2_scale(heading, (float)burst->reach * 0.1F * share),
                       0.4F + share * 0.6F,
                       0,
                       (int)((float)burst->life * (0.5F + share / 2))};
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
        for (int j = 0; j < COUNT_OF(show->bursts); j++)
            emit(effects, &show->bursts[j], place_between(ball->place, event->at), event->direction,
                 strength);
        effects->shake = float_max(effects->shake, (float)show->shake / 100 * strength * strength);
        if (event->kind == EVENT_HURT) effects->alarm = 1;
    }
    if (stage->ball.braking && vec2_length(ball->moved) > SKID_SPEED * TICK_SECONDS) {
        Vec2 back = vec2_scale(vec2_unit(ball->moved), -1);
        emit(effects, &SKID, vec2_scale(back, BALL_RADIUS), back, 1);
    }
}

static void paint_particle(const Particle *particle, DrawContext *scene) {
    float t = ((float)particle->age + scene->alpha) / (float)(particle->life + 1);
    float left = 1 - t;
    float eased = 1 - left * left * left;
    Vec2 travel = particle->travel;
    Stamp stamp = {vec2_add(scene->anchor, particle->from), .ink = particle->burst->ink};

    switch ((Motion)particle->burst->motion) {
    case MOTION_TUMBLE:
        stamp.angle = travel.x * eased * 4;
        __attribute__((fallthrough));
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

#include "view/ball_look.h"

#include <string.h>

#include "base/trig.h"

#define SQUASH_PER_SPEED 0.006F // Tiles for each tile a second of impact.
#define MOST_SQUASH 0.085F      // Tiles.
#define SQUASH_KEPT 0.76F       // Each tick.
#define PRESENCE_RATE 0.09F     // The share of the way that it grows or sinks each tick.
#define TRAIL_SPEED 6.0F        // Tiles a second, from which a trail shows.
#define ARROW_ORBIT 1.25F       // Tiles.
#define ARROW_RATE 0.15F        // The share of the way that it turns each tick.
#define GRIP_RATE 0.4F          // The share of the way that the claws close or open each tick.
#define CLAW_TRAVEL 0.35F       // Tiles.
#define CONTACT_HEIGHT 0.25F    // Tiles off the floor, at which the dark under the ball is gone.
#define SHADOW_HEIGHT 0.6F      // Of a ball on the floor, as a share of a wall's.
#define SHADOW_PER_LEAP 1.5F    // The same, for each tile that it leaps.
// The true rate would strobe at top speed, and seem to run backward.
#define FASTEST_ROLL 0.36F // Radians a tick.

static const ModelShape BALLS[BALL_KIND_COUNT][5] = {
    [BALL_BRASS] = {{.radius = 0.41F, .finish = FINISH_BALL}},
    [BALL_LEAD] = {{.radius = 0.41F, .finish = FINISH_BALL},
                   {.radius = 0.41F, .finish = FINISH_MATTE, .ink = INK_IRON, .fade = 0.42F},
                   {.radius = 0.42F, .finish = FINISH_LIGHT, .hollow = 0.025F, .fade = 0.45F}},
    [BALL_CORK] = {{.radius = 0.41F, .finish = FINISH_BALL},
                   {.radius = 0.41F, .finish = FINISH_MATTE, .ink = INK_WOOD, .fade = 0.3F},
                   {.radius = 0.41F, .finish = FINISH_MATTE, .fade = 0.7F}},
    [BALL_GLASS] =
        {{.radius = 0.41F, .finish = FINISH_BALL, .fade = 0.55F},
         {.radius = 0.41F, .finish = FINISH_LIGHT, .hollow = 0.04F, .fade = 0.15F},
         {.radius = 0.2F, .finish = FINISH_GLOW, .ink = INK_SKY, .x = 0.12F, .y = 0.14F},
         {.radius = 0.07F, .finish = FINISH_LIGHT, .ink = INK_WHITE, .x = -0.15F, .y = -0.16F}},
};
static const Ink POLISH_INKS[POLISH_COUNT] = {
    [POLISH_PLAIN] = INK_BALL, [POLISH_SILVER] = INK_STEEL, [POLISH_COPPER] = INK_FLAME,
    [POLISH_JADE] = INK_JADE,  [POLISH_COBALT] = INK_SKY,   [POLISH_AMETHYST] = INK_VIOLET,
    [POLISH_JET] = INK_IRON,
};
static const ModelShape UNDERNEATH[] = {
    {.radius = 0.56F, .finish = FINISH_SHADE, .ink = INK_BLACK, .bevel = 0.22F, .fade = 0.2F},
    {0},
};
static const ModelShape SHADOW[] = {{.radius = 0.58F,
                                     .finish = FINISH_SHADE,
                                     .ink = INK_BLACK,
                                     .length = 0.08F,
                                     .bevel = 0.34F,
                                     .fade = 0.25F,
                                     .turn = 0.14F},
                                    {0}};
static const ModelShape TRAIL[] = {
    {.radius = 0.4F, .finish = FINISH_GLOW, .ink = INK_BALL, .fade = 0.78F}, {0}};
static const ModelShape GAUGE[] = {{.radius = 0.66F, .finish = FINISH_LIGHT, .hollow = 0.07F}, {0}};
// The anchor is a collar on the floor, and four claws that face in from it.
static const ModelShape COLLAR[] = {
    {.radius = 0.56F, .finish = FINISH_METAL, .ink = INK_IRON, .hollow = 0.12F, .bevel = 0.05F},
    {0}};
static const ModelShape CLAW[] = {{.radius = 0.13F,
                                   .finish = FINISH_FACETS,
                                   .ink = INK_FLAME,
                                   .sprite = SPRITE_BLADE,
                                   .length = 0.04F,
                                   .shadow = 0.1F},
                                  {.radius = 0.1F,
                                   .finish = FINISH_METAL,
                                   .ink = INK_BRASS,
                                   .x = -0.15F,
                                   .length = -0.03F,
                                   .square = 0.6F,
                                   .bevel = 0.04F},
                                  {0}};
static const ModelShape SHIELD[] = {
    {.radius = 0.53F, .finish = FINISH_LIGHT, .ink = INK_SKY, .hollow = 0.03F, .fade = 0.25F},
    {.radius = 0.53F,
     .finish = FINISH_LIGHT,
     .ink = INK_SKY,
     .hollow = 0.08F,
     .dashes = 3,
     .fade = 0.55F,
     .spin = 0.32F},
    {0},
};
static const ModelShape GHOST[] = {
    {.radius = 0.4F, .finish = FINISH_ENAMEL, .ink = INK_SKY, .fade = 0.62F},
    {.radius = 0.4F, .finish = FINISH_LIGHT, .ink = INK_SKY, .hollow = 0.04F, .fade = 0.45F},
    {0},
};
static const ModelShape ARROW[] = {{.radius = 0.25F,
                                    .finish = FINISH_FACETS,
                                    .ink = INK_BALL,
                                    .sprite = SPRITE_ARROW,
                                    .shadow = 0.3F},
                                   {0}};

void ball_look_reset(BallLook *ball) {
    *ball = (BallLook){.axes = {{0.8F, 0.36F, 0.48F}, {-0.6F, 0.48F, 0.64F}}};
}

// Turns the axes as rolling by `moved` does: over the floor, or like a wheel if seen side on.
static void roll(float axes[2][4], Vec2 moved, bool side_on) {
    if (side_on) moved.y = 0;
    Vec2 way = vec2_unit(moved);
    Vec2 turn = trig_direction(float_min(vec2_length(moved) / BALL_RADIUS, FASTEST_ROLL));
    for (int i = 0; i < 2; i++) {
        float *axis = axes[i];
        float *up = side_on ? &axis[1] : &axis[2];
        float sign = side_on ? -1 : 1;
        float ahead = axis[0] * way.x + axis[1] * way.y;
        Vec2 turned = vec2_rotate(vec2(*up * sign, ahead), turn);
        axis[0] += way.x * (turned.y - ahead);
        axis[1] += way.y * (turned.y - ahead);
        *up = turned.x * sign;
    }
}

// Rounding would slowly bend the axes; this keeps them of unit length and square to each other.
static void straighten(float axes[2][4]) {
    for (int i = 0; i < 2; i++) {
        float *axis = axes[i];
        const float *other = axes[1 - i];
        float skew = axis[0] * other[0] + axis[1] * other[1] + axis[2] * other[2];
        float length = sqrtf(axis[0] * axis[0] + axis[1] * axis[1] + axis[2] * axis[2]);
        for (int j = 0; j < 3; j++) axis[j] = (axis[j] - other[j] * skew) / length;
    }
}

static void feel(BallLook *ball, const Event *event) {
    bool struck = event->kind == EVENT_BUMP || event->kind == EVENT_HURT;
    if (struck || event->kind == EVENT_KNOCK) {
        ball->blow = event->direction;
        ball->squash =
            struck ? MOST_SQUASH : float_min(event->amount * SQUASH_PER_SPEED, MOST_SQUASH);
    }
    if (event->kind == EVENT_DEATH) ball->shattered = true;
    if (event->kind == EVENT_GATE_ENTER) ball->sinking = true;
}

void ball_look_tick(BallLook *ball, const Stage *stage, const Look *look) {
    const Mover *mover = &stage->ball.mover;
    roll(ball->axes, mover->moved, look->side_on);
    straighten(ball->axes);
    memmove(ball->trail + 1, ball->trail, sizeof ball->trail - sizeof(Vec2));
    ball->trail[0] = mover->moved;
    ball->last_height = ball->height;
    ball->height = mover->height;
    ball->squash *= SQUASH_KEPT;
    ball->grip = float_lerp(ball->grip, stage->ball.anchored ? 1 : 0, GRIP_RATE);
    if (stage->ball.held_ticks == 0 && stage->outcome == OUTCOME_PLAYING)
        ball->sinking = ball->shattered = false;
    for (int i = 0; i < stage->events.count; i++) feel(ball, &stage->events.list[i]);
    ball->presence = float_lerp(ball->presence, ball->sinking ? 0 : 1, PRESENCE_RATE);

    Vec2 aim = place_between(mover->place, stage->aim);
    ball->aim = trig_wrap(ball->aim + trig_wrap(trig_atan2(aim.y, aim.x) - ball->aim) * ARROW_RATE);
}

static void paint_trail(const BallLook *ball, DrawContext *scene) {
    Vec2 head = scene->ball;
    for (int i = 0; i < TRAIL_TICKS; i++) {
        Vec2 tail = vec2_sub(head, ball->trail[i]);
        float speed = vec2_length(ball->trail[i]) * TICKS_PER_SECOND;
        float age = (float)i / TRAIL_TICKS;
        float strength = float_min(speed / TRAIL_SPEED - 1, 1) * (1 - age);
        paint_between(scene, TRAIL, head, tail, (Stamp){.grow = -age / 2, .fade = 1 - strength});
        head = tail;
    }
}

static void paint_gauges(const BallLook *look, DrawContext *scene) {
    const Stage *stage = scene->stage;
    const Ball *ball = &stage->ball;
    if (stage->tally.shields > 0) paint_at(scene, SHIELD, scene->ball, 0);
    if (ball->brake_charge < 1) {
        paint(scene, GAUGE,
              &(Stamp){scene->ball, .gap = 1 - ball->brake_charge, .fade = ball->braking ? 0 : 0.5F,
                       .ink = ball->brake_spent ? INK_STEEL : INK_FLAME});
    }
    if (stage->has_aim) {
        // It gives way once its aim is close.
        float distance = vec2_length(place_between(ball->mover.place, stage->aim));
        float orbit = ARROW_ORBIT + 0.05F * scene_wave(scene, 4, 0);
        paint(scene, ARROW,
              &(Stamp){vec2_move(scene->ball, trig_direction(look->aim), orbit), look->aim,
                       .fade = 2 - distance / 2});
    }
}

// In a leap the ball parts from its shadow, which is what tells how high it is.
static void paint_shadows(DrawContext *scene, float grow, float height) {
    float touching = float_max(1 - fabsf(height) / CONTACT_HEIGHT, 0);
    paint(scene, UNDERNEATH, &(Stamp){scene->ball, .grow = grow, .fade = 1 - touching});
    Vec2 at = vec2_move(scene->ball, scene->list->uniforms.sun,
                        SHADOW_HEIGHT + float_max(height, 0) * SHADOW_PER_LEAP);
    paint(scene, SHADOW, &(Stamp){at, .grow = grow, .fade = height < 0 ? 1 - touching : 0});
}

// Those near the ball, fading with distance.
static void paint_rails(DrawContext *scene) {
    static const ModelShape RAIL[] = {
        {.radius = 0.05F, .ink = INK_BRASS, .length = 0.47F, .z = 0.25F, .shadow = 0.3F},
        {.radius = 0.09F, .ink = INK_BRASS, .height = 0.3F},
        {0}};
    enum { REACH = 4, SIZE = 2 * REACH + 1 };
    TileMap *map = scene->stage->space.map;
    Place ball = scene->stage->ball.mover.place;
    for (int i = 0; i < SIZE * SIZE; i++) {
        Tile tile =
            place_move(map, ball, vec2((float)(i % SIZE - REACH), (float)(i / SIZE - REACH))).tile;
        for (Side side = 0; side < SIDE_COUNT && map_layers(map, tile).floor == TILE_PIT; side++) {
            TileKind beside = map_layers(map, map_step(map, tile, side)).floor;
            if (beside == TILE_PIT || tile_is_solid(beside)) continue;
            Vec2 at = vec2_move(scene_place(scene, place_centre(tile)), side_vector(side), 0.42F);
            float away = vec2_length(vec2_sub(at, scene->ball));
            paint(scene, RAIL, &(Stamp){at, (float)side * (TAU / 4), .fade = away + 1 - REACH});
        }
    }
}

static void paint_claws(DrawContext *scene, float grip) {
    for (int i = 0; i < 4; i++) {
        float angle = ((float)i + 0.5F) * TAU / 4;
        float out = BALL_RADIUS + CLAW_TRAVEL * (1 - grip);
        paint(scene, CLAW,
              &(Stamp){vec2_move(scene->ball, trig_direction(angle), -out), angle,
                       .fade = 1.2F - 2 * grip});
    }
}

void ball_look_paint(const BallLook *ball, DrawContext *scene, const Place *ghost) {
    Uniforms *uniforms = &scene->list->uniforms;
    memcpy(uniforms->ball_axes, ball->axes, sizeof ball->axes);
    if (ghost) paint_at(scene, GHOST, scene_place(scene, *ghost), 0);
    if (stage_assists(scene->stage, ASSIST_RAILS)) paint_rails(scene);
    if (ball->shattered) return;

    float height = float_lerp(ball->last_height, ball->height, scene->alpha);
    Stamp stamp = {scene->ball, .grow = ball->presence - 1, .lift = height};
    if (height >= 0) paint_trail(ball, scene);
    paint_shadows(scene, stamp.grow, height);
    paint(scene, COLLAR, &(Stamp){scene->ball, .fade = 1.1F * (1 - ball->grip)});
    if (!ball->sinking && height >= 0) paint_gauges(ball, scene);

    // While it is safe it pulses white, and never blinks out.
    if (scene->stage->ball.safe_ticks > 0) {
        stamp.flash = 0.5F + 0.5F * scene_wave(scene, 18, 0);
        paint(scene, GAUGE,
              &(Stamp){stamp.at, .grow = -0.22F, .fade = stamp.flash, .ink = INK_WHITE});
    }
    stamp.at = vec2_move(stamp.at, ball->blow, -ball->squash);
    stamp.angle = trig_atan2(ball->blow.y, ball->blow.x);
    stamp.grow += ball->squash * ball->presence;
    stamp.narrow = ball->squash * (1 + 1 / BALL_RADIUS);
    const Loadout *loadout = &scene->stage->setup.loadout;
    stamp.ink = POLISH_INKS[loadout->polish];
    paint(scene, BALLS[loadout->ball], &stamp);
    paint_claws(scene, ball->grip);
}

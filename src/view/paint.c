#include "view/paint.h"

#include "base/trig.h"

#define SHADOW_BLUR 0.16F // Tiles.
#define SHADOW_OPACITY 0.62F

// For each tile that a stamp is lifted.
#define LEAP_GROWTH 0.42F  // A share of its size.
#define LEAP_RISE 1.6F     // Walls' heights.
#define FALL_SHRINK 0.5F   // A share of its size.
#define FALL_DARKNESS 0.9F // A share of its colour.
#define SUNK_BELOW (-0.3F) // Lower than this, the floor hides it.

#define SMALLEST_LIGHT 1.5F // Tiles. The terrain is lit at vertices a tile apart.
#define LIGHT_GAIN 2.0F // What a light of full strength adds at its middle, where daylight is 1.
#define BEAM_REACH 1.9F // Tiles.
#define BEAM_STRENGTH 0.45F

Vec2 scene_place(const DrawContext *scene, Place place) {
    return vec2_add(scene->anchor, place_between(scene->stage->ball.mover.place, place));
}

Vec2 scene_mover(const DrawContext *scene, const Mover *mover) {
    return vec2_move(scene_place(scene, mover->place), mover->moved, scene->alpha - 1);
}

Vec2 scene_position(const DrawContext *scene, Vec2 position) {
    return scene_place(scene, (Place){scene->stage->space.origin, position});
}

bool scene_shows(const DrawContext *scene, Vec2 at, float radius) {
    Vec2 reach = scene->list->uniforms.reach;
    return fabsf(at.x) < reach.x + radius && fabsf(at.y) < reach.y + radius;
}

Vec2 scene_rise(const DrawContext *scene, Vec2 at) {
    Vec2 rise =
        vec2_move(scene->list->uniforms.lean, at, PERSPECTIVE * (1 - scene->list->uniforms.plan));
    return vec2(float_clamp(rise.x, -MOST_RISE, MOST_RISE),
                float_clamp(rise.y, -MOST_RISE, MOST_RISE));
}

float scene_cycle(const DrawContext *scene, float rate) {
    double turns = scene->seconds * rate;
    return (float)(turns - floor(turns));
}

float scene_wave(const DrawContext *scene, float rate, float phase) {
    return trig_sin(scene_cycle(scene, rate / TAU) * TAU + phase);
}

static void add_quad(DrawContext *scene, const Quad *quad) {
    DrawList *list = scene->list;
    if (!scene_shows(scene, quad->at, quad->half_size.x + quad->half_size.y)) return;
    if (list->quad_count < DRAW_MAX_QUADS - (scene->vital ? 0 : DRAW_RESERVED_QUADS))
        list->quads[list->quad_count++] = *quad;
    else
        list->quads_dropped++;
}

static void add_shadow(DrawContext *scene, Quad quad, float height) {
    // A sprite's field ends just outside it, so its shadow is a larger copy with a softer edge.
    float blur = quad.sprite ? quad.half_size.y * 0.16F : SHADOW_BLUR;
    quad.at = vec2_move(quad.at, scene->list->uniforms.sun, height);
    quad.half_size = vec2_add(quad.half_size, vec2(blur, blur));
    quad.corner += blur;
    quad.bevel = quad.sprite ? blur : blur * 2;
    if (quad.hollow > 0) quad.hollow += blur * 3;
    quad.finish = FINISH_SHADE;
    quad.colour[0] = quad.colour[1] = quad.colour[2] = 0;
    quad.colour[3] = (uint8_t)((float)quad.colour[3] * SHADOW_OPACITY);
    add_quad(scene, &quad);
}

static void add_sides(DrawContext *scene, Quad quad, float height) {
    quad.finish = FINISH_SIDE;
    quad.height = height;
    quad.hollow = 0;
    add_quad(scene, &quad);
}

static Quad shape_quad(const DrawContext *scene, const ModelShape *shape, const Stamp *stamp,
                       Vec2 facing) {
    float scale =
        (1 + stamp->grow) * (1 + stamp->lift * (stamp->lift > 0 ? LEAP_GROWTH : FALL_SHRINK));
    Vec2 size = vec2_move(stamp->extend, vec2(shape->radius + shape->length, shape->radius), scale);
    float radius = float_min(size.x, size.y);
    float turns = shape->turn + (shape->spin != 0 ? scene_cycle(scene, shape->spin) : 0);
    int flags = (stamp->bright ? QUAD_BRIGHT : 0) | (scene->on_floor ? QUAD_ON_FLOOR : 0) |
                (stamp->lift < SUNK_BELOW ? QUAD_SUNK : 0);
    Quad quad = {
        .at = vec2_move(stamp->at, vec2_rotate(vec2(shape->x, shape->y), facing), scale),
        .half_size = {size.x * (1 - stamp->narrow), size.y},
        .angle = stamp->angle + turns * TAU,
        .corner = radius * (1 - shape->square),
        .hollow = shape->hollow * scale,
        .bevel = shape->bevel > 0 ? shape->bevel * scale : radius,
        .colour[3] = (uint8_t)(255 * (1 - float_max(stamp->fade, 0)) * (1 - shape->fade)),
        .sprite = (uint8_t)shape->sprite,
        .finish = (uint8_t)shape->finish,
        .flags = (uint8_t)flags,
        .dashes = (uint8_t)shape->dashes,
        .gap = stamp->gap,
    };
    uint32_t ink = scene->inks[shape->ink ? shape->ink : stamp->ink];
    float light = 1 + float_min(stamp->lift, 0) * FALL_DARKNESS;
    for (int i = 0; i < 3; i++)
        quad.colour[i] = (uint8_t)(float_lerp(ink_channel(ink, i), 255, stamp->flash) * light);
    return quad;
}

void paint(DrawContext *scene, const ModelShape *model, const Stamp *stamp) {
    if (stamp->grow <= -1 || stamp->fade >= 1 || stamp->lift <= -1) return;
    Vec2 rise = scene_rise(scene, stamp->at);
    float lift = stamp->lift * LEAP_RISE;
    Vec2 facing = stamp->angle == 0 ? vec2(1, 0) : trig_direction(stamp->angle);
    for (const ModelShape *shape = model; shape->radius > 0; shape++) {
        Quad quad = shape_quad(scene, shape, stamp, facing);
        if (quad.half_size.x <= 0 || quad.half_size.y <= 0) continue;
        if (shape->shadow > 0 && lift >= 0) add_shadow(scene, quad, shape->shadow + lift);
        quad.at = vec2_move(quad.at, rise, lift + shape->z + shape->height / 2);
        if (shape->height > 0) add_sides(scene, quad, shape->height);
        quad.at = vec2_move(quad.at, rise, shape->height / 2);
        add_quad(scene, &quad);
    }
}

void paint_at(DrawContext *scene, const ModelShape *model, Vec2 at, float angle) {
    paint(scene, model, &(Stamp){.at = at, .angle = angle});
}

void paint_between(DrawContext *scene, const ModelShape *model, Vec2 from, Vec2 to, Stamp stamp) {
    Vec2 along = vec2_sub(to, from);
    stamp.at = vec2_lerp(from, to, 0.5F);
    stamp.angle = trig_atan2(along.y, along.x);
    stamp.extend.x += vec2_length(along) / 2;
    paint(scene, model, &stamp);
}

static void paint_light(DrawContext *scene, Vec2 from, Vec2 to, float radius, Ink ink,
                        float strength) {
    static const ModelShape HAZE[] = {{.radius = 1, .finish = FINISH_GLOW, .fade = 0.5F}, {0}};
    Uniforms *uniforms = &scene->list->uniforms;
    Vec2 span = vec2_sub(to, from);
    if (strength <= 0 ||
        !scene_shows(scene, vec2_move(from, span, 0.5F), radius + vec2_length(span) / 2))
        return;
    int index = (int)uniforms->light_count;
    if (index == MAX_LIGHTS || radius < SMALLEST_LIGHT) {
        paint_between(scene, HAZE, from, to,
                      (Stamp){.grow = radius - 1, .fade = 1 - strength, .ink = ink});
        return;
    }
    uniforms->light_count++;
    uniforms->light_spans[index] = (Vec4){{from.x, from.y, span.x, span.y}};
    Vec4 *colour = &uniforms->light_colours[index];
    for (int i = 0; i < 3; i++)
        colour->v[i] = ink_channel(scene->inks[ink], i) * strength * LIGHT_GAIN / UINT8_MAX;
    colour->v[3] = radius;
}

void paint_glow(DrawContext *scene, Vec2 at, float radius, Ink ink, float strength) {
    paint_light(scene, at, at, radius, ink, strength);
}

void paint_beam(DrawContext *scene, Vec2 from, Vec2 to, Ink ink, float strength) {
    static const ModelShape BEAM[] = {
        {.radius = 0.3F, .finish = FINISH_GLOW, .fade = 0.45F},
        {.radius = 0.075F, .finish = FINISH_FLAT, .fade = 0.1F},
        {.radius = 0.028F, .finish = FINISH_LIGHT, .ink = INK_WHITE},
        {0},
    };
    paint_light(scene, from, to, BEAM_REACH, ink, strength * BEAM_STRENGTH);
    paint_between(scene, BEAM, from, to, (Stamp){.fade = 1 - strength, .ink = ink, .bright = true});
}

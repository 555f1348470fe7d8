#include "view/paint.h"

#include "base/trig.h"

// Flags that shaders/shape.vert takes off again.
enum { FINISH_BRIGHT = 16, FINISH_ON_FLOOR = 32 };

#define HUNDREDTH 0.01F
#define SHADOW_BLUR 0.16F // Tiles.
#define SHADOW_OPACITY 0.62F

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

float scene_wave(const DrawContext *scene, float rate, float phase) {
    return trig_sin(scene->seconds * rate + phase);
}

static void add_quad(DrawContext *scene, const Quad *quad) {
    DrawList *list = scene->list;
    float radius = quad->half_size.x + quad->half_size.y;
    if (list->quad_count < DRAW_MAX_QUADS && scene_shows(scene, quad->at, radius))
        list->quads[list->quad_count++] = *quad;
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

void paint(DrawContext *scene, const ModelShape *model, const Stamp *stamp) {
    float unit = HUNDREDTH * (1 + stamp->grow);
    if (unit <= 0 || stamp->fade >= 1) return;
    Vec2 facing = stamp->angle == 0 ? vec2(1, 0) : trig_direction(stamp->angle);
    int flags = (stamp->bright ? FINISH_BRIGHT : 0) | (scene->on_floor ? FINISH_ON_FLOOR : 0);
    float opacity = 2.55F * (1 - float_max(stamp->fade, 0));

    for (const ModelShape *part = model; part->radius; part++) {
        Vec2 size = vec2_scale(vec2((float)(part->radius + part->length), part->radius), unit);
        size = vec2_add(size, stamp->extend);
        float radius = float_min(size.x, size.y);
        if (radius <= 0) continue;
        Quad quad = {
            .at = vec2_move(stamp->at, vec2_rotate(vec2(part->x, part->y), facing), unit),
            .half_size = {size.x * (1 - stamp->narrow), size.y},
            .angle = stamp->angle + (float)part->turn * (TAU / 24) +
                     (float)part->spin * 0.1F * scene->seconds,
            .corner = radius * (1 - (float)part->square * HUNDREDTH),
            .hollow = (float)part->hollow * unit,
            .bevel = part->bevel ? (float)part->bevel * unit : radius,
            .colour[3] = (uint8_t)(opacity * (float)(100 - part->fade)),
            .sprite = part->sprite,
            .finish = (uint8_t)(part->finish | flags),
            .dashes = part->dashes,
            .gap = (uint8_t)(stamp->gap * 255),
        };
        uint32_t ink = scene->inks[part->ink ? part->ink : stamp->ink];
        for (int i = 0; i < 3; i++)
            quad.colour[i] = (uint8_t)float_lerp((uint8_t)(ink >> (16 - 8 * i)), 255, stamp->flash);
        if (part->shadow) add_shadow(scene, quad, (float)part->shadow * HUNDREDTH);
        add_quad(scene, &quad);
    }
}

void paint_at(DrawContext *scene, const ModelShape *model, Vec2 at, float angle) {
    paint(scene, model, &(Stamp){at, angle});
}

void paint_between(DrawContext *scene, const ModelShape *model, Vec2 from, Vec2 to, Stamp stamp) {
    Vec2 along = vec2_sub(to, from);
    stamp.at = vec2_lerp(from, to, 0.5F);
    stamp.angle = trig_atan2(along.y, along.x);
    stamp.extend.x += vec2_length(along) / 2;
    paint(scene, model, &stamp);
}

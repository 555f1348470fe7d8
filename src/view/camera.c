#include "view/camera.h"

#define STIFFNESS 8.0F     // Radians a second, of a critically damped spring.
#define LEAD_SECONDS 0.35F // The spring trails by 2 / STIFFNESS; the rest shows as lead.
#define LEAD_RESPONSE 4.0F // A second. Smoothing the lead keeps a bounce from jolting the view.
#define USUAL_SPAN 12.5F   // Tiles across the short side.
#define LONGEST_SPAN 40.0F // Tiles. A screen longer than 21:9 zooms in rather than show more.

static Vec2 focus(const Camera *camera, const Stage *stage, const Look *look) {
    return look->focus ? look->focus(stage, camera->lead) : camera->lead;
}

void camera_cut(Camera *camera, const Stage *stage, const Look *look) {
    *camera = (Camera){0};
    camera->offset = focus(camera, stage, look);
}

void camera_tick(Camera *camera, const Stage *stage, const Look *look) {
    Vec2 moved = stage->ball.mover.moved;
    Vec2 lead = vec2_scale(moved, LEAD_SECONDS * TICKS_PER_SECOND);
    camera->lead = vec2_lerp(camera->lead, lead, LEAD_RESPONSE * TICK_SECONDS);
    camera->offset = vec2_sub(camera->offset, moved);

    Vec2 error = vec2_sub(focus(camera, stage, look), camera->offset);
    Vec2 pull = vec2_move(vec2_scale(error, STIFFNESS), camera->velocity, -2);
    camera->velocity = vec2_move(camera->velocity, pull, STIFFNESS * TICK_SECONDS);
    camera->offset = vec2_move(camera->offset, camera->velocity, TICK_SECONDS);
}

Vec2 camera_offset(const Camera *camera, float alpha) {
    return vec2_move(camera->offset, camera->velocity, (alpha - 1) * TICK_SECONDS);
}

Vec2 camera_reach(const Look *look, int width, int height) {
    Vec2 span = look->span.x > 0 ? look->span : vec2(USUAL_SPAN, USUAL_SPAN);
    Vec2 screen = vec2((float)int_max(width, 1), (float)int_max(height, 1));
    float pixel = float_max(span.x / screen.x, span.y / screen.y);
    pixel = float_min(pixel, LONGEST_SPAN / float_max(screen.x, screen.y));
    return vec2_scale(screen, pixel / 2);
}

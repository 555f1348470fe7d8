#include "worlds/level/guardian_look.h"

#include "view/places.h"
#include "worlds/level/guardian_world.h"

#define HEADROOM 0.8F // Tiles by which the arena stands low, clear of the gauges.

// Its ring's, but for the dials that mark the middles of rooms.
static const Palette *palette(const Stage *stage) {
    static Palette palettes[GUARDIAN_COUNT];
    Palette *palette = &palettes[guardian_ring(stage) - 1];
    *palette = *place_palette(guardian_ring(stage));
    palette->dials = 0;
    return palette;
}

// The whole arena stays in view, so that no attack begins out of sight.
static Vec2 focus(const Stage *stage, Vec2 lead) {
    (void)lead;
    Vec2 middle = vec2((float)stage->bounds.width / 2, (float)stage->bounds.height / 2 - HEADROOM);
    return vec2_sub(middle, ball_spot(stage));
}

const Look ARENA_LOOK = {.palette = palette, .span = {14, 21.6F}, .focus = focus};

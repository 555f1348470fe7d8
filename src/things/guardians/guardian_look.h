// The clockwork that the guardians are built from, and the marks with which they warn. An arena
// holds few things, so a guardian may paint many more shapes than one thing's share.
#pragma once

#include "things/guardians/guardian.h"
#include "view/thing_look.h"

#define ARENA_REACH 30.0F // For a ThingLook that paints anywhere in its arena.

static inline Vec2 scene_spot(const DrawContext *scene, Vec2 spot) {
    return scene_place(scene, spot_place(spot));
}

// Makes a stamp flash at a wound, shudder as the guardian reels, and burst as it dies.
Stamp guardian_stamp(const DrawContext *scene, const Thing *thing, Stamp stamp);

// The stamp moved by `offset`, which turns and grows with it, and then turned by `turn` radians.
Stamp stamp_part(Stamp stamp, Vec2 offset, float turn);

// `count` copies of a model, evenly round the stamp.
void paint_round(DrawContext *scene, const ModelShape *model, Stamp stamp, int count);

// A spoked wheel in the stamp's ink. A positive `spin` is turns a second, clockwise.
void paint_gear(DrawContext *scene, Stamp stamp, float radius, float z, float spin);

// A guardian's eye, which follows the ball. It burns red while the guardian is `angry`.
void paint_eye(DrawContext *scene, const Thing *thing, Stamp stamp, float radius, float z,
               bool angry);

// What is about to be hit. Each fills as `progress` goes from 0 to 1.
void paint_target(DrawContext *scene, Vec2 at, float radius, float progress);
void paint_lane(DrawContext *scene, Vec2 from, Vec2 to, float half_width, float progress);

// Gold marks where a guardian can be hurt. `strength` is a share.
void paint_opening(DrawContext *scene, Vec2 at, float radius, float strength);

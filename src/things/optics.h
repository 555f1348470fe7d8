// Beams, the mirrors that turn them, and the receivers that they light.
#pragma once

#include "things/beat.h"

extern const ThingKind BEAM, MIRROR, RECEIVER;

enum { BEAM_LIT = BEAT_OPTION_COUNT, BEAM_SWEEP };
enum { MIRROR_ANGLE, MIRROR_SWING };
enum { RECEIVER_SECONDS };

enum { BEAM_LEGS = 12 };        // It ends at the mirror after that.
#define BEAM_LEG_TILES 32.0F    // The longest that it runs straight.
#define MIRROR_HALF_WIDTH 0.62F // Tiles.

// The state of a beam. Its `extent` climbs as it warns, and at 1 it is lit. Its `angle` is how far
// it has turned from its facing.
typedef struct {
    Vec2 points[BEAM_LEGS + 1]; // Of its path, lit or not, from the lamp.
    int legs;
    int fixed_legs; // Those before any mirror that swings.
} Beam;

// Of a mirror's glass, in radians. Its own `angle` is how far it has swung.
float mirror_glass_angle(const Thing *mirror);

// The tilt that holds one that swings at `angle`.
Vec2 mirror_tilt_for(const Thing *mirror, float angle);

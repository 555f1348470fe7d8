// A flap lets anything through along its facing, and nothing back. It is hinged near the back of
// its tile, and with a span it is as wide as that reaches across its facing. Its `extent` is how
// far it has been pushed open.
#pragma once

#include "sim/thing.h"

#define FLAP_HINGE (-0.38F) // Along its facing, from the middle of its tile.

extern const ThingKind FLAP;

// To its last tile, in tiles to the right of its facing.
static inline float flap_span(const Thing *flap) {
    return vec2_cross(side_vector(flap->def.facing), flap->def.span);
}

// What a world's tactics tell the navigator: where to go, and what the tiles do not show.
#pragma once

#include "base/vec.h"
#include "map/tile.h"

typedef enum {
    THREAT_HARMFUL,
    THREAT_SOLID, // It is only in the way.
    THREAT_LOOSE, // The ball can shove it aside.
} ThreatKind;

// Something to keep off: a circle, or a box if it has an `axis`.
typedef struct {
    Vec2 centre;
    float radius;
    Vec2 axis, half; // A unit vector, and the box's reach along it and across.
    ThreatKind kind;
} Threat;

enum { THREATS_MAX = 32 };

// Writes the moving things as they will be `ticks` from now, measured from where the ball is now.
// Returns how many.
typedef int Foresight(void *context, int ticks, Threat threats[THREATS_MAX]);

// How much farther the pilot would roll to avoid `tile`, in tenths of a tile, or PATH_BLOCKED.
typedef int Toll(void *context, Tile tile);

typedef struct {
    Tile goal;          // The route is worked out afresh when this changes.
    Foresight *foresee; // Optional, like the rest.
    Toll *toll;
    void *context;
} Course;

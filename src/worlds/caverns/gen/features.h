// What a cavern has gained since edition 1: holes at its crossings, landmarks at its junctions,
// spikes beyond its bends, chasms between its halls, and foes of three kinds. None of it moves a
// wall.
#pragma once

#include "worlds/caverns/gen/cavern.h"

enum { FEATURES_EDITION = 2 };

// What a landmark shows. Its colour goes round in another period, so the first 28 all differ.
typedef enum {
    EMBLEM_ROSE,
    EMBLEM_FERN,
    EMBLEM_FLAME,
    EMBLEM_SPIRAL,
    EMBLEM_HOURGLASS,
    EMBLEM_CRYSTAL,
    EMBLEM_PENNANT,
    EMBLEM_COUNT
} Emblem;

static inline Emblem hall_emblem(const Hall *hall) {
    return (Emblem)(hall->landmark % EMBLEM_COUNT);
}

// After cavern_furnish has been to every node.
void cavern_add_features(Cavern *cavern, int node);

// Whether the foe at `node` is the first of its kind on the way there from the entrance.
bool cavern_foe_is_first(const Cavern *cavern, int node);

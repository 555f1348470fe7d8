// One player's Labyrinth: all that must outlast the tab. The Labyrinth's rules keep it current on
// every tick, so it can be saved at any moment. It owns its layout store.
#pragma once

#include "base/hash.h"
#include "map/place.h"
#include "sim/perks.h"
#include "worlds/labyrinth/gen/layout_store.h"

enum { SEAL_COUNT = 5, GATES_PER_SEAL = 3 };

typedef struct Progress {
    uint64_t seed;
    char seed_text[SEED_TEXT_SIZE]; // Only for showing. A long one is cut between characters.
    LayoutStore *layouts;

    bool begun;     // Until it is, the ball has no place yet.
    Place ball;     // On the Labyrinth's own floor: behind a gate, it is where the ball went in.
    RoomAt lantern; // Where a death returns the ball.
    int32_t hearts, shields;
    int32_t carried, banked; // Gold.
    int32_t streak;          // New rooms entered since the last banking.
    Tile dropped_at;
    int32_t dropped; // The gold that lies there, if any.

    Perks perks;
    int32_t offers;                 // Upgrades earned and not yet chosen.
    int32_t ring_gates[SEAL_COUNT]; // Gates cleared in each of the first rings.

    int32_t farthest; // Rooms from the origin, counting across and down.
    int32_t rooms_seen, gates_cleared;
    int32_t lifetime_banked;
    uint32_t ticks_played;
} Progress;

void progress_init(Progress *progress, const char *seed_text);
void progress_free(Progress *progress);

int progress_seals(const Progress *progress);

// One player's Labyrinth: all that must outlast the tab. The Labyrinth's rules keep it current on
// every tick, so it can be saved at any moment. It owns its layout store.
#pragma once

#include "base/hash.h"
#include "map/place.h"
#include "sim/loadout.h"
#include "worlds/labyrinth/gen/layout_store.h"

// A course of an earlier edition has no guardians and no hunter, and its gates are all of a size.
enum { CAMPAIGN_EDITION = 2 };

enum { SEAL_COUNT = RING_COUNT, GATES_PER_SEAL = 3, FIRST_SLOTS = 3 };

// All that the player has bought or won to wear. The masks leave out the plain one, which is free.
typedef struct {
    uint8_t level[CHARM_COUNT];
    int32_t more_slots; // Than FIRST_SLOTS.
    int32_t polishes, trails;
} Belongings;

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

    Loadout loadout;
    Belongings owned;
    int32_t offers; // Choices of a charm, earned and not yet made.

    int32_t ring_gates[SEAL_COUNT]; // Gates cleared in each of the first rings.
    // Each has a bit for each of those rings. A seal from release 1.1 was won without a fight.
    int32_t woken, beaten, sealed;
    RoomAt lairs[SEAL_COUNT]; // Of the guardians that have woken.
    int32_t ended;            // The last Well has been won.
    int32_t lanterns_planted;
    uint64_t feats; // A bit for each Feat.

    int32_t farthest; // Rooms from the origin, counting across and down.
    int32_t rooms_seen, gates_cleared, puzzles_solved;
    int32_t lifetime_banked;
    uint32_t ticks_played;
} Progress;

void progress_init(Progress *progress, const char *seed_text);
void progress_free(Progress *progress);

static inline int ring_bit(int ring) {
    return 1 << (ring - 1);
}

static inline int progress_seals(const Progress *progress) {
    return __builtin_popcount((unsigned)progress->sealed);
}

// The lowest that has no seal yet, or 0.
int progress_ring_to_seal(const Progress *progress);

// Completes one that release 1.1 saved, in which three gates won a seal and every charm was worn.
void progress_migrate(Progress *progress);

// Everything that the page shows in words and icons, as one block of 32-bit numbers. It changes a
// few times a second at most, so an ordinary frame has nothing to tell the page.
#pragma once

#include "app/game.h"
#include "worlds/labyrinth/labyrinth.h"
#include "worlds/labyrinth/offers.h"
#include "worlds/well/well.h"

typedef struct {
    int32_t phase, beats_left, control, sensor, driver, scale;
    int32_t world, scene; // Rows of WORLDS: the run's, and the one on screen.
    int32_t outcome, verdict;
    int32_t watched_ticks;  // Of a replay, to the quarter second below.
    int32_t leg;            // From 1, in a run that is a series of other worlds. Otherwise 0.
    int32_t medal_in_reach; // The best that the clock on show can still earn.
    int32_t split, behind;  // As in Split.
    int32_t guardian;       // The ring of the one that is being fought, or 0.

    // In a Well. The ware is the one that hangs over the ball, if any.
    Gear gun, ware;
    Zone zone;
    int32_t ware_price, ware_in_reach; // Whether a jump would take it.
    int32_t boss_health;               // Of BORER_HEALTH, once it has been met.

    // The active stage's, but with the clock that counts, if any, and that in whole seconds.
    Tally tally;

    // The Labyrinth's, also while the ball is behind one of its gates.
    int32_t in_labyrinth; // On its own floor, and not behind a gate.
    int32_t ring, worth, banked, can_travel, dropped, dropped_x, dropped_y;
    int32_t offers, price, affordable, choices[OFFER_CHOICES];
    int32_t seals, ring_gates[SEAL_COUNT]; // Only the gates that count towards a seal.
    int32_t sealed, beaten;                // As in Progress.
    int32_t ended;                         // The last Well has been won.
    int32_t quest, quest_ring;             // The ring is the lowest with no seal, or 0.
    RoomAt goal;                           // Of the quest.
    int32_t found_trial;                   // The number of the one that the ball is in, or 0.
    int32_t hunted, homecoming;
    int32_t rooms_out; // From the origin, counting across and down.
    int32_t farthest, rooms_seen, gates_cleared, lifetime_banked;
    int32_t map_full; // The layout store has no room for another chunk.
} Status;

Status status_of(const Game *game);

// What the result screen says of a run.
typedef struct {
    int32_t world; // A row of WORLDS, or -1 if this build has no such world.
    Fidelity fidelity;
    Medal medal;
    int32_t gold; // Carried and banked.
    Run run;
} Summary;

Summary summary_of(const Replay *replay);

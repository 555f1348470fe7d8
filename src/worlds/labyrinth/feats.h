// Feats: things worth trying, each noticed once in a labyrinth.
#pragma once

#include "sim/stage.h"
#include "worlds/labyrinth/progress.h"

// Saves store these numbers, and web/ names them: add only at the end.
typedef enum {
    FEAT_RATTLE,
    FEAT_LEAP,
    FEAT_FULL_TILT,
    FEAT_BEND,
    FEAT_PUZZLE,
    FEAT_PUZZLES,
    FEAT_NO_BRAKE,
    FEAT_NO_WALLS,
    FEAT_UNHURT,
    FEAT_SPRINT,
    FEAT_HOARD,
    FEAT_FORTUNE,
    FEAT_OUTRUN,
    FEAT_RECOVER,
    FEAT_BRINK,
    FEAT_PLANT,
    FEAT_TRAVEL,
    FEAT_PAIR,
    FEAT_TWO_PAIRS,
    FEAT_PARRY,
    FEAT_SMASH,
    FEAT_FLOAT,
    FEAT_GLASS,
    FEAT_COMBO,
    FEAT_CLEAN_WELL,
    FEAT_GOLD_VAULT,
    FEAT_CLEAN_CAVERN,
    FEAT_CLEAN_GUARDIAN,
    FEAT_TRIAL,
    FEAT_FAR,
    FEAT_ENDING,
    FEAT_HANDICAPS,
    FEAT_COUNT
} Feat;

enum { SPRINT_ROOMS = 5 };

// What the feats keep count of. It starts zeroed, and is not saved.
typedef struct {
    // New rooms, since the brake was used, a wall touched, or the ball hurt.
    int unbraked, untouched, unhurt;
    int blows;
    uint32_t entered[SPRINT_ROOMS]; // The ticks at which the last new rooms were.
    bool over_gap;                  // In this leap.
} FeatWatch;

// Does nothing unless it is `done`, and for the first time.
void feat_note(Stage *stage, Progress *progress, Feat feat, bool done);

// `stage` is the Labyrinth's, in all of these.
void feats_tick(FeatWatch *watch, Stage *stage, Progress *progress);
void feats_touch(FeatWatch *watch, Stage *stage, Progress *progress, const Touch *touch);
void feats_new_room(FeatWatch *watch, Stage *stage, Progress *progress);
// Call as the ball reaches a lantern, before it banks.
void feats_bank(Stage *stage, Progress *progress, bool hunted);
void feats_win(Stage *stage, Progress *progress, TileKind gate, const Tally *won);

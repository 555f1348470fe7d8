#include "worlds/labyrinth/feats.h"

#include <string.h>

static_assert(FEAT_COUNT <= 64, "a feat is a bit");

// The words in web/text/ give these numbers too.
enum {
    PUZZLES = 12,
    UNBRAKED_ROOMS = 10,
    UNTOUCHED_ROOMS = 4,
    UNHURT_ROOMS = 30,
    SPRINT_TICKS = 10 * TICKS_PER_SECOND,
    HOARD_GOLD = 500,
    FORTUNE_GOLD = 3000,
    BRINK_GOLD = 200,
    COMBO = 8,
    FAR_ROOMS = 60,
    HANDICAPPED_ROOMS = 10,
};
#define FULL_TILT_SPEED (MOVER_TOP_SPEED - 0.2F)
#define BEND_SPEED 12.0F

void feat_note(Stage *stage, Progress *progress, Feat feat, bool done) {
    uint64_t bit = (uint64_t)1 << feat;
    if (!done || progress->feats & bit) return;
    progress->feats |= bit;
    stage_announce(stage_active(stage), EVENT_FEAT, feat);
}

static void watch_ball(FeatWatch *watch, Stage *stage, Progress *progress) {
    const Ball *ball = &stage->ball;
    const Mover *mover = &ball->mover;
    if (ball->braking) watch->unbraked = 0;
    if (stage->tally.blows != watch->blows) watch->unhurt = watch->unbraked = watch->untouched = 0;
    watch->blows = stage->tally.blows;
    feat_note(stage, progress, FEAT_LEAP, ball->deeds & DEED_LAND && watch->over_gap);
    watch->over_gap =
        mover->height > 0 && (watch->over_gap || TILE_KINDS[mover->near[1][1].floor].surface.gap);

    feat_note(stage, progress, FEAT_RATTLE, ball->deeds & DEED_RATTLE);
    feat_note(stage, progress, FEAT_PARRY, ball->deeds & DEED_PARRY);
    feat_note(stage, progress, FEAT_SMASH, ball->deeds & DEED_SMASH);
    feat_note(stage, progress, FEAT_FLOAT, ball->deeds & DEED_FLOAT);
    feat_note(stage, progress, FEAT_FULL_TILT, vec2_length(mover->velocity) >= FULL_TILT_SPEED);
}

void feats_tick(FeatWatch *watch, Stage *stage, Progress *progress) {
    if (stage->inner) {
        feat_note(stage, progress, FEAT_COMBO, stage->inner->tally.best_combo >= COMBO);
        return;
    }
    watch_ball(watch, stage, progress);
    int pairs = 0;
    for (Pair pair = 0; pair < PAIR_COUNT; pair++)
        pairs += loadout_has_pair(&progress->loadout, pair);
    feat_note(stage, progress, FEAT_PAIR, pairs >= 1);
    feat_note(stage, progress, FEAT_TWO_PAIRS, pairs >= 2);
    feat_note(stage, progress, FEAT_PUZZLE, progress->puzzles_solved >= 1);
    feat_note(stage, progress, FEAT_PUZZLES, progress->puzzles_solved >= PUZZLES);
    feat_note(stage, progress, FEAT_PLANT, progress->lanterns_planted > 0);
    feat_note(stage, progress, FEAT_FAR, progress->farthest >= FAR_ROOMS);
}

void feats_touch(FeatWatch *watch, Stage *stage, Progress *progress, const Touch *touch) {
    watch->untouched = 0;
    feat_note(stage, progress, FEAT_BEND,
              touch_kind(touch) == TOUCH_BEND &&
                  vec2_length(stage->ball.mover.velocity) >= BEND_SPEED);
}

// A room has been crossed once the next is entered, so each count must pass its number.
void feats_new_room(FeatWatch *watch, Stage *stage, Progress *progress) {
    feat_note(stage, progress, FEAT_NO_BRAKE, ++watch->unbraked > UNBRAKED_ROOMS);
    feat_note(stage, progress, FEAT_NO_WALLS, ++watch->untouched > UNTOUCHED_ROOMS);
    feat_note(stage, progress, FEAT_UNHURT, ++watch->unhurt > UNHURT_ROOMS);
    feat_note(stage, progress, FEAT_SPRINT,
              watch->entered[0] > 0 && stage->tick - watch->entered[0] <= SPRINT_TICKS);
    memmove(watch->entered, watch->entered + 1, sizeof watch->entered - sizeof *watch->entered);
    watch->entered[SPRINT_ROOMS - 1] = stage->tick;
}

void feats_bank(Stage *stage, Progress *progress, bool hunted) {
    const Tally *tally = &stage->tally;
    int32_t gold = progress->carried;
    feat_note(stage, progress, FEAT_HOARD, gold >= HOARD_GOLD);
    feat_note(stage, progress, FEAT_FORTUNE, gold >= FORTUNE_GOLD);
    feat_note(stage, progress, FEAT_OUTRUN, hunted);
    feat_note(stage, progress, FEAT_BRINK, gold >= BRINK_GOLD && tally->hearts == 1);
    feat_note(stage, progress, FEAT_HANDICAPS,
              progress->loadout.handicaps == (1 << HANDICAP_COUNT) - 1 &&
                  progress->streak >= HANDICAPPED_ROOMS);
}

void feats_win(Stage *stage, Progress *progress, TileKind gate, const Tally *won) {
    bool clean = won->blows == 0;
    bool as_worn = gate != TILE_LAIR && gate != TILE_TRIAL;
    feat_note(stage, progress, FEAT_GLASS, as_worn && progress->loadout.ball == BALL_GLASS);
    feat_note(stage, progress, FEAT_CLEAN_WELL, gate == TILE_GATE_WELL && clean);
    feat_note(stage, progress, FEAT_GOLD_VAULT,
              gate == TILE_GATE_VAULT && tally_medal(won) == MEDAL_GOLD);
    feat_note(stage, progress, FEAT_CLEAN_CAVERN, gate == TILE_GATE_CAVERN && clean);
    feat_note(stage, progress, FEAT_CLEAN_GUARDIAN, gate == TILE_LAIR && clean);
    feat_note(stage, progress, FEAT_TRIAL, gate == TILE_TRIAL);
    feat_note(stage, progress, FEAT_ENDING, gate == TILE_LAST_WELL);
}

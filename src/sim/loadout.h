// What the player brings to a world: a ball, charms, and handicaps. A zeroed Loadout is the plain
// brass ball. Saves store these numbers, and web/ names them: add only at the end of each list.
#pragma once

#include <stdint.h>

enum { STARTING_HEARTS = 3 };

typedef enum { BALL_BRASS, BALL_LEAD, BALL_CORK, BALL_GLASS, BALL_KIND_COUNT } BallKind;

typedef enum {
    CHARM_HEART,    // One more heart a level.
    CHARM_BRAKE,    // The brake bites harder and lasts longer.
    CHARM_MAGNET,   // Gold is taken from farther off.
    CHARM_SHIELD,   // A blow costs nothing. A lantern restores it.
    CHARM_SHOTS,    // Two more shots a level.
    CHARM_RAM,      // At speed, spikes do no harm.
    CHARM_PURSE,    // Half of the carried gold is banked at a death.
    CHARM_GREED,    // Gold's worth climbs by one more a level with each room.
    CHARM_JACKPOT,  // Each room's first bumper hits pay gold.
    CHARM_MEND,     // A run of gold restores a heart.
    CHARM_LAMP,     // The ball's light reaches farther underground.
    CHARM_SLING,    // Letting go of the brake flings the ball along the tilt.
    CHARM_HOP,      // A tap of the button makes a short leap.
    CHARM_SKIM,     // At speed, the ball skims over holes.
    CHARM_CRAMPONS, // The brake bites on any floor.
    CHARM_KEEL,     // Water, wind and magnets move the ball less.
    CHARM_PARRY,    // A blow that comes just after the button is pressed is turned aside.
    CHARM_TETHER,   // The first fall in each room costs nothing.
    CHARM_REBOUND,  // Walls give back most of the ball's speed.
    CHARM_FLYWHEEL, // The ball hardly slows.
    CHARM_BELL,     // Anchoring from speed shatters the spikes round about.
    CHARM_RIM,      // Rattling out of a hole pays gold.
    CHARM_CLEAN,    // A room crossed without touching a wall counts double toward gold's worth.
    CHARM_EMBER,    // Once between lanterns, the last heart survives a blow.
    CHARM_BRINK,    // On the last heart, gold is worth double.
    CHARM_BAIT,     // The hunter wakes sooner, and while it is awake gold is worth double.
    CHARM_SNOWSHOE, // Sand does not slow the ball, and cracked floor bears it.
    CHARM_COUNT
} Charm;

// What two charms do together, and neither does alone.
typedef enum {
    PAIR_CATAPULT,   // A wound-up sling flies through the air.
    PAIR_PILEDRIVER, // Each landing rings the bell.
    PAIR_PINBALL,    // Hard knocks on walls pay as bumpers do.
    PAIR_TITHE,      // The bell gathers the gold that it reaches.
    PAIR_RIPOSTE,    // A parry restores a shield.
    PAIR_SKIPSTONE,  // Each hole that is skimmed pays gold, and fills the brake.
    PAIR_JUGGERNAUT, // A ram shatters the spike and rolls on.
    PAIR_COUNT
} Pair;

extern const uint8_t PAIR_CHARMS[PAIR_COUNT][2];

// For those who have seen the ending. Each raises gold's worth.
typedef enum {
    HANDICAP_SLICK,  // Every floor is a little slippery.
    HANDICAP_STEEP,  // The tilt pulls harder.
    HANDICAP_HUNTED, // The hunter wakes after a few rooms.
    HANDICAP_COLD,   // A lantern heals only as it is lit.
    HANDICAP_FRAIL,  // Two hearts fewer.
    HANDICAP_COUNT
} Handicap;

// These two are only for the eye.
typedef enum {
    POLISH_PLAIN,
    POLISH_SILVER,
    POLISH_COPPER,
    POLISH_JADE,
    POLISH_COBALT,
    POLISH_AMETHYST,
    POLISH_JET,
    POLISH_COUNT
} Polish;
typedef enum {
    TRAIL_PLAIN,
    TRAIL_EMBERS,
    TRAIL_FROST,
    TRAIL_LEAVES,
    TRAIL_RINGS,
    TRAIL_STARS,
    TRAIL_COUNT
} Trail;

typedef struct {
    uint8_t level[CHARM_COUNT]; // 0 for one that is not worn.
    uint8_t ball, polish, trail;
    uint8_t handicaps; // A bit for each.
} Loadout;

static inline bool loadout_has_pair(const Loadout *loadout, Pair pair) {
    return loadout->level[PAIR_CHARMS[pair][0]] && loadout->level[PAIR_CHARMS[pair][1]];
}

static inline bool loadout_has_handicap(const Loadout *loadout, Handicap handicap) {
    return loadout->handicaps >> handicap & 1;
}

int charm_highest_level(Charm charm);

// How many charms are worn.
int loadout_charms(const Loadout *loadout);

int loadout_hearts(const Loadout *loadout);

// One world in play: its map, its physics, the ball, and the rules that make it that world.
//
// A tick is a pure function of the stage and the input. A stage may hold another inside it, such
// as the world behind a gate; then the inner one is what the player sees and steers.
#pragma once

#include "base/arena.h"
#include "base/bytes.h"
#include "base/edition.h"
#include "sim/ball.h"
#include "sim/events.h"
#include "sim/floor_changes.h"
#include "sim/thing.h"

// The worlds that use these define them.
typedef struct TemplateSet TemplateSet;
typedef struct Progress Progress;

enum { SETUP_OPTIONS = 6 };

// All that decides a world. What it points to must outlive the stage.
typedef struct {
    uint64_t seed;
    int edition;    // From 1 to EDITION.
    int difficulty; // From 1 to 3, or 0 for the world's own choice.
    int ring;       // Behind a gate: the last whose part of the kit it may use. Otherwise 0.
    int32_t options[SETUP_OPTIONS]; // Each as its world's Option describes.
    Bytes level; // For a world that is laid out from data. Only that world reads it.
    Loadout loadout;
    const TemplateSet *templates; // Of rooms, or NULL for those that are built in.
    Progress *progress;           // The saved game, or NULL in a quick run.
    const Bytes *trials; // Each Trial's level, empty until it has loaded. Or NULL for none.
    void *prebuilt;      // Its map, if an outer world has made that ahead of time.
} Setup;

typedef enum { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_LOST } Outcome;
typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD } Medal;

// The numbers that the player is shown. A world leaves those that it does not use at zero.
typedef struct {
    int32_t hearts, hearts_max, shields;
    int32_t gold;
    int32_t clock;       // Ticks, with penalties and bonuses.
    int32_t done, total; // Rooms of a lap, shafts, legs, keys.
    int32_t shots, shots_max;
    int32_t combo, best_combo;
    int32_t blows;          // How many have landed.
    int32_t medal_ticks[3]; // The clock to beat for bronze, silver and gold.
    int32_t gold_banked;    // Out of `gold`, in all.
} Tally;                    // Replays store it: add only at the end.

// What makes a world play as it does. Only `start` is required.
typedef struct {
    // Raise it with any change that makes a released replay of this world run differently.
    int version;
    // For a world that is made of rooms: it changes with any edit to those of that edition.
    uint64_t (*templates_hash)(const TemplateSet *templates, int edition);

    size_t state_size; // Of `Stage.state`, which starts zeroed.
    const Option *options;
    int option_count;

    // Whether it can be laid out from a Setup that came from a file. The default is that it can.
    bool (*accepts)(const Setup *setup);
    // Generates the world, and ends by calling stage_begin or stage_open_inner.
    void (*start)(Stage *stage);
    void (*stop)(Stage *stage);

    // Before the physics: acts on the input and returns gravity. The default is ball_roll.
    Vec2 (*before_physics)(Stage *stage, Input input);
    // The ball is against something; `impact` is the speed at which they met.
    void (*touch)(Stage *stage, const Touch *touch, float impact);
    // The ball has met something that hurts. The default is stage_wound.
    void (*harm)(Stage *stage, Vec2 direction);
    // Where the ball comes back after a fall. The default is the last firm ground that it was on.
    Place (*after_fall)(Stage *stage);
    // The ball has come down on a foe. With none, foes cannot be stomped.
    void (*stomp)(Stage *stage, Thing *foe);
    // A thing has lost the last of its health.
    void (*kill)(Stage *stage, Thing *thing);
    // Whether foes must keep off a tile, and leave the ball alone while it is there.
    bool (*is_refuge)(const Stage *stage, Tile tile);
    // The ball is over a tile that holds something: gold, a lantern, a gate, a key, an exit.
    void (*on_tile)(Stage *stage, Tile tile, TileKind kind);
    // Ends each tick, also those in which an inner stage played instead of this one.
    void (*after_tick)(Stage *stage, Input input);

    // Folds in whatever state of its own would not soon show in the ball or the tally.
    uint64_t (*hash)(const Stage *stage, uint64_t hash);
} Rules;

struct Stage {
    const Rules *rules;
    Setup setup;
    void *state; // The world's own.

    Space space;
    Bounds bounds; // Of the map, in tiles. All zero if it is endless.
    Ball ball;
    Things things;
    FloorChanges floor_changes;
    Vec2 tilt;   // As last given.
    bool button; // Likewise.

    uint32_t tick;
    Outcome outcome; // Once it is not OUTCOME_PLAYING, only `tick` moves.
    Tally tally;
    Events events;
    bool has_aim;
    Place aim; // Where an arrow should point.

    bool invulnerable; // Nothing hurts the ball.
    int assists;       // As COMMAND_ASSIST last gave them.

    Stage *inner;

    Arena *arena; // Holds all that it owns. An inner stage's lies within the outer one's.
    // Set by whoever is only trying inputs out, and will restore a snapshot. Work that is just for
    // the eye or for the far future can then be left undone.
    bool rehearsal;
    float clearance; // In a rehearsal, how near the ball came to a moving danger in the last tick.
};

// A Setup with the newest edition, the built-in templates and the usual value of each option.
Setup setup_usual(const Rules *rules, uint64_t seed);

// The same for a world inside another, whose edition and templates it shares.
Setup setup_within(const Setup *outer, const Rules *rules, uint64_t seed);

// For a world that is medium unless it is told otherwise.
static inline int setup_difficulty(const Setup *setup) {
    return setup->difficulty ? setup->difficulty : 2;
}

Stage *stage_create(const Rules *rules, const Setup *setup);
void stage_destroy(Stage *stage);
void stage_tick(Stage *stage, Input input);
// A snapshot of a stage is `snapshot_take(&snapshot, stage->arena)`: see base/arena.h.

static inline bool stage_assists(const Stage *stage, Assist assist) {
    return stage->assists >> assist & 1;
}

uint64_t stage_hash(const Stage *stage);

// The innermost stage: the one on screen. Read its events after each tick.
Stage *stage_active(Stage *stage);

Medal tally_medal(const Tally *tally);

static inline int32_t tally_all_gold(const Tally *tally) {
    return tally->gold + tally->gold_banked;
}

// The rest is for the rules of worlds.

// Lays the physics over `map` and sets the ball down with full hearts.
void stage_begin(Stage *stage, TileMap *map, Place ball);

// Changes the loadout in play, in a world seen from above.
void stage_refit(Stage *stage, const Loadout *loadout);

// Moves the ball at once, and says so with EVENT_ARRIVE.
void stage_put_ball(Stage *stage, Place place);

// Throws the ball along `direction` and makes it safe for a moment. False if it was safe already.
bool stage_stagger(Stage *stage, Vec2 direction);

// stage_stagger, at the cost of a shield or a heart. The last heart ends in OUTCOME_LOST.
void stage_wound(Stage *stage, Vec2 direction);

// The ball has met something that hurts: it costs whatever this world's rules say.
void stage_harm(Stage *stage, Vec2 direction);

// The ball has fallen out of sight. That hurts even while it is safe, and then it comes back.
void stage_fall(Stage *stage);

// Something that would hurt is `gap` tiles from touching the ball.
static inline void stage_note_danger(Stage *stage, float gap) {
    stage->clearance = float_min(stage->clearance, gap);
}

// Restores at most that many hearts, and says so with EVENT_HEAL.
void stage_heal(Stage *stage, int hearts);

// Takes the coin off `tile`, and counts it.
void stage_take_coin(Stage *stage, Tile tile);

void stage_win(Stage *stage);

// Sets the medals' times from the ticks that a good run takes.
void tally_set_par(Tally *tally, int ticks);
// The same, with a world's own percentages of that for bronze, silver and gold.
void tally_set_medals(Tally *tally, int ticks, const uint8_t percent[3]);

static inline void stage_set_par(Stage *stage, int ticks) {
    tally_set_par(&stage->tally, ticks);
}

// An event at the ball, or at the centre of a tile.
void stage_announce(Stage *stage, EventKind kind, int amount);
void stage_announce_at(Stage *stage, EventKind kind, Tile tile, int amount);

// An EVENT_CUE, if it is within earshot of the ball.
void stage_cue(Stage *stage, Place at, const char *subject, Cue cue, float amount);

// Starts another world inside this one, in place of any that is there.
void stage_open_inner(Stage *stage, const Rules *rules, const Setup *setup);
void stage_close_inner(Stage *stage);

// All that moves or has state, but the ball: obstacles, foes, shots, plates, crates. Each stage
// keeps its things in one pool. A kind is a definition with a few functions, and works in any
// world.
//
// The build finds every `const ThingKind` under src/things/, so a kind is in no list.
#pragma once

#include "sim/events.h"
#include "sim/mover.h"
#include "sim/option.h"

typedef struct Stage Stage;
typedef struct Thing Thing;
typedef struct ThingKind ThingKind;

enum {
    THINGS_MAX = 1024,
    THING_OPTIONS = 6,
    THING_FLINCH_TICKS = 9,
    SIGNAL_COUNT = 1024,
};

// A thing as a level, a room or a generator places it.
typedef struct {
    const ThingKind *kind;
    Place at;
    Side facing;
    bool mirrored; // Whatever turns does so the other way.
    Vec2 span;     // To its other end, for a kind that has one.

    uint16_t signal; // That it sends or listens to, or 0.
    uint8_t needs;   // How many must send it, if more than one.
    bool inverted;   // It takes the signal the other way round.

    int32_t options[THING_OPTIONS]; // Each as its kind's Option describes.
} ThingDef;

typedef enum { WIRING_NONE, WIRING_SENDS, WIRING_LISTENS } Wiring;

// Only `name` is required.
struct ThingKind {
    const char *name; // As in a level's "kind", and the subject of its cues.
    int edition;
    bool derived; // Only play or a generator makes it: a level cannot name it.

    const Option *options;
    int option_count;
    bool faces;     // Its `facing` matters.
    bool spans;     // It needs a `span`.
    bool stretches; // It may have one, and otherwise fills its own tile.
    Wiring wiring;
    bool joins; // While it is signalled or unwired, what enters one end comes out of the other.

    size_t state_size; // Of `Thing.state`, which starts zeroed.
    MoverDef loose;    // If it has a radius, the thing has this body from the start.
    float radius;      // Of one with no body: rays stop at this circle.
    int health;        // If not 0, it can be damaged.

    void (*start)(Stage *stage, Thing *thing);
    // It is leaving the pool or becoming dormant: destroys any bodies that are in its state.
    void (*stop)(Stage *stage, Thing *thing);
    void (*before_physics)(Stage *stage, Thing *thing);
    void (*after_physics)(Stage *stage, Thing *thing);
    // A mover is against it. `impact` is the speed at which they met.
    void (*touch)(Stage *stage, Thing *thing, Mover *other, float impact);
    // Whether a mover passes through its `body` just now. By default none does.
    bool (*admits)(const Thing *thing, const Mover *other);
    // A beam is on it in this tick.
    void (*lit)(Stage *stage, Thing *thing);
    // It has fallen out of sight. By default it comes back where it began.
    void (*fall)(Stage *stage, Thing *thing);
    // Whether a level's exit must wait for it, as for a twin that is not yet home.
    bool (*bars_exit)(const Stage *stage, const Thing *thing);
    // For the autopilot: its own price for `tile`, as in TileRow.cost, which is `cost` so far.
    int (*toll)(const Thing *thing, Tile tile, int cost);
    // Likewise: whether it stops all from leaving `tile` toward `heading`.
    bool (*opposes)(const Thing *thing, Tile tile, Side heading);
    int toll_reach;       // Tiles, if its toll falls unusually far from it.
    bool takes_button;    // Near it, the button may swing the ball and not brake it.
    bool tolls_ball_only; // Its toll does not fall on a loose thing that is being hauled.
};

// Sorted by name, and ending in NULL.
extern const ThingKind *const THING_KINDS[];

// NULL if a level may not use that name.
const ThingKind *thing_kind_named(const char *name);

// With the usual value of each option.
ThingDef thing_define(const ThingKind *kind, Place at);

// Where its span leads, on its own level.
Place thing_far_end(const ThingDef *def);

// It goes stale, and never comes to mean another thing, when its thing leaves. Zero is stale.
typedef struct {
    uint16_t slot, generation;
} ThingHandle;

struct Thing {
    const ThingKind *kind;
    ThingDef def;
    ThingHandle handle;
    void *state; // Its kind's own.

    Mover mover; // Its `place` is always good, and the rest while it has a `body`.
    Body *body;  // A fixed or driven one, if it has asked for that.
    int health;
    int flinch_ticks; // Left, after damage. With no health, it leaves when they run out.
    int absent_ticks; // Left, until one that fell comes back.
    bool armoured;    // Shots glance off it, which it feels as a `touch`.
    bool sending;
    bool dormant; // It stands as it is, and meets nothing.
    bool gone;    // It leaves the pool at the end of the tick.

    // The kind's to use as it likes, and enough for most looks.
    int phase, ticks;
    float extent; // How far it is open, pressed or charged, from 0 to 1.
    float angle;
};

typedef struct {
    uint32_t tick; // Their own clock, which stands while an inner stage plays.
    int end;       // Every slot from here on is empty.
    Thing *slots[THINGS_MAX];
    uint16_t generations[THINGS_MAX];
    uint16_t senders[SIGNAL_COUNT];
} Things;

// NULL if the pool is full.
Thing *thing_spawn(Stage *stage, const ThingDef *def);

static inline void thing_remove(Thing *thing) {
    thing->gone = true;
}

// NULL if the handle is stale.
Thing *thing_find(const Stage *stage, ThingHandle handle);

// The thing that owns a shape or a mover, or NULL.
Thing *thing_of(const Stage *stage, int owner);

// The next in the pool after `thing`, or after NULL the first. It passes over those that are gone.
Thing *things_next(const Stage *stage, const Thing *thing);

// Whether it is in play: not dormant, absent, dead or gone.
static inline bool thing_is_active(const Thing *thing) {
    return !thing->dormant && !thing->gone && thing->absent_ticks == 0 &&
           (thing->health > 0 || thing->kind->health == 0);
}

static inline float thing_option(const Thing *thing, int index) {
    int32_t scale = thing->kind->options[index].scale;
    return (float)thing->def.options[index] / (float)(scale ? scale : 1);
}

void thing_set_dormant(Stage *stage, Thing *thing, bool dormant);

// Gives it a body that travels, or takes that away.
void thing_loosen(Stage *stage, Thing *thing, const MoverDef *def);
void thing_fasten(Stage *stage, Thing *thing);

// Makes its `body` at its place: fixed, or else `driven`, which moves only as it is told.
Body *thing_create_body(Stage *stage, Thing *thing, float angle, bool driven);
// For the shapes of its bodies.
Material thing_material(const Thing *thing, TouchKind touch);

// Moves one that has no body.
void thing_move(Stage *stage, Thing *thing, Vec2 by);

// From the thing to `place`. False if the two are on different levels.
bool thing_reaches(const Stage *stage, const Thing *thing, Place place, Vec2 *toward);

// Does nothing to one that cannot be damaged. True if it killed it.
bool thing_damage(Stage *stage, Thing *thing, int amount);

// Ends it as its last damage would, but to nobody's credit.
void thing_expire(Stage *stage, Thing *thing);

void thing_send(Stage *stage, Thing *thing, bool on);
// Keeps a signal on whatever its senders do, or lets it go again. 0 is no signal.
void signal_hold(Stage *stage, int signal, bool held);
// Whether its signal is on. With no signal, it is `unwired`.
bool thing_is_signalled(const Stage *stage, const Thing *thing, bool unwired);

void thing_cue(Stage *stage, const Thing *thing, Cue cue, float amount);

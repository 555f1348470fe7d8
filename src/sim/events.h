// What happened in the last tick, for sparks, sounds and words. Nothing in the simulation reads
// events back, so dropping one when the list is full changes no outcome.
#pragma once

#include "map/place.h"

// web/ knows these by number: add only at the end.
typedef enum {
    EVENT_KNOCK,      // amount: the speed of impact, in tiles a second.
    EVENT_BUMP,       // At the bumper's centre.
    EVENT_HURT,       // amount: hearts lost, which is 0 where a spike costs time.
    EVENT_SHIELD,     // A shield took the blow.
    EVENT_DEATH,      // At the place where the ball fell.
    EVENT_ARRIVE,     // The ball appears somewhere new: the camera must not glide there.
    EVENT_GOLD,       // amount: its worth.
    EVENT_BANK,       // amount: gold banked.
    EVENT_LANTERN,    // Lit for the first time.
    EVENT_RECOVER,    // amount: dropped gold won back.
    EVENT_HEAL,       // amount: hearts gained.
    EVENT_NEW_ROOM,   // Seen for the first time.
    EVENT_RING,       // amount: the ring that the ball has rolled into.
    EVENT_GATE_ENTER, // The ball is drawn in; its world begins a moment later.
    EVENT_GATE_CLEAR, // amount: gold brought back.
    EVENT_UPGRADE,    // amount: the Charm.
    EVENT_SEAL,       // amount: the ring.
    EVENT_ENDING,     // The last Well is won.
    EVENT_JUMP,
    EVENT_SHOT,
    EVENT_RELOAD,
    EVENT_STOMP,
    EVENT_KILL,       // amount: the combo so far.
    EVENT_BREAK,      // At the centre of the broken tile.
    EVENT_COMBO,      // amount: the combo that has just paid.
    EVENT_CHECKPOINT, // amount: how many rooms, shafts or legs are done.
    EVENT_KEY,
    EVENT_WAKE, // A lurker has seen the ball.
    EVENT_WIN,
    EVENT_CUE,            // A floor or a thing, its `subject`, has done what its `cue` says.
    EVENT_HEAP,           // amount: gold from an earlier death, which has joined the new heap.
    EVENT_SOLVED,         // A room's puzzle.
    EVENT_CHARM,          // amount: the Charm that has acted.
    EVENT_HUNT,           // amount: new rooms until the hunter wakes, or 0 as it does.
    EVENT_ROBBED,         // amount: gold that it has taken.
    EVENT_GUARDIAN_WAKES, // amount: the ring, as in the next.
    EVENT_GUARDIAN_FALLS,
    EVENT_FEAT,  // amount: the Feat.
    EVENT_WOUND, // A guardian has taken one.
    EVENT_QUAKE, // Something huge has landed.
    EVENT_KIND_COUNT
} EventKind;

// Each subject has its own sound and vibration for the cues that it gives. For those that begin or
// end a contact, an event's amount is a speed in tiles a second.
typedef enum {
    CUE_ON,     // It is pressed or opened, or the ball has rolled onto it.
    CUE_OFF,    // The reverse.
    CUE_HIT,    // It has struck something, or been struck.
    CUE_WARN,   // It is about to act.
    CUE_FIRE,   // It acts.
    CUE_FALL,   // Something has begun to fall into it.
    CUE_RETURN, // It has appeared.
    CUE_COUNT
} Cue;

typedef struct {
    EventKind kind;
    Place at;
    Vec2 direction; // A unit vector or zero. For a blow, the way it throws the ball.
    float amount;
    Cue cue;
    const char *subject; // The name of a TileRow or a ThingKind.
} Event;

enum { EVENTS_PER_TICK = 32 };

typedef struct {
    Event list[EVENTS_PER_TICK];
    int count;
} Events;

static inline void events_add(Events *events, Event event) {
    if (events->count < EVENTS_PER_TICK) events->list[events->count++] = event;
}

static inline bool events_have(const Events *events, EventKind kind) {
    for (int i = 0; i < events->count; i++)
        if (events->list[i].kind == kind) return true;
    return false;
}

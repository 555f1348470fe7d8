#include "sim/things_tick.h"

#include "base/hash.h"

enum { ABSENT_TICKS = 45 };

void things_before_physics(Stage *stage) {
    for (Thing *thing = NULL; (thing = things_next(stage, thing));)
        if (thing->kind->before_physics && thing_is_active(thing))
            thing->kind->before_physics(stage, thing);
}

void things_catch(Stage *stage, Thing *thing) {
    if (thing->kind->fall) {
        thing->kind->fall(stage, thing);
        return;
    }
    thing_fasten(stage, thing);
    thing->absent_ticks = ABSENT_TICKS;
}

static bool is_crowded(const Stage *stage, Place place, float radius) {
    for (const Mover *mover = &stage->ball.mover; mover; mover = mover->next)
        if (vec2_length(place_between(place, mover->place)) < radius + mover->def.radius)
            return true;
    return false;
}

// So that no puzzle is left without its pieces. It waits until its place is free.
static void bring_back(Stage *stage, Thing *thing) {
    const MoverDef *loose = &thing->kind->loose;
    if (thing->absent_ticks == 1 && is_crowded(stage, thing->def.at, loose->radius)) return;
    if (--thing->absent_ticks > 0) return;
    thing->mover.place = thing->def.at;
    if (loose->radius > 0) thing_loosen(stage, thing, loose);
    thing_cue(stage, thing, CUE_RETURN, 0);
}

void things_after_physics(Stage *stage) {
    stage->things.tick++;
    for (Thing *thing = NULL; (thing = things_next(stage, thing));) {
        if (thing->dormant) continue;
        if (thing->flinch_ticks > 0 && --thing->flinch_ticks == 0 && thing->health == 0)
            thing_remove(thing);
        if (thing->absent_ticks > 0)
            bring_back(stage, thing);
        else if (thing->kind->after_physics && thing_is_active(thing))
            thing->kind->after_physics(stage, thing);
    }
}

void things_sweep(Stage *stage, bool all) {
    Things *things = &stage->things;
    for (int slot = 0; slot < things->end; slot++) {
        Thing *thing = things->slots[slot];
        if (!thing || !(thing->gone || all)) continue;
        if (thing->kind->stop && !thing->dormant) thing->kind->stop(stage, thing);
        thing_send(stage, thing, false);
        thing_fasten(stage, thing);
        if (thing->body) body_destroy(thing->body);
        arena_release(thing);
        things->slots[slot] = NULL;
    }
    while (things->end > 0 && !things->slots[things->end - 1]) things->end--;
}

uint64_t things_hash(const Stage *stage, uint64_t hash) {
    for (const Thing *thing = NULL; (thing = things_next(stage, thing));) {
        hash = hash_point(hash, thing->health, thing->phase);
        hash = hash_vec2(hash, thing->mover.place.offset);
        hash = hash_vec2(hash, vec2(thing->extent, thing->angle));
    }
    return hash;
}

#include "sim/thing.h"

#include <assert.h>
#include <string.h>

#include "sim/stage.h"

static int owner_of(const Thing *thing) {
    return OWNER_THINGS + thing->handle.slot;
}

const ThingKind *thing_kind_named(const char *name) {
    for (const ThingKind *const *kind = THING_KINDS; *kind; kind++)
        if (!(*kind)->derived && strcmp((*kind)->name, name) == 0) return *kind;
    return NULL;
}

ThingDef thing_define(const ThingKind *kind, Place at) {
    assert(kind->option_count <= THING_OPTIONS);
    ThingDef def = {kind, at, SIDE_EAST};
    for (int i = 0; i < kind->option_count; i++) def.options[i] = kind->options[i].usual;
    return def;
}

Place thing_far_end(const ThingDef *def) {
    Vec2 offset = vec2_add(def->at.offset, def->span);
    Vec2 whole = vec2(floorf(offset.x), floorf(offset.y));
    Tile tile = def->at.tile;
    return (Place){{tile.x + (int)whole.x, tile.y + (int)whole.y, tile.node},
                   vec2_sub(offset, whole)};
}

Thing *thing_spawn(Stage *stage, const ThingDef *def) {
    assert(def->signal < SIGNAL_COUNT);
    Things *things = &stage->things;
    int slot = 0;
    while (slot < THINGS_MAX && things->slots[slot]) slot++;
    if (slot == THINGS_MAX) return NULL;
    things->end = int_max(things->end, slot + 1);
    things->generations[slot] = things->generations[slot] % UINT16_MAX + 1;

    const ThingKind *kind = def->kind;
    Arena *outer = arena_enter(stage->arena);
    Thing *thing = things->slots[slot] = arena_take(1, sizeof(Thing) + kind->state_size);
    *thing = (Thing){.kind = kind,
                     .def = *def,
                     .handle = {(uint16_t)slot, things->generations[slot]},
                     .state = thing + 1,
                     .mover.place = def->at,
                     .health = kind->health};
    if (kind->loose.radius > 0) thing_loosen(stage, thing, &kind->loose);
    if (kind->start) kind->start(stage, thing);
    arena_enter(outer);
    return thing;
}

Thing *thing_find(const Stage *stage, ThingHandle handle) {
    Thing *thing = stage->things.slots[handle.slot];
    return thing && !thing->gone && thing->handle.generation == handle.generation ? thing : NULL;
}

Thing *thing_of(const Stage *stage, int owner) {
    return owner >= OWNER_THINGS ? stage->things.slots[owner - OWNER_THINGS] : NULL;
}

Thing *things_next(const Stage *stage, const Thing *thing) {
    const Things *things = &stage->things;
    for (int slot = thing ? thing->handle.slot + 1 : 0; slot < things->end; slot++)
        if (things->slots[slot] && !things->slots[slot]->gone) return things->slots[slot];
    return NULL;
}

static void list_mover(Stage *stage, Mover *mover) {
    mover->next = stage->ball.mover.next;
    stage->ball.mover.next = mover;
}

// It keeps its `next`, so that a walk along the list can go on from it.
static void unlist_mover(Stage *stage, const Mover *mover) {
    Mover *before = &stage->ball.mover;
    while (before && before->next != mover) before = before->next;
    if (before) before->next = mover->next;
}

void thing_loosen(Stage *stage, Thing *thing, const MoverDef *def) {
    assert(!thing->mover.body);
    mover_create(&thing->mover, &stage->space, def, owner_of(thing), thing->mover.place);
    list_mover(stage, &thing->mover);
}

void thing_fasten(Stage *stage, Thing *thing) {
    if (!thing->mover.body) return;
    Mover *next = thing->mover.next;
    unlist_mover(stage, &thing->mover);
    mover_destroy(&thing->mover);
    thing->mover.next = next;
}

void thing_set_dormant(Stage *stage, Thing *thing, bool dormant) {
    if (thing->dormant == dormant) return;
    thing->dormant = dormant;
    thing->mover.moved = vec2(0, 0);
    if (dormant && thing->kind->stop) thing->kind->stop(stage, thing);
    if (thing->body) body_set_present(thing->body, !dormant);
    if (!thing->mover.body) return;
    body_set_present(thing->mover.body, !dormant);
    if (dormant)
        unlist_mover(stage, &thing->mover);
    else
        list_mover(stage, &thing->mover);
}

Body *thing_create_body(Stage *stage, Thing *thing, float angle, bool driven) {
    assert(!thing->body);
    const BodyDef def = {space_position(&stage->space, thing->mover.place), angle, .fixed = !driven,
                         .driven = driven};
    return thing->body = body_create(stage->space.physics, &def);
}

Material thing_material(const Thing *thing, TouchKind touch) {
    return (Material){.density = 1,
                      .layer = LAYER_FIXTURE,
                      .meets = LAYER_MOVER,
                      .tag = touch_tag(touch, owner_of(thing))};
}

void thing_move(Stage *stage, Thing *thing, Vec2 by) {
    assert(!thing->mover.body);
    thing->mover.place = place_move(stage->space.map, thing->mover.place, by);
    thing->mover.moved = by;
}

bool thing_reaches(const Stage *stage, const Thing *thing, Place place, Vec2 *toward) {
    *toward = place_between(thing->mover.place, place);
    return place_shares_level(stage->space.map, thing->mover.place, place);
}

void thing_expire(Stage *stage, Thing *thing) {
    thing->health = 0;
    thing->flinch_ticks = THING_FLINCH_TICKS;
    thing_fasten(stage, thing);
    thing->mover.moved = vec2(0, 0);
}

bool thing_damage(Stage *stage, Thing *thing, int amount) {
    if (thing->health == 0) return false;
    thing->flinch_ticks = THING_FLINCH_TICKS;
    thing->health = int_max(thing->health - amount, 0);
    if (thing->health > 0) return false;
    thing_expire(stage, thing);
    if (stage->rules->kill) stage->rules->kill(stage, thing);
    return true;
}

void thing_send(Stage *stage, Thing *thing, bool on) {
    if (thing->def.signal) stage->things.senders[thing->def.signal] += on - thing->sending;
    thing->sending = on;
}

void signal_hold(Stage *stage, int signal, bool held) {
    enum { MORE_THAN_ANY_NEEDS = UINT8_MAX + 1 };
    if (signal) stage->things.senders[signal] += held ? MORE_THAN_ANY_NEEDS : -MORE_THAN_ANY_NEEDS;
}

bool thing_is_signalled(const Stage *stage, const Thing *thing, bool unwired) {
    const ThingDef *def = &thing->def;
    bool on = def->signal ? stage->things.senders[def->signal] >= int_max(def->needs, 1) : unwired;
    return on != def->inverted;
}

void thing_cue(Stage *stage, const Thing *thing, Cue cue, float amount) {
    stage_cue(stage, thing->mover.place, thing->kind->name, cue, amount);
}

#include "pilot/triggers.h"

enum {
    SETTLING_TICKS = 30,
    LONG_TICKS = 20 * TICKS_PER_SECOND, // A signal that lasts this long is taken to be for good.
    TILTING_TICKS = 150,
    NEAR_TILES = 24, // From a sender, beyond which a loose thing is not worth fetching.
};

static const Input STILL = {.button = true};

static bool is_sending(const Stage *stage, ThingHandle sender) {
    const Thing *thing = thing_find(stage, sender);
    return thing && thing->sending;
}

// Returns the ticks that passed before the sender came to be `sending`, or `most`.
static int hold(Stage *stage, Input input, int most, ThingHandle sender, bool sending) {
    int ticks = 0;
    for (; ticks < most && is_sending(stage, sender) != sending; ticks++) {
        stage->ball.safe_ticks = BALL_SAFE_TICKS;
        stage_tick(stage, input);
    }
    return ticks;
}

static bool sets_off(Stage *stage, Mover *mover, ThingHandle sender) {
    mover_put(mover, &stage->space, thing_find(stage, sender)->mover.place);
    return hold(stage, STILL, SETTLING_TICKS, sender, true) < SETTLING_TICKS;
}

static bool try_ball(Stage *stage, Trigger *trigger) {
    Place home = stage->ball.mover.place;
    if (!sets_off(stage, &stage->ball.mover, trigger->sender)) return false;
    mover_put(&stage->ball.mover, &stage->space, home);
    int lasted = hold(stage, STILL, LONG_TICKS, trigger->sender, false);
    trigger->step.kind = STEP_GO;
    trigger->fleeting = lasted < LONG_TICKS;
    return lasted > SETTLING_TICKS;
}

static bool is_loose(const Thing *thing) {
    return thing->mover.body && thing_is_active(thing) && !thing->kind->derived &&
           !thing->mover.def.weightless;
}

const Thing *trigger_source(const Stage *stage, Tile tile) {
    for (const Thing *thing = NULL; (thing = things_next(stage, thing));)
        if (thing->body && tile_equal(thing->def.at.tile, tile)) return thing;
    return NULL;
}

Thing *trigger_cargo(const Stage *stage, Tile tile) {
    const Thing *source = trigger_source(stage, tile);
    if (source) tile = map_step(stage->space.map, tile, source->def.facing);
    for (Thing *thing = NULL; (thing = things_next(stage, thing));)
        if (thing->kind->loose.radius > 0 && tile_equal(thing->def.at.tile, tile)) return thing;
    return NULL;
}

bool trigger_is_held_by(const Stage *stage, const Mover *mover) {
    for (const Thing *thing = NULL; (thing = things_next(stage, thing));)
        if (thing->sending && tile_equal(thing->mover.place.tile, mover->place.tile)) return true;
    return false;
}

// Of those that will do, the nearest.
static bool try_cargo(Stage *stage, const Snapshot *start, Trigger *trigger) {
    int least = NEAR_TILES;
    for (Thing *cargo = NULL; snapshot_restore(start), (cargo = things_next(stage, cargo));) {
        int apart = tiles_apart(cargo->mover.place.tile, trigger->step.to);
        if (apart >= least || !is_loose(cargo) || trigger_is_held_by(stage, &cargo->mover))
            continue;
        Tile from = cargo->def.at.tile;
        if (!sets_off(stage, &cargo->mover, trigger->sender)) continue;
        least = apart;
        trigger->step = (RouteStep){STEP_HAUL, from, trigger->step.to};
    }
    return least < NEAR_TILES;
}

static bool try_tilts(Stage *stage, const Snapshot *start, Trigger *trigger) {
    static const float SHARES[] = {1, 0.5F, 0.3F};
    enum { WAYS = 2 * SIDE_COUNT };
    for (int i = 0; i < WAYS * COUNT_OF(SHARES); i++) {
        Side side = i % WAYS / 2;
        Vec2 tilt = side_vector(side);
        if (i % 2) tilt = vec2_unit(vec2_add(tilt, side_vector(side_turn(side, 1))));
        tilt = vec2_scale(tilt, SHARES[i / WAYS]);
        snapshot_restore(start);
        int ticks = hold(stage, input_from_tilt(tilt, true), TILTING_TICKS, trigger->sender, true);
        if (ticks == TILTING_TICKS) continue;
        trigger->step = (RouteStep){STEP_TILT, .tilt = tilt, .ticks = 2 * TILTING_TICKS};
        return true;
    }
    return false;
}

bool trigger_find(Stage *stage, ThingHandle sender, bool in_reach, Trigger *trigger) {
    *trigger = (Trigger){sender, {.to = thing_find(stage, sender)->mover.place.tile}};
    Snapshot start = {0};
    snapshot_take(&start, stage->arena);
    bool found = in_reach && try_ball(stage, trigger);
    if (!found) {
        trigger->fleeting = false;
        found = try_cargo(stage, &start, trigger) || try_tilts(stage, &start, trigger);
    }
    snapshot_restore(&start);
    snapshot_free(&start);
    return found;
}

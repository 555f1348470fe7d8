#include "things/machine.h"

#include "sim/ray.h"

#define WINDING_TICKS 40.0F
#define IDLE_EXTENT 0.6F

void machine_start(Stage *stage, Thing *machine) {
    const Material material = thing_material(machine, TOUCH_WALL);
    body_add_circle(thing_create_body(stage, machine, 0, false), &material, vec2(0, 0),
                    MACHINE_RADIUS);
}

int machine_toll(const Thing *machine, Tile tile, int cost) {
    return tile_equal(tile, machine->def.at.tile) ? -1 : cost;
}

float machine_power(const Thing *machine) {
    return float_max((machine->extent - IDLE_EXTENT) / (1 - IDLE_EXTENT), 0);
}

float machine_run(Stage *stage, Thing *machine) {
    int period = beat_period(machine);
    machine->phase = thing_is_signalled(stage, machine, true);
    bool running =
        machine->phase && (period == 0 || beat_at(machine, stage->things.tick) < period * 3 / 5);

    bool had_power = machine_power(machine) > 0;
    if (running && machine->extent == 0) thing_cue(stage, machine, CUE_WARN, 0);
    machine->extent = float_clamp(machine->extent + (running ? 1 : -2) / WINDING_TICKS, 0, 1);
    float power = machine_power(machine);
    if (had_power != (power > 0)) thing_cue(stage, machine, had_power ? CUE_OFF : CUE_ON, 0);
    return power;
}

void machine_push(Mover *mover, Vec2 force) {
    float density = mover->def.density > 0 ? mover->def.density : 1;
    mover->push = vec2_move(mover->push, force, 1 / density);
}

static bool shelters(const Thing *thing, const void *machine) {
    return thing && thing != machine &&
           (thing->mover.body ? thing->mover.def.square : thing->body && !thing->kind->admits);
}

float machine_clear_way(Stage *stage, const Thing *machine, float reach) {
    Vec2 along = side_vector(machine->def.facing);
    return ray_cast(stage, machine->mover.place, along, reach, shelters, machine).distance;
}

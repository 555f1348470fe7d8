// Scripted runs in each world end on one hash, natively and in wasm alike: `make test` runs them
// both ways. The hash is pinned with the version of that world's rules.
#include "base/random.h"
#include "base/trig.h"
#include "check.h"
#include "pins.h"
#include "worlds/worlds.h"

enum { SEEDS = 6, MOVES = 30 }; // A move lasts a second.

static uint64_t roll(const Rules *rules, int seed, uint64_t hash) {
    Setup setup = setup_usual(rules, (uint64_t)seed);
    setup.difficulty = 1 + seed % 3;
    Stage *stage = stage_create(rules, &setup);
    Random hand = random_stream(1, seed, 0, "hand");
    for (int move = 0; move < MOVES; move++) {
        Vec2 tilt = trig_direction(random_float(&hand, 0, TAU));
        Input input = input_from_tilt(tilt, move % 7 == 0);
        for (int tick = 0; tick < TICKS_PER_SECOND; tick++) stage_tick(stage, input);
        hash = hash_mix(hash, stage_hash(stage));
    }
    stage_destroy(stage);
    return hash;
}

int main(void) {
    for (const World *world = WORLDS; world < WORLDS + WORLD_COUNT; world++) {
        uint64_t hash = 0;
        for (int seed = 0; seed < SEEDS; seed++) hash = roll(world->rules, seed, hash);
        char name[64];
        snprintf(name, sizeof name, "%s-rules", world->name);
        CHECK_THAT(world->rules->version > 0, "%s have no version", name);
        pin_hash(name, world->rules->version, hash);
    }
}

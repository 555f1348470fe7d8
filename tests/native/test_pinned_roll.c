// A scripted run ends on one hash, natively and in wasm alike: `make test` runs it both ways.
// A change to the rules or the rooms changes the hash. Then raise RULES_VERSION, and pin the new.

#include <inttypes.h>

#include "base/random.h"
#include "base/trig.h"
#include "check.h"
#include "worlds/labyrinth/labyrinth.h"

static const uint64_t PINNED = 0xEF434FF7608438F3U;

int main(void) {
    Setup setup = setup_usual(&LABYRINTH_RULES, hash_seed("pinned"));
    setup.difficulty = 3;
    Stage *stage = stage_create(&LABYRINTH_RULES, &setup);
    Random hand = random_stream(1, 0, 0, "hand");
    uint64_t hash = 0;
    for (int move = 0; move < 600; move++) {
        Vec2 tilt = trig_direction(random_float(&hand, 0, TAU));
        Input input = input_from_tilt(tilt, move % 7 == 0);
        for (int tick = 0; tick < TICKS_PER_SECOND; tick++) stage_tick(stage, input);
        hash = hash_mix(hash, stage_hash(stage));
    }
    CHECK_THAT(hash == PINNED, "the run ended on 0x%016" PRIX64, hash);
    stage_destroy(stage);
}

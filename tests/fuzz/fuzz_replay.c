// A replay is refused, or else can be followed as a ghost and run again.
#include "check.h"
#include "fuzz.h"
#include "record/ghost.h"
#include "record/playback.h"

enum { MOST_TICKS = 200 };

static void run_again(const Replay *replay) {
    const World *world = world_named(replay->run.course.world);
    Playback playback;
    Setup setup;
    if (!playback_start(&playback, replay, world ? world->rules : NULL, NULL, &setup)) return;
    CHECK(world);
    Stage *stage = stage_create(world->rules, &setup);
    Ghost ghost;
    ghost_start(&ghost, replay);
    while (stage->tick < MOST_TICKS && playback_check(&playback, stage) == PLAYBACK_GOING) {
        playback_tick(&playback, stage);
        Place place;
        if (ghost_place(&ghost, stage, 0.5F, &place))
            CHECK(isfinite(place.offset.x + place.offset.y));
    }
    stage_destroy(stage);
}

static void open_and_run(const uint8_t *bytes, size_t size) {
    Replay replay;
    if (replay_open(&replay, bytes, size) != READ_OK) {
        CHECK(!replay.bytes);
        return;
    }
    run_again(&replay);
    replay_free(&replay);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    uint8_t *sealed = fuzz_reseal(bytes, size);
    open_and_run(bytes, size);
    open_and_run(sealed, size);
    free(sealed);
    return 0;
}

void fuzz_seeds(FuzzSink *sink) {
    for (int i = 0; i < WORLD_COUNT; i++) {
        Replay replay = fuzz_record(&WORLDS[i]);
        sink(replay.bytes, replay.size);
        replay_free(&replay);
    }
}

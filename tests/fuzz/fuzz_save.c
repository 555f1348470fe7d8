// A save is refused, or else can be played on, and what it then writes can be read again.
#include "check.h"
#include "fuzz.h"
#include "save/save.h"
#include "worlds/labyrinth/labyrinth.h"

static uint8_t written[8 * PART_MAX_SIZE];

// An exported save is its parts end to end.
static bool read_parts(Save *save, const uint8_t *bytes, size_t size) {
    save_init(save, "fuzz");
    SaveFile part;
    for (size_t at = 0; at < size; at += (size_t)part.size)
        if (save_read(save, bytes + at, size - at, &part) != READ_OK) return false;
    return save_lacks(save) == 0;
}

static size_t write_parts(Save *save) {
    save->progress_stored = save->profile_stored = 0;
    for (int i = 0; i < layouts_count(save->progress.layouts); i++)
        layouts_chunk(save->progress.layouts, i)->changed = true;
    size_t size = 0;
    for (SaveFile part; save_write_next(save, written + size, &part);) size += (size_t)part.size;
    return size;
}

static void play_on(Save *save) {
    Setup setup = setup_usual(&LABYRINTH_RULES, save->progress.seed);
    setup.progress = &save->progress;
    setup.loadout = save->progress.loadout;
    Stage *stage = stage_create(&LABYRINTH_RULES, &setup);
    fuzz_play(stage);
    stage_destroy(stage);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static Save save;
    uint8_t *sealed = fuzz_reseal(bytes, size);
    if (read_parts(&save, sealed, size)) {
        play_on(&save);
        size_t size_after = write_parts(&save);
        save_free(&save);
        CHECK(read_parts(&save, written, size_after));
    }
    save_free(&save);
    free(sealed);
    return 0;
}

void fuzz_seeds(FuzzSink *sink) {
    static Save save;
    save_init(&save, "fuzz");
    sink(written, write_parts(&save));

    play_on(&save);
    Replay replay = fuzz_record(&WORLDS[WORLD_COUNT - 1]);
    profile_add_run(&save.profile, &replay);
    profile_add_best(&save.profile, &replay.run);
    entries_offer(&save.entries, (Entry){ENTRY_QUICK_RUN, .contents = {replay.bytes, replay.size}});
    replay_free(&replay);
    sink(written, write_parts(&save));
    save_free(&save);
}

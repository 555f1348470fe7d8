// A link is refused, or else can be raced, watched and sent on. The input is tried as a message,
// as a link's contents under a good checksum, and as the replay that a link is made from.
#include "app/session.h"
#include "base/memory.h"
#include "check.h"
#include "fuzz.h"
#include "link/link.h"

static void try_message(const char *message) {
    static Profile profile;
    Replay replay;
    LinkNote note;
    if (link_read(message, &replay, &note) != LINK_OK) {
        CHECK(!replay.bytes);
        return;
    }
    Session session = {0};
    session_show(&session, &replay, SOURCE_LINK);
    if (session_race(&session, &profile)) {
        fuzz_play(session.stage);
        ghost_place(&session.ghost, session.stage, 0, &(Place){0});
        CHECK(session_watch(&session));
        session_seek(&session, TICKS_PER_SECOND, TICKS_PER_SECOND);
    }
    free(link_write(&replay, note));
    session_free(&session);
    replay_free(&replay);
}

static void try_link(char *link) {
    if (link) try_message(link);
    free(link);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    try_link(memcpy(memory_take(size + 1, 1), bytes, size));
    try_link(link_text_write((Bytes){bytes, size}));
    uint8_t *file = fuzz_reseal(bytes, size);
    Replay replay;
    if (replay_open(&replay, file, size) == READ_OK) try_link(link_write(&replay, (LinkNote){0}));
    replay_free(&replay);
    free(file);
    return 0;
}

void fuzz_seeds(FuzzSink *sink) {
    for (const World *world = WORLDS; world < WORLDS + WORLD_COUNT; world++) {
        Replay replay = fuzz_record(world);
        char *link = link_write(&replay, (LinkNote){"Ann", "Bo", 100});
        Bytes contents;
        CHECK_EQUAL(link_text_read(link, &contents), LINK_OK);
        sink(replay.bytes, replay.size);
        sink((const uint8_t *)link, strlen(link));
        sink(contents.bytes, contents.size);
        free((void *)contents.bytes);
        free(link);
        replay_free(&replay);
    }
}

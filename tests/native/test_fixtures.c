// Files that earlier builds wrote. Each must open for ever: never write one again.
#include <string.h>

#include "check.h"
#include "cli/files.h"
#include "record/replay_frame.h"
#include "save/save.h"

#define FIXTURES PLUMB_SOURCE_DIR "/tests/fixtures/"

static void read_part(Save *save, const char *path) {
    size_t size = 0;
    uint8_t *bytes = file_read(path, PART_MAX_SIZE, &size);
    SaveFile part;
    CHECK_THAT(bytes && save_read(save, bytes, size, &part) == READ_OK, "%s", path);
    free(bytes);
}

static void check_run_1(const Run *run) {
    CHECK(strcmp(run->course.world, "relay") == 0 &&
          strcmp(run->course.seed_text, "tried & <tested>") == 0);
    CHECK(run->course.seed == 7 && run->course.options[0] == 1 && run->outcome == OUTCOME_WON);
    CHECK(run->tally.clock == 180 && run->tally.gold == 1000099 && run->splits[1] == 120);
}

static void save_1_opens(void) {
    Save save;
    save_init(&save, "");
    read_part(&save, FIXTURES "save-1/files/ghost_0_0");
    read_part(&save, FIXTURES "save-1/files/profile_0_0");
    read_part(&save, FIXTURES "save-1/files/progress_0_0");
    read_part(&save, FIXTURES "save-1/files/region_-1_0");
    read_part(&save, FIXTURES "save-1/files/region_0_0");
    CHECK_EQUAL(save_lacks(&save), 0);

    const Progress *p = &save.progress;
    CHECK(strcmp(p->seed_text, "fixture") == 0 && p->begun);
    CHECK(p->ball.tile.x == 38 && p->ball.tile.y == 18 && p->ball.offset.y == 0.75F);
    CHECK(p->hearts == 2 && p->shields == 1 && p->carried == 17 && p->banked == 240);
    CHECK(p->streak == 5 && p->dropped == 9 && p->dropped_at.x == 27 && p->dropped_at.y == 17);
    CHECK(p->loadout.level[CHARM_SHIELD] == 1 && p->offers == 3 && p->ring_gates[0] == 1);
    CHECK(p->farthest == 73 && p->rooms_seen == 9 && p->gates_cleared == 1);
    CHECK(p->lifetime_banked == 300 && p->ticks_played == 54321);

    const Chunk *home = layouts_find(p->layouts, (ChunkAt){0, 0});
    CHECK(layouts_count(p->layouts) == 3 && layouts_find(p->layouts, (ChunkAt){-9, 0}));
    CHECK(home->seen == 0x0F0F && home->lit == 1 && home->gate_cleared);

    const Profile *profile = &save.profile;
    CHECK(profile->settings[1] == -3 && profile->settings[4] == 1);
    CHECK(profile->dailies.day == 20820 && profile->dailies.streak == 1);
    CHECK_EQUAL(dailies_result(&profile->dailies, 20820)->clock, 180);
    CHECK_EQUAL(profile_best(profile, "relay", 1, 0)->clock, 180);
    check_run_1(&profile->ghosts[0].replay.run);
    save_free(&save);
}

static void replay_1_opens(void) {
    size_t size = 0;
    uint8_t *bytes = file_read(FIXTURES "replay-1.plumb", REPLAY_MAX_SIZE, &size);
    Replay replay;
    CHECK(bytes && replay_open(&replay, bytes, size) == READ_OK);
    check_run_1(&replay.run);
    ReplayFrame frame = {0};
    while (frame.tick < 100) replay_frame_read(&replay.frames, &frame);
    CHECK(frame.input.command.kind == COMMAND_TRAVEL && frame.input.command.y == -99);
    CHECK_EQUAL(frame.point.leg, 2);
    replay_free(&replay);
    free(bytes);
}

static_assert(SAVE_VERSION <= 2 && REPLAY_VERSION <= 2, "a released version needs a fixture");

int main(void) {
    save_1_opens();
    replay_1_opens();
}

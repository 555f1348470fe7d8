// The autopilot plays a new save by the game's own aim, and a save from 1.1 goes on. The quick run
// stops at the first seal.
#include "check.h"
#include "cli/campaign_run.h"
#include "cli/files.h"
#include "save/save.h"
#include "stroll.h"
#include "worlds/labyrinth/gen/landmarks.h"
#include "worlds/labyrinth/outfit.h"

static void the_aim_leads_to_the_ending(HandKind hand, int seeds) {
    for (int seed = 1; seed <= seeds; seed++) {
        Setup setup = setup_usual(&LABYRINTH_RULES, (uint64_t)seed);
        CampaignResult result = campaign_run(&setup, &HANDS[hand], check_cases(1, 0));
        campaign_print(&result);
        CHECK_THAT(result.status == PILOT_RUN_FINISHED, "%s, seed %d: %s", HANDS[hand].name, seed,
                   result.how);
        CHECK(result.gates >= GATES_PER_SEAL && result.guardian_tries[0] > 0);
    }
}

static void read_release_1(Save *save) {
    static const char *const FILES[] = {"progress_0_0", "region_-1_0", "region_0_0"};
    save_init(save, "");
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        char path[1024];
        snprintf(path, sizeof path, PLUMB_SOURCE_DIR "/tests/fixtures/save-1/files/%s", FILES[i]);
        size_t size = 0;
        uint8_t *bytes = file_read(path, PART_MAX_SIZE, &size);
        CHECK(bytes && save_read(save, bytes, size, &(SaveFile){0}) == READ_OK);
        free(bytes);
    }
}

static void an_old_labyrinth_keeps_its_rooms_and_grows_with_new_ones(void) {
    Save save;
    read_release_1(&save);
    Progress *progress = &save.progress;
    CHECK(progress->owned.level[CHARM_SHIELD] == 1 && progress->sealed == 0);
    const Chunk before = *layouts_find(progress->layouts, (ChunkAt){0, 0});
    Stage *stage = stroll_open(progress);
    Maze *maze = &((Roaming *)stage->state)->maze;
    CHECK(stage->tally.shields == 1 && progress->banked == 240);
    int new_rooms = 0;
    for (int i = 0; i < CHUNK_AREA; i++) {
        const Room *old = maze_room(maze, chunk_room(before.at, i));
        CHECK(old->doors == before.rooms[i].doors && old->template->edition == 1);
        new_rooms += maze_template(maze, chunk_room((ChunkAt){1, 0}, i))->edition == 2;
    }
    CHECK(new_rooms > CHUNK_AREA / 2);
    for (int y = 0; y < CHUNK_ROOMS; y++) {
        bool east = maze_room(maze, (RoomAt){CHUNK_ROOMS - 1, y})->doors & side_bit(SIDE_EAST);
        CHECK_EQUAL(!!(maze_room(maze, (RoomAt){CHUNK_ROOMS, y})->doors & side_bit(SIDE_WEST)),
                    east);
    }
    stage_destroy(stage);
    save_free(&save);
}

static void old_seals_and_upgrades_are_kept_and_every_guardian_waits(void) {
    Progress progress;
    progress_init(&progress, "old");
    for (int ring = 0; ring < SEAL_COUNT; ring++)
        progress.ring_gates[ring] = GATES_PER_SEAL + ring % 2;
    for (int charm = 0; charm <= CHARM_SLING; charm++)
        progress.loadout.level[charm] = (uint8_t)charm_highest_level((Charm)charm);
    const Loadout worn = progress.loadout;
    progress_migrate(&progress);
    Stage *stage = stroll_open(&progress);
    const Labyrinth *labyrinth = stage->state;
    for (Charm charm = 0; charm < CHARM_COUNT; charm++)
        CHECK_EQUAL(stage->setup.loadout.level[charm], worn.level[charm]);
    CHECK(progress_seals(&progress) == SEAL_COUNT && labyrinth->quest == QUEST_LAST_WELL);
    for (int ring = 1; ring <= SEAL_COUNT; ring++) {
        Tile lair = labyrinth->roaming.maze.lairs[ring - 1].tile;
        CHECK(map_kind(stage->space.map, lair) == TILE_LAIR &&
              chunk_ring(chunk_of(room_of(lair))) == ring);
    }
    stage_destroy(stage);
    progress_free(&progress);
}

int main(void) {
    an_old_labyrinth_keeps_its_rooms_and_grows_with_new_ones();
    old_seals_and_upgrades_are_kept_and_every_guardian_waits();
    the_aim_leads_to_the_ending(HAND_EXPERT, check_cases(1, 100));
    the_aim_leads_to_the_ending(HAND_STEADY, check_cases(0, 20));
}

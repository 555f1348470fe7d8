#include <string.h>

#include "check.h"
#include "record/limits.h"
#include "runs.h"
#include "save/region.h"
#include "save/save.h"
#include "worlds/labyrinth/gen/maze.h"

// Parts, one after another.
typedef struct {
    uint8_t bytes[4 * PART_MAX_SIZE];
    size_t size;
    int counts[FILE_KIND_COUNT];
} Bundle;

static Bundle bundle;
static Maze maze;

static void write_changes(Save *save) {
    bundle.size = 0;
    memset(bundle.counts, 0, sizeof bundle.counts);
    for (SaveFile part; save_write_next(save, bundle.bytes + bundle.size, &part);) {
        bundle.size += (size_t)part.size;
        bundle.counts[part.kind]++;
    }
}

// Into a new save. Stops at the first part that is refused.
static ReadStatus read_bundle(Save *save) {
    save_init(save, "another");
    SaveFile part;
    for (size_t at = 0; at < bundle.size; at += (size_t)part.size) {
        ReadStatus status = save_read(save, bundle.bytes + at, bundle.size - at, &part);
        if (status != READ_OK) return status;
    }
    return READ_OK;
}

static void open_maze(Save *save) {
    maze_init(&maze, save->progress.seed, 0, templates_built_in(), save->progress.layouts);
}

// Sees each room, and takes all its gold.
static void plunder(Bounds rooms) {
    for (int y = rooms.y * ROOM_TILES; y < (rooms.y + rooms.height) * ROOM_TILES; y++) {
        for (int x = rooms.x * ROOM_TILES; x < (rooms.x + rooms.width) * ROOM_TILES; x++) {
            maze_mark_seen(&maze, room_of((Tile){x, y, 0}));
            maze_take_treasure(&maze, (Tile){x, y, 0});
        }
    }
}

static void check_same_layouts(LayoutStore *wanted, LayoutStore *got) {
    CHECK_EQUAL(layouts_count(got), layouts_count(wanted));
    for (int i = 0; i < layouts_count(wanted); i++) {
        const Chunk *a = layouts_chunk(wanted, i);
        const Chunk *b = layouts_find(got, a->at);
        CHECK(b && !b->changed && a->seen == b->seen && a->lit == b->lit);
        CHECK(a->gate_cleared == b->gate_cleared && !memcmp(a->taken, b->taken, sizeof a->taken));
        for (int k = 0; k < CHUNK_AREA; k++) {
            RoomLayout p = a->rooms[k];
            RoomLayout q = b->rooms[k];
            CHECK(p.doors == q.doors && p.orientation == q.orientation);
            CHECK(strcmp(layouts_name(wanted, p.name), layouts_name(got, q.name)) == 0);
        }
    }
}

// Every byte after the ball's place is set, so a member that the format forgets is noticed.
static void all_of_the_progress_is_kept(void) {
    Save save;
    Save loaded;
    save_init(&save, "Ünïcode & <b>");
    Progress *progress = &save.progress;
    progress->begun = true;
    progress->ball = (Place){{-12000005, 12000007, 0}, {0.25F, 0.875F}};
    size_t from = offsetof(Progress, lantern);
    size_t size = (sizeof(Progress) - from) / sizeof(int32_t) * sizeof(int32_t);
    for (size_t at = from; at < from + size; at += sizeof(int32_t))
        ((uint8_t *)progress)[at] = (uint8_t)(1 + at / sizeof(int32_t) % LIMIT_CHARM);
    progress->loadout = (Loadout){.ball = BALL_CORK, .polish = 3, .trail = 4, .handicaps = 21};
    memset(progress->loadout.level, 2, CHARM_COUNT);
    memset(progress->owned.level, 3, CHARM_COUNT);
    progress->ended = true;
    progress->dropped_at.node = 0;

    write_changes(&save);
    CHECK_EQUAL(read_bundle(&loaded), READ_OK);
    const Progress *got = &loaded.progress;
    CHECK(got->seed == progress->seed && got->begun && !strcmp(got->seed_text, "Ünïcode & <b>"));
    CHECK(vec2_length(place_between(got->ball, progress->ball)) == 0);
    for (size_t at = from; at < from + size; at++) {
        bool maybe_padding = at >= sizeof(Progress) - sizeof(int32_t);
        CHECK_THAT(((const uint8_t *)got)[at] == ((uint8_t *)progress)[at] || maybe_padding,
                   "PROGRESS_FIELDS in save/save.c lacks the member at offset %zu", at);
    }
    CHECK_EQUAL(got->ticks_played, progress->ticks_played);
    save_free(&save);
    save_free(&loaded);
}

static void begin_again(Save *save, const char *seed) {
    Save fresh;
    save_init(&fresh, seed);
    save_swap_labyrinths(save, &fresh);
    save_free(&fresh);
}

static void the_profile_is_kept_and_outlives_its_labyrinth(void) {
    Save save;
    Save loaded;
    save_init(&save, "first");
    Setup setup = setup_usual(&RELAY_RULES, 3);
    Replay replay = runs_record("relay", &RELAY_RULES, &setup, 900, 2, NULL);
    profile_add_run(&save.profile, &replay);
    profile_add_best(&save.profile, &replay.run);
    dailies_add(&save.profile.dailies, 20820, true, &replay.run);
    for (int i = 0; i < PROFILE_SETTINGS; i++) save.profile.settings[i] = 100 - 30 * i;
    begin_again(&save, "second");
    write_changes(&save);
    CHECK_EQUAL(read_bundle(&loaded), READ_OK);
    CHECK(strcmp(loaded.progress.seed_text, "second") == 0);
    CHECK(memcmp(&loaded.profile, &save.profile, offsetof(Profile, ghosts)) == 0);
    const Replay *ghost = profile_ghost(&loaded.profile, &replay.run.course);
    CHECK(ghost && ghost->size == replay.size && !memcmp(ghost->bytes, replay.bytes, replay.size));
    replay_free(&replay);
    save_free(&save);
    save_free(&loaded);
}

static void layouts_are_kept_and_only_changes_are_written(void) {
    Save save;
    Save loaded;
    save_init(&save, "regions");
    open_maze(&save);
    plunder((Bounds){-70, -70, 12, 12}); // Where four regions meet.
    plunder((Bounds){1000000, -1000000, 2, 2});
    maze_light_lantern(&maze, (RoomAt){0, 0});
    maze_clear_gate(&maze, (ChunkAt){-1, 0});
    write_changes(&save);
    CHECK(bundle.counts[FILE_REGION] >= 5);
    CHECK_EQUAL(read_bundle(&loaded), READ_OK);
    CHECK_EQUAL(save_lacks(&loaded), 0);
    check_same_layouts(save.progress.layouts, loaded.progress.layouts);
    save_free(&save);

    bundle.size--;
    CHECK_EQUAL(read_bundle(&save), READ_DAMAGED);
    CHECK(save_lacks(&save) != 0);
    save_free(&save);

    write_changes(&loaded);
    CHECK_EQUAL(bundle.size, 0);
    open_maze(&loaded);
    maze_mark_seen(&maze, (RoomAt){1, 1});
    write_changes(&loaded);
    CHECK(bundle.counts[FILE_REGION] == 1 && bundle.counts[FILE_PROFILE] == 0);
    save_free(&loaded);
}

// Each is sealed with a good checksum, so only the reader's own checks can refuse it.
static void impossible_layouts_are_refused(void) {
    const struct {
        RoomAt room;
        int doors_flipped, taken;
    } faults[] = {
        {{2, 2}, 1 << SIDE_EAST, 0},  // Inside a chunk.
        {{7, 2}, 1 << SIDE_EAST, 0},  // Between chunks.
        {{63, 2}, 1 << SIDE_EAST, 0}, // Between regions.
        {{2, 2}, 0, ROOM_TILES * ROOM_TILES + 1},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        Save save;
        save_init(&save, "faults");
        open_maze(&save);
        RoomAt at = faults[i].room;
        maze_room(&maze, at);
        maze_room(&maze, room_beside(at, SIDE_EAST));
        Chunk *chunk = layouts_find(save.progress.layouts, chunk_of(at));
        chunk->rooms[room_index(at)].doors ^= faults[i].doors_flipped;
        chunk->taken[room_index(at)][0] = (uint8_t)faults[i].taken;
        write_changes(&save);
        save_free(&save);
        CHECK_EQUAL(read_bundle(&save), READ_DAMAGED);
        CHECK_EQUAL(layouts_count(save.progress.layouts), at.x == 63);
        save_free(&save);
    }
}

static void another_labyrinths_region_is_refused(void) {
    Save save;
    save_init(&save, "old");
    write_changes(&save);
    open_maze(&save);
    maze_room(&maze, (RoomAt){0, 0});
    write_changes(&save);
    Envelope progress;
    envelope_open(&progress, bundle.bytes, bundle.size);
    begin_again(&save, "new");
    static uint8_t scratch[PART_MAX_SIZE];
    SaveFile part;
    save_write_next(&save, scratch, &part);
    CHECK_EQUAL(save_read(&save, bundle.bytes + progress.size, bundle.size, &part), READ_DAMAGED);
    CHECK_EQUAL(part.kind, FILE_REGION);
    save_free(&save);
}

static void the_fullest_region_fits_a_part(void) {
    Save save;
    Save loaded;
    save_init(&save, "full");
    LayoutStore *layouts = save.progress.layouts;
    for (int i = 0; i < LAYOUT_MAX_NAMES; i++) {
        char name[TEMPLATE_NAME_SIZE];
        snprintf(name, sizeof name, "%047d", i);
        layouts_intern(layouts, name);
    }
    for (int i = 0; i < REGION_AREA; i++) {
        Chunk *chunk = layouts_add(layouts, (ChunkAt){i % 16 - 8, i / 16 - 8});
        chunk->changed = true;
        for (int k = 0; k < CHUNK_AREA * ROOM_MAX_TAKEN; k++)
            chunk->taken[k / ROOM_MAX_TAKEN][k % ROOM_MAX_TAKEN] = (uint8_t)(1 + (i + k) % 144);
        for (int k = 0; k < CHUNK_AREA; k++)
            chunk->rooms[k] = (RoomLayout){15, k & 7, (i * CHUNK_AREA + k) % LAYOUT_MAX_NAMES};
    }
    write_changes(&save);
    CHECK_EQUAL(read_bundle(&loaded), READ_OK);
    check_same_layouts(layouts, loaded.progress.layouts);
    save_free(&save);
    save_free(&loaded);
}

int main(void) {
    all_of_the_progress_is_kept();
    the_profile_is_kept_and_outlives_its_labyrinth();
    layouts_are_kept_and_only_changes_are_written();
    impossible_layouts_are_refused();
    another_labyrinths_region_is_refused();
    the_fullest_region_fits_a_part();
}

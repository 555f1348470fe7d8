// The files of one labyrinth: its progress, and each region of its layouts.
#include "record/limits.h"
#include "save/part.h"
#include "save/region.h"

enum { OFFSET_BITS = 16, OFFSET_STEPS = 1 << OFFSET_BITS };

enum { LIMIT_TILES = LIMIT_ROOMS * ROOM_TILES, ALL_RINGS = (1 << SEAL_COUNT) - 1 };

// Saves hold these in this order: add only at the end.
static const Fields PROGRESS_FIELDS[] = {
    {offsetof(Progress, ball.tile), 2, -LIMIT_TILES, LIMIT_TILES},
    {offsetof(Progress, lantern), 2, -LIMIT_ROOMS, LIMIT_ROOMS},
    {offsetof(Progress, hearts), 1, 0, LIMIT_SMALL},
    {offsetof(Progress, shields), 1, 0, LIMIT_SMALL},
    {offsetof(Progress, carried), 1, 0, LIMIT_COUNT},
    {offsetof(Progress, banked), 1, 0, LIMIT_COUNT},
    {offsetof(Progress, streak), 1, 0, LIMIT_STREAK},
    {offsetof(Progress, dropped_at), 2, -LIMIT_TILES, LIMIT_TILES},
    {offsetof(Progress, dropped), 1, 0, LIMIT_COUNT},
    {offsetof(Progress, offers), 1, 0, LIMIT_COUNT},
    {offsetof(Progress, ring_gates), SEAL_COUNT, 0, LIMIT_COUNT},
    {offsetof(Progress, farthest), 1, 0, LIMIT_COUNT},
    {offsetof(Progress, rooms_seen), 1, 0, LIMIT_COUNT},
    {offsetof(Progress, gates_cleared), 1, 0, LIMIT_COUNT},
    {offsetof(Progress, lifetime_banked), 1, 0, LIMIT_COUNT},
    {offsetof(Progress, ticks_played), 1, 0, INT32_MAX},
    {offsetof(Progress, woken), 1, 0, ALL_RINGS},
    {offsetof(Progress, beaten), 1, 0, ALL_RINGS},
    {offsetof(Progress, sealed), 1, 0, ALL_RINGS},
    {offsetof(Progress, lairs), 2 * SEAL_COUNT, -SEAL_COUNT * CHUNK_ROOMS,
     SEAL_COUNT * CHUNK_ROOMS},
    {offsetof(Progress, ended), 1, 0, 1},
    {offsetof(Progress, puzzles_solved), 1, 0, LIMIT_COUNT},
    {offsetof(Progress, lanterns_planted), 1, 0, LIMIT_COUNT},
    {offsetof(Progress, owned.more_slots), 1, 0, CHARM_COUNT},
    {offsetof(Progress, owned.polishes), 1, 0, (1 << POLISH_COUNT) - 1},
    {offsetof(Progress, owned.trails), 1, 0, (1 << TRAIL_COUNT) - 1},
};

static float pack_offset(Pack *pack, float offset) {
    int steps = int_clamp((int)(offset * OFFSET_STEPS), 0, OFFSET_STEPS - 1);
    return (float)pack_bits(pack, (uint32_t)steps, OFFSET_BITS) / OFFSET_STEPS;
}

static uint8_t pack_small(Pack *pack, uint8_t value, int most) {
    return (uint8_t)pack_int(pack, value, 0, most);
}

static void pack_charms(Pack *pack, uint8_t levels[CHARM_COUNT]) {
    int count = pack_int(pack, CHARM_COUNT, 0, CHARM_COUNT);
    for (int i = 0; i < count; i++) levels[i] = pack_small(pack, levels[i], LIMIT_CHARM);
}

// Returns the number of chunks that go with it.
static int32_t pack_progress(Pack *pack, Progress *progress, uint32_t version) {
    Loadout *loadout = &progress->loadout;
    progress->seed = pack_u64(pack, progress->seed);
    pack_text(pack, progress->seed_text, SEED_TEXT_SIZE);
    progress->begun = pack_flag(pack, progress->begun);
    progress->ball.offset.x = pack_offset(pack, progress->ball.offset.x);
    progress->ball.offset.y = pack_offset(pack, progress->ball.offset.y);
    pack_fields(pack, progress, PROGRESS_FIELDS, COUNT_OF(PROGRESS_FIELDS));
    pack_charms(pack, loadout->level);
    if (version == 1) {
        progress_migrate(progress);
    } else {
        pack_charms(pack, progress->owned.level);
        loadout->ball = pack_small(pack, loadout->ball, BALL_KIND_COUNT - 1);
        loadout->polish = pack_small(pack, loadout->polish, POLISH_COUNT - 1);
        loadout->trail = pack_small(pack, loadout->trail, TRAIL_COUNT - 1);
        loadout->handicaps = pack_small(pack, loadout->handicaps, (1 << HANDICAP_COUNT) - 1);
        progress->feats = pack_u64(pack, progress->feats);
    }
    return pack_int(pack, layouts_count(progress->layouts), 0, LAYOUT_MAX_CHUNKS);
}

static ReadStatus read_progress(Save *save, Envelope *envelope, SaveFile *part) {
    (void)part;
    Progress progress = {.layouts = save->progress.layouts};
    int32_t chunks = pack_progress(&envelope->contents, &progress, envelope->version);
    if (!envelope_finished(envelope) || save->progress_stored) return READ_DAMAGED;
    save->progress = progress;
    save->progress_stored = part_hash(&envelope->contents);
    save->chunks_stored = chunks;
    return READ_OK;
}

static bool write_progress(Save *save, Pack *pack, SaveFile *part) {
    (void)part;
    Progress progress = save->progress; // Packing rounds it.
    save->chunks_stored = pack_progress(pack, &progress, SAVE_VERSION);
    return part_changed(pack, &save->progress_stored);
}

static ReadStatus read_region(Save *save, Envelope *envelope, SaveFile *part) {
    Pack *pack = &envelope->contents;
    pack_require(pack, save->progress_stored && pack_u64(pack, 0) == save->progress.seed);
    RegionAt at = region_read(pack, save->progress.layouts);
    part->x = at.x;
    part->y = at.y;
    return pack->failed ? READ_DAMAGED : READ_OK;
}

static bool write_region(Save *save, Pack *pack, SaveFile *part) {
    LayoutStore *layouts = save->progress.layouts;
    for (int i = 0; i < layouts_count(layouts); i++) {
        const Chunk *chunk = layouts_chunk(layouts, i);
        if (!chunk->changed) continue;
        RegionAt at = region_of(chunk->at);
        part->x = at.x;
        part->y = at.y;
        pack_u64(pack, save->progress.seed);
        region_write(pack, layouts, at);
        return true;
    }
    return false;
}

const PartKind PROGRESS_PART = {
    .kind = FILE_PROGRESS,
    .name = "progress",
    .of_labyrinth = true,
    .read = read_progress,
    .write_next = write_progress,
};

const PartKind REGION_PART = {
    .kind = FILE_REGION,
    .name = "region",
    .of_labyrinth = true,
    .read = read_region,
    .write_next = write_region,
};

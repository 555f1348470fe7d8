#include "record/replay.h"

#include <string.h>

#include "base/memory.h"
#include "record/limits.h"
#include "record/replay_frame.h"

enum { RUN_MAX_SIZE = 512 }; // Packed, with the envelope.

static const Fields RUN_FIELDS[] = {
    {offsetof(Run, rules_version), 1, 0, LIMIT_COUNT},
    {offsetof(Run, difficulty), 1, 0, 3},
    {offsetof(Run, ticks), 1, 0, REPLAY_MAX_TICKS},
    {offsetof(Run, outcome), 1, OUTCOME_PLAYING, OUTCOME_LOST},
    {offsetof(Run, splits), RUN_SPLITS, -LIMIT_COUNT, LIMIT_COUNT},
};
static const Fields OPTION_FIELDS = {0, SETUP_OPTIONS, INT32_MIN, INT32_MAX};
static const Fields TALLY_FIELDS = {0, sizeof(Tally) / sizeof(int32_t), -LIMIT_COUNT, LIMIT_COUNT};

// Returns a reader of the frames.
static Pack pack_replay(Pack *pack, Run *run, const uint8_t *frames, size_t size) {
    pack_text(pack, run->world, WORLD_NAME_SIZE);
    pack_text(pack, run->seed_text, SEED_TEXT_SIZE);
    run->seed = pack_u64(pack, run->seed);
    run->templates_hash = pack_u64(pack, run->templates_hash);
    run->last_hash = pack_u64(pack, run->last_hash);
    pack_fields(pack, run, RUN_FIELDS, COUNT_OF(RUN_FIELDS));
    pack_fields(pack, run->options, &OPTION_FIELDS, 1);
    pack_fields(pack, &run->tally, &TALLY_FIELDS, 1);
    size = (size_t)pack_int(pack, (int32_t)size, 0, REPLAY_MAX_SIZE);
    frames = pack_block(pack, frames, size);
    return pack_reader(frames, frames ? size : 0);
}

ReadStatus replay_open(Replay *replay, const uint8_t *bytes, size_t size) {
    *replay = (Replay){0};
    if (size > REPLAY_MAX_SIZE) return READ_TOO_BIG;
    Envelope envelope;
    ReadStatus status = envelope_open(&envelope, bytes, size);
    if (status != READ_OK) return status;
    if (envelope.kind != FILE_REPLAY) return READ_FOREIGN;

    Run run = {0};
    Pack frames = pack_replay(&envelope.contents, &run, NULL, 0);
    Pack rest = frames;
    ReplayFrame frame = {0};
    while (frame.tick < run.ticks && !rest.failed) replay_frame_read(&rest, &frame);
    if (!envelope_finished(&envelope) || envelope.size != size || rest.failed ||
        pack_used(&rest) != rest.size)
        return READ_DAMAGED;

    uint8_t *copy = memcpy(memory_take(size, 1), bytes, size);
    *replay = (Replay){run, copy, size, pack_reader(copy + (frames.bytes - bytes), frames.size)};
    return READ_OK;
}

void replay_assemble(Replay *replay, Run run, const Pack *frames) {
    size_t capacity = RUN_MAX_SIZE + pack_used(frames);
    Pack pack = envelope_begin(FILE_REPLAY, memory_take(capacity, 1), capacity);
    Pack reader = pack_replay(&pack, &run, frames->bytes, pack_used(frames));
    *replay = (Replay){run, pack.output, envelope_seal(&pack), reader};
}

void replay_free(Replay *replay) {
    free(replay->bytes);
    *replay = (Replay){0};
}

bool run_is_current(const Run *run, const TemplateSet *templates) {
    return run->rules_version == RULES_VERSION && run->templates_hash == templates_hash(templates);
}

void run_update(Run *run, const Stage *stage) {
    for (int i = int_max(run->tally.done, 0); i < int_min(stage->tally.done, RUN_SPLITS); i++)
        run->splits[i] = stage->tally.clock;
    run->ticks++;
    run->outcome = (int32_t)stage->outcome;
    run->tally = stage->tally;
}

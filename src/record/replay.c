#include "record/replay.h"

#include <string.h>

#include "base/memory.h"
#include "record/limits.h"
#include "record/replay_frame.h"

enum { RUN_MAX_SIZE = 512 }; // Packed, with the envelope.

// What each release recorded as the hash of its built-in rooms, whose walls every later one has.
static const uint64_t RELEASED_TEMPLATES[] = {0x664D7EB10A1078B1U};

static const Fields RUN_FIELDS[] = {
    {offsetof(Run, rules_version), 1, 0, LIMIT_COUNT},
    {offsetof(Run, course.difficulty), 1, 0, 3},
    {offsetof(Run, ticks), 1, 0, REPLAY_MAX_TICKS},
    {offsetof(Run, outcome), 1, OUTCOME_PLAYING, OUTCOME_LOST},
    {offsetof(Run, splits), RUN_SPLITS, -LIMIT_COUNT, LIMIT_COUNT},
    {offsetof(Run, course.edition), 1, 1, LIMIT_COUNT},
    {offsetof(Run, begun_on), 1, 0, LIMIT_COUNT},
    {offsetof(Run, assisted), 1, 0, 1},
};
static const Fields OPTION_FIELDS = {0, SETUP_OPTIONS, INT32_MIN, INT32_MAX};
static const Fields TALLY_FIELDS = {0, sizeof(Tally) / sizeof(int32_t), -LIMIT_COUNT, LIMIT_COUNT};

// Returns a reader of the frames.
static Pack pack_replay(Pack *pack, uint32_t version, Run *run, Bytes frames) {
    CourseDef *course = &run->course;
    pack_text(pack, course->world, WORLD_NAME_SIZE);
    pack_text(pack, course->seed_text, SEED_TEXT_SIZE);
    course->seed = pack_u64(pack, course->seed);
    run->templates_hash = pack_u64(pack, run->templates_hash);
    run->last_hash = pack_u64(pack, run->last_hash);
    pack_fields(pack, run, RUN_FIELDS, COUNT_OF(RUN_FIELDS));
    pack_fields(pack, course->options, &OPTION_FIELDS, 1);
    pack_fields(pack, &run->tally, &TALLY_FIELDS, 1);
    if (version >= 2) course->level = pack_bytes(pack, course->level, REPLAY_MAX_LEVEL_SIZE);
    frames = pack_bytes(pack, frames, REPLAY_MAX_SIZE);
    return pack_reader(frames.bytes, frames.size);
}

// What `read` points to in `bytes`, `replay` points to in a copy of them.
static void keep_copy(Replay *replay, Replay read, const uint8_t *bytes) {
    *replay = read;
    replay->bytes = memcpy(memory_take(read.size, 1), bytes, read.size);
    replay->frames = pack_reader(replay->bytes + (read.frames.bytes - bytes), read.frames.size);
    Bytes *level = &replay->run.course.level;
    if (level->bytes) level->bytes = replay->bytes + (level->bytes - bytes);
}

ReadStatus replay_open(Replay *replay, const uint8_t *bytes, size_t size) {
    *replay = (Replay){0};
    if (size > REPLAY_MAX_SIZE) return READ_TOO_BIG;
    Envelope envelope;
    ReadStatus status = envelope_open(&envelope, bytes, size);
    if (status != READ_OK) return status;
    if (envelope.kind != FILE_REPLAY) return READ_FOREIGN;

    Run run = {.course.edition = 1};
    Pack frames = pack_replay(&envelope.contents, envelope.version, &run, (Bytes){0});
    Pack rest = frames;
    ReplayFrame frame = {0};
    while (frame.tick < run.ticks && !rest.failed) replay_frame_read(&rest, &frame);
    if (!envelope_finished(&envelope) || envelope.size != size || rest.failed ||
        pack_used(&rest) != rest.size)
        return READ_DAMAGED;

    keep_copy(replay, (Replay){run, .size = size, .frames = frames}, bytes);
    return READ_OK;
}

void replay_assemble(Replay *replay, Run run, const Pack *frames) {
    size_t capacity = RUN_MAX_SIZE + run.course.level.size + pack_used(frames);
    Pack pack = envelope_begin(FILE_REPLAY, memory_take(capacity, 1), capacity);
    Pack reader =
        pack_replay(&pack, REPLAY_VERSION, &run, (Bytes){frames->bytes, pack_used(frames)});
    *replay = (Replay){run, pack.output, envelope_seal(&pack), reader};
}

void replay_copy(Replay *copy, const Replay *replay) {
    replay_free(copy);
    if (replay && replay->bytes) keep_copy(copy, *replay, replay->bytes);
}

void replay_free(Replay *replay) {
    free(replay->bytes);
    *replay = (Replay){0};
}

Fidelity run_fidelity(const Run *run, const Rules *rules, const TemplateSet *templates) {
    if (!course_setup(&run->course, rules, &(Setup){0})) return FIDELITY_RESULT;
    if (!rules->templates_hash ||
        run->templates_hash == rules->templates_hash(templates, run->course.edition))
        return run->rules_version == rules->version ? FIDELITY_EXACT : FIDELITY_TRACK;
    for (int i = 0; i < COUNT_OF(RELEASED_TEMPLATES); i++)
        if (run->templates_hash == RELEASED_TEMPLATES[i]) return FIDELITY_TRACK;
    return FIDELITY_RESULT;
}

int32_t run_first_tick(const Run *run) {
    return run->course.level.size ? int_clamp(run->ticks - run->tally.clock, 0, run->ticks) : 0;
}

void run_update(Run *run, const Stage *stage) {
    for (int i = int_max(run->tally.done, 0); i < int_min(stage->tally.done, RUN_SPLITS); i++)
        run->splits[i] = stage->tally.clock;
    run->assisted |= stage->assists != 0;
    run->ticks++;
    run->outcome = (int32_t)stage->outcome;
    run->tally = stage->tally;
}

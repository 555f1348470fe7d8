// The contents are the note, a replay file with no frames, and then the track.
#include "link/link.h"

#include "base/memory.h"
#include "link/text_model.h"
#include "record/ghost.h"
#include "record/limits.h"

enum { HEAD_MAX_SIZE = REPLAY_MAX_LEVEL_SIZE + 1024, NO_RULES_VERSION = 0 };
enum { PUSHES = 5 }; // Along an axis, the last change of speed was one of this many sorts.

// Each point is told as its difference from where the last two were heading. The sums wrap.
typedef struct {
    uint32_t at, speed;
    int32_t push;
} Axis;

typedef struct {
    Axis x, y, node, leg;
    NumberOdds pushes[PUSHES], levels;
} TrackModel;

static int32_t code_axis(RangeCoder *coder, NumberOdds *odds, Axis *axis, int32_t to) {
    axis->push = coder_number(coder, odds, (int32_t)((uint32_t)to - axis->at - axis->speed));
    axis->speed += (uint32_t)axis->push;
    return (int32_t)(axis->at += axis->speed);
}

static NumberOdds *odds_after(TrackModel *model, const Axis *axis) {
    return &model->pushes[int_clamp(axis->push, -PUSHES / 2, PUSHES / 2) + PUSHES / 2];
}

static TrackPoint code_point(RangeCoder *coder, TrackModel *model, TrackPoint point) {
    point.x = code_axis(coder, odds_after(model, &model->x), &model->x, point.x);
    point.y = code_axis(coder, odds_after(model, &model->y), &model->y, point.y);
    point.node = code_axis(coder, &model->levels, &model->node, point.node);
    point.leg = code_axis(coder, &model->levels, &model->leg, point.leg);
    model->node.speed = model->leg.speed = 0;
    return point;
}

static void pack_name(Pack *pack, char *name) {
    pack_text(pack, name, LINK_NAME_SIZE);
    for (; *name; name++)
        if ((unsigned char)*name < ' ') *name = ' ';
}

static void pack_note(Pack *pack, LinkNote *note) {
    pack_name(pack, note->from);
    pack_name(pack, note->rival);
    note->rival_clock = pack_int(pack, note->rival_clock, 0, LIMIT_COUNT);
}

static void write_track(RangeCoder *coder, const Replay *replay, int32_t first_tick) {
    TrackModel model = {0};
    TrackPoint point = {0};
    Ghost ghost;
    ghost_start(&ghost, replay);
    for (int32_t tick = first_tick + 1; tick <= replay->run.ticks; tick += TRACK_TICKS) {
        Place place;
        int32_t leg = 0;
        if (ghost_at(&ghost, tick, 0, &place, &leg)) point = track_point_at(place, leg);
        code_point(coder, &model, point);
    }
}

char *link_write(const Replay *replay, LinkNote note) {
    int32_t first_tick = run_first_tick(&replay->run);
    Run run = replay->run;
    run.ticks = 0;
    run.last_hash = 0;
    run.rules_version = NO_RULES_VERSION;
    Replay head;
    replay_assemble(&head, run, &(Pack){0});

    Pack pack = pack_writer(memory_take(LINK_MAX_BYTES, 1), LINK_MAX_BYTES);
    pack_note(&pack, &note);
    pack_int(&pack, (int32_t)head.size, 0, HEAD_MAX_SIZE);
    pack_int(&pack, replay->run.ticks - first_tick, 0, REPLAY_MAX_TICKS);
    RangeCoder coder = coder_begin(&pack);
    coder_text(&coder, head.bytes, head.size);
    write_track(&coder, replay, first_tick);
    coder_end(&coder);
    char *text = pack.failed ? NULL : link_text_write((Bytes){pack.bytes, pack_used(&pack)});
    free(pack.output);
    replay_free(&head);
    return text;
}

char *link_write_course(CourseDef course, LinkNote note) {
    return link_write(&(Replay){.run.course = course}, note);
}

static bool read_track(RangeCoder *coder, Replay *replay, Run run) {
    size_t capacity = REPLAY_MAX_SIZE - HEAD_MAX_SIZE;
    Pack frames = pack_writer(memory_take(capacity, 1), capacity);
    TrackModel model = {0};
    for (ReplayFrame frame = {0}; frame.tick < run.ticks && !coder->pack->failed;) {
        ReplayFrame next = {frame.tick + 1};
        if (replay_frame_has_point(&next)) next.point = code_point(coder, &model, next.point);
        replay_frame_put(&frames, &frame, &next);
    }
    bool read = !coder->pack->failed && !frames.failed;
    if (read) replay_assemble(replay, run, &frames);
    free(frames.output);
    return read;
}

static LinkStatus unpack(Bytes contents, Replay *replay, LinkNote *note) {
    Pack pack = pack_reader(contents.bytes, contents.size);
    pack_note(&pack, note);
    size_t size = (size_t)pack_int(&pack, 0, 0, HEAD_MAX_SIZE);
    int32_t ticks = pack_int(&pack, 0, 0, REPLAY_MAX_TICKS);
    RangeCoder coder = coder_begin(&pack);
    uint8_t *bytes = memory_take(size, 1);
    coder_text(&coder, bytes, size);
    Replay head;
    ReadStatus status = replay_open(&head, bytes, size);
    free(bytes);
    head.run.ticks = ticks;
    head.run.rules_version = NO_RULES_VERSION;
    bool read = status == READ_OK && read_track(&coder, replay, head.run);
    replay_free(&head);
    return read ? LINK_OK : status == READ_NEWER ? LINK_NEWER : LINK_DAMAGED;
}

LinkStatus link_read(const char *message, Replay *replay, LinkNote *note) {
    *replay = (Replay){0};
    *note = (LinkNote){0};
    Bytes contents;
    LinkStatus status = link_text_read(message, &contents);
    if (status == LINK_OK) status = unpack(contents, replay, note);
    free((void *)contents.bytes);
    return status;
}

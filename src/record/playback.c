#include "record/playback.h"

#include <string.h>

bool playback_start(Playback *playback, const Replay *replay, const Rules *rules,
                    const TemplateSet *templates, Setup *setup) {
    const Run *run = &replay->run;
    if (run_fidelity(run, rules, templates) != FIDELITY_EXACT) return false;
    course_setup(&run->course, rules, setup);
    setup->templates = templates;
    *playback = (Playback){.replay = replay, .frames = replay->frames};
    return true;
}

static bool ends_alike(const Run *recorded, const Run *run, const Stage *stage) {
    return recorded->last_hash == stage_hash(stage) &&
           recorded->outcome == (int32_t)stage->outcome &&
           memcmp(&recorded->tally, &stage->tally, sizeof(Tally)) == 0 &&
           memcmp(recorded->splits, run->splits, sizeof run->splits) == 0;
}

PlaybackStatus playback_check(Playback *playback, const Stage *stage) {
    const ReplayFrame *frame = &playback->frame;
    const Run *recorded = &playback->replay->run;
    if (playback->run.ticks < frame->tick) run_update(&playback->run, stage);
    if (frame->tick > 0 && replay_frame_has_hash(frame) &&
        frame->hash != (uint32_t)stage_hash(stage))
        return PLAYBACK_DIVERGED;
    if (frame->tick < recorded->ticks) return PLAYBACK_GOING;
    return ends_alike(recorded, &playback->run, stage) ? PLAYBACK_AGREED : PLAYBACK_DIVERGED;
}

Input playback_input(Playback *playback) {
    replay_frame_read(&playback->frames, &playback->frame);
    return playback->frame.input;
}

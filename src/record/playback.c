#include "record/playback.h"

#include <string.h>

Fidelity playback_start(Playback *playback, const Replay *replay, const Rules *rules,
                        const TemplateSet *templates, Setup *setup) {
    const Run *run = &replay->run;
    Fidelity fidelity = run_fidelity(run, rules, templates);
    if (fidelity == FIDELITY_RESULT) return fidelity;
    course_setup(&run->course, rules, setup);
    setup->templates = templates;
    *playback = (Playback){.replay = replay, .frames = replay->frames, .fidelity = fidelity};
    track_follower_start(&playback->follower, replay);
    return fidelity;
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
    if (playback->fidelity == FIDELITY_TRACK)
        return frame->tick < recorded->ticks ? PLAYBACK_GOING : PLAYBACK_FOLLOWED;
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

void playback_tick(Playback *playback, Stage *stage) {
    Input input = playback_input(playback);
    if (playback->fidelity == FIDELITY_TRACK)
        track_follower_tick(&playback->follower, stage, &playback->frame);
    else
        stage_tick(stage, input);
}

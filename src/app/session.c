#include "app/session.h"

#include <string.h>

#include "base/memory.h"
#include "worlds/labyrinth/labyrinth.h"

void session_close(Session *session) {
    if (session->pilot) pilot_destroy(session->pilot);
    stage_destroy(session->stage);
    free(session->level);
    recorder_free(&session->recorder);
    replay_free(&session->rival);
    *session = (Session){.shown = session->shown, .today = session->today};
}

void session_free(Session *session) {
    session_close(session);
    replay_free(&session->shown.replay);
    replay_free(&session->shown.challenger);
}

void session_continue(Session *session, Progress *progress) {
    session_close(session);
    replay_free(&session->shown.challenger);
    Setup setup = setup_usual(&LABYRINTH_RULES, progress->seed);
    setup.progress = progress;
    setup.trials = session->trials;
    session->stage = stage_create(&LABYRINTH_RULES, &setup);
}

// The level is copied first, since it may belong to the run that this ends.
static void open_stage(Session *session, const Rules *rules, Setup setup, Driver driver) {
    uint8_t *level = NULL;
    if (setup.level.size > 0)
        level = memcpy(memory_take(setup.level.size, 1), setup.level.bytes, setup.level.size);
    session_close(session);
    setup.level.bytes = session->level = level;
    session->stage = stage_create(rules, &setup);
    session->driver = driver;
}

static void choose_rival(Session *session, const Profile *profile) {
    const CourseDef *course = &session->recorder.run.course;
    const Replay *rival = &session->shown.challenger;
    if (!course_equal(&rival->run.course, course)) rival = profile_ghost(profile, course);
    if (!rival || world_fidelity(&rival->run) == FIDELITY_RESULT) return;
    replay_copy(&session->rival, rival);
    ghost_start(&session->ghost, &session->rival);
}

static bool start(Session *session, CourseDef course, Driver driver, const Profile *profile) {
    const Rules *rules = world_rules(course.world);
    Setup setup;
    if (!course_setup(&course, rules, &setup)) return false;
    open_stage(session, rules, setup, driver);
    recorder_start(&session->recorder, session->stage, course.world, course.seed_text);
    session->recorder.run.begun_on = session->today;
    choose_rival(session, profile);
    // Someone who asks for a difficulty wants to see its rooms, and not the worlds behind gates.
    if (driver == DRIVER_PILOT)
        session->pilot = pilot_create(world_tactics, course.difficulty ? GOAL_ROAM : GOAL_GATES);
    return true;
}

bool session_open(Session *session, CourseDef course, Driver driver, const Profile *profile) {
    if (!course_setup(&course, world_rules(course.world), &(Setup){0})) return false;
    replay_free(&session->shown.challenger);
    return start(session, course, driver, profile);
}

void session_restart(Session *session, const Profile *profile) {
    start(session, session->recorder.run.course, DRIVER_PLAYER, profile);
}

bool session_race(Session *session, const Profile *profile) {
    Shown *shown = &session->shown;
    if (world_fidelity(&shown->replay.run) == FIDELITY_RESULT) return false;
    // The player's kept run is their ghost already, and a better one should take its place.
    if (shown->standing.source == SOURCE_KEPT)
        replay_free(&shown->challenger);
    else if (shown->standing.source != SOURCE_PLAYER)
        replay_copy(&shown->challenger, &shown->replay);
    return start(session, shown->replay.run.course, DRIVER_PLAYER, profile);
}

bool session_watch(Session *session) {
    const Replay *replay = &session->shown.replay;
    const Rules *rules = world_rules(replay->run.course.world);
    Playback playback;
    Setup setup;
    if (playback_start(&playback, replay, rules, NULL, &setup) == FIDELITY_RESULT) return false;
    open_stage(session, rules, setup, DRIVER_REPLAY);
    session->playback = playback;
    session->verdict = playback_check(&session->playback, session->stage);
    return true;
}

bool session_tick(Session *session, Input input) {
    if (session->driver == DRIVER_REPLAY) {
        if (session->verdict != PLAYBACK_GOING) return false;
        playback_tick(&session->playback, session->stage);
        session->verdict = playback_check(&session->playback, session->stage);
        return true;
    }
    if (session->pilot) input = pilot_input(session->pilot, session->stage);
    stage_tick(session->stage, input);
    if (!session->stage->setup.progress) recorder_tick(&session->recorder, session->stage, input);
    return true;
}

bool session_seek(Session *session, int32_t tick, int most_ticks) {
    if (session->driver != DRIVER_REPLAY) return true;
    if (tick < session->playback.frame.tick) session_watch(session);
    while (session->playback.frame.tick < tick && session->verdict == PLAYBACK_GOING) {
        if (most_ticks-- == 0) return false;
        session_tick(session, (Input){0});
    }
    return true;
}

Split session_split(const Session *session) {
    const Run *own = &session->recorder.run;
    const Run *rival = &session->rival.run;
    int done = own->tally.done;
    if (done < 1 || done > int_min(rival->tally.done, RUN_SPLITS)) return (Split){0};
    return (Split){done, own->splits[done - 1] - rival->splits[done - 1]};
}

bool session_halted(const Session *session) {
    if (session->driver == DRIVER_REPLAY) return session->verdict != PLAYBACK_GOING;
    return session->stage->outcome != OUTCOME_PLAYING ||
           (session->driver == DRIVER_PLAYER &&
            stage_active(session->stage)->outcome == OUTCOME_LOST);
}

void session_finish(Session *session, Profile *profile) {
    session->finished = true;
    if (session->driver == DRIVER_REPLAY) return;
    Shown *shown = &session->shown;
    replay_free(&shown->replay);
    recorder_replay(&session->recorder, session->stage, &shown->replay);
    shown->standing = (Standing){.source = SOURCE_PILOT};
    if (session->driver != DRIVER_PLAYER) return;

    shown->standing = standing_count(profile, &shown->replay, session->today);
    if (!session->rival.bytes) return;
    shown->standing.challenged =
        course_equal(&shown->challenger.run.course, &shown->replay.run.course);
    standing_judge_race(&shown->standing, &shown->replay.run, &session->rival.run);
}

void session_show(Session *session, const Replay *replay, Source source) {
    if (session->driver == DRIVER_REPLAY) session_close(session);
    replay_copy(&session->shown.replay, replay);
    session->shown.standing = (Standing){.source = source};
}

ReadStatus session_open_file(Session *session, const uint8_t *bytes, size_t size) {
    Replay replay;
    ReadStatus status = replay_open(&replay, bytes, size);
    if (status == READ_OK) session_show(session, &replay, SOURCE_FILE);
    replay_free(&replay);
    return status;
}

#include "app/session.h"

#include <string.h>

#include "base/hash.h"
#include "worlds/labyrinth/labyrinth.h"

static void drop_ghost(Session *session) {
    session->ghost.replay = NULL;
    replay_free(&session->rival);
}

void session_close(Session *session) {
    stage_destroy(session->stage);
    if (session->pilot) pilot_destroy(session->pilot);
    recorder_free(&session->recorder);
    drop_ghost(session);
    *session =
        (Session){.ended = session->ended, .opened = session->opened, .shown = session->shown};
}

void session_free(Session *session) {
    session_close(session);
    replay_free(&session->ended);
    replay_free(&session->opened);
}

void session_continue(Session *session, Progress *progress) {
    session_close(session);
    Setup setup = setup_usual(&LABYRINTH_RULES, progress->seed);
    setup.progress = progress;
    session->stage = stage_create(&LABYRINTH_RULES, &setup);
}

static void start(Session *session, const World *world, const Setup *setup, const char *seed,
                  const Profile *profile) {
    session_close(session);
    session->stage = stage_create(world->rules, setup);
    recorder_start(&session->recorder, session->stage, world->name, seed);

    const Replay *rival = &session->opened;
    const CourseDef *course = &session->recorder.run.course;
    if (!course_equal(&rival->run.course, course)) rival = profile_ghost(profile, course);
    if (rival && run_fidelity(&rival->run, world->rules, setup->templates) != FIDELITY_RESULT &&
        replay_open(&session->rival, rival->bytes, rival->size) == READ_OK)
        ghost_start(&session->ghost, &session->rival);
}

void session_quick(Session *session, const World *world, const char *seed, int difficulty,
                   Driver driver, const Profile *profile) {
    Setup setup = setup_usual(world->rules, hash_seed(seed));
    setup.difficulty = difficulty;
    start(session, world, &setup, seed, profile);
    session->driver = driver;
    // Someone who asks for a difficulty wants to see its rooms, and not the worlds behind gates.
    if (driver == DRIVER_PILOT)
        session->pilot = pilot_create(world_tactics, difficulty ? GOAL_ROAM : GOAL_GATES);
}

void session_retrace(Session *session, Run run, const Profile *profile) {
    const World *world = world_named(run.course.world);
    Setup setup;
    course_setup(&run.course, world->rules, &setup);
    start(session, world, &setup, run.course.seed_text, profile);
}

bool session_watch(Session *session) {
    const World *world = world_named(session->shown->run.course.world);
    Playback playback;
    Setup setup;
    if (!world || !playback_start(&playback, session->shown, world->rules, NULL, &setup))
        return false;
    session_close(session);
    session->stage = stage_create(world->rules, &setup);
    session->driver = DRIVER_REPLAY;
    session->playback = playback;
    session->verdict = playback_check(&session->playback, session->stage);
    return true;
}

bool session_tick(Session *session, Input input) {
    if (session->driver == DRIVER_REPLAY) {
        if (session->verdict != PLAYBACK_GOING) return false;
        stage_tick(session->stage, playback_input(&session->playback));
        session->verdict = playback_check(&session->playback, session->stage);
        return true;
    }
    if (session->pilot) input = pilot_input(session->pilot, session->stage);
    stage_tick(session->stage, input);
    if (!session->stage->setup.progress) recorder_tick(&session->recorder, session->stage, input);
    return true;
}

bool session_halted(const Session *session) {
    if (session->driver == DRIVER_REPLAY) return session->verdict != PLAYBACK_GOING;
    return session->stage->outcome != OUTCOME_PLAYING ||
           (session->driver == DRIVER_PLAYER &&
            stage_active(session->stage)->outcome == OUTCOME_LOST);
}

int session_finish(Session *session, Profile *profile, int32_t day) {
    session->finished = true;
    if (session->driver == DRIVER_REPLAY) return 0;
    drop_ghost(session);
    replay_free(&session->ended);
    recorder_replay(&session->recorder, session->stage, &session->ended);
    session->shown = &session->ended;
    if (session->driver != DRIVER_PLAYER) return 0;

    // A friend's file may name today's date and hold another course.
    const Run *run = &session->ended.run;
    if (day > 0 && run->outcome == OUTCOME_WON &&
        run->course.seed == hash_seed(run->course.seed_text))
        profile_add_daily(profile, day, run);
    return profile_add_run(profile, &session->ended);
}

ReadStatus session_open_file(Session *session, const uint8_t *bytes, size_t size) {
    Replay replay = {0};
    ReadStatus status = replay_open(&replay, bytes, size);
    if (status != READ_OK) return status;
    if (session->driver == DRIVER_REPLAY) session_close(session);
    drop_ghost(session);
    replay_free(&session->opened);
    session->opened = replay;
    session->shown = &session->opened;
    return READ_OK;
}

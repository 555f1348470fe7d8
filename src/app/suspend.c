#include "app/suspend.h"

static void keep_gate_run(const Game *game, Save *save) {
    static uint8_t bytes[GATE_RUN_HEAD_SIZE + GATE_RUN_MAX_SIZE];
    Pack pack = pack_writer(bytes, sizeof bytes);
    gate_run_write(&game->gate_run, game->session.stage, &pack);
    entries_replace(&save->entries, ENTRY_GATE_RUN, 0, (Bytes){bytes, pack_used(&pack)});
}

void suspend_run(Game *game, Save *save) {
    const Session *session = &game->session;
    if (!session->stage) return;
    if (session->stage->setup.progress) keep_gate_run(game, save);

    bool under_way = !session->stage->setup.progress && session->driver == DRIVER_PLAYER &&
                     session->stage->tick > 0 && !session->finished;
    Replay replay = {0};
    if (under_way) recorder_replay(&session->recorder, session->stage, &replay);
    if (under_way || game->keeps_quick_run)
        entries_replace(&save->entries, ENTRY_QUICK_RUN, 0, (Bytes){replay.bytes, replay.size});
    game->keeps_quick_run = under_way;
    replay_free(&replay);
}

Replay suspended_quick_run(const Save *save) {
    Bytes file = entries_contents(&save->entries, ENTRY_QUICK_RUN, 0);
    Replay replay;
    replay_open(&replay, file.bytes, file.size);
    return replay;
}

// Recording goes on as if it had never stopped, so the result and the replay are whole.
static bool play_again(Session *session, const Replay *replay, const Profile *profile) {
    if (world_fidelity(&replay->run) != FIDELITY_EXACT) return false;
    session_open(session, replay->run.course, DRIVER_PLAYER, profile);
    session->recorder.run.begun_on = replay->run.begun_on;
    Playback playback;
    playback_start(&playback, replay, session->stage->rules, NULL, &(Setup){0});
    PlaybackStatus status;
    while ((status = playback_check(&playback, session->stage)) == PLAYBACK_GOING)
        session_tick(session, playback_input(&playback));
    return status == PLAYBACK_AGREED;
}

bool resume_quick_run(Game *game, Save *save) {
    Replay replay = suspended_quick_run(save);
    bool resumed = replay.bytes && play_again(&game->session, &replay, &save->profile);
    replay_free(&replay);
    game->keeps_quick_run = true; // So one that cannot be resumed is forgotten.
    return resumed;
}

void resume_labyrinth(Game *game, Save *save) {
    Session *session = &game->session;
    Bytes file = entries_contents(&save->entries, ENTRY_GATE_RUN, 0);
    Pack attempt = pack_reader(file.bytes, file.size);
    session_continue(session, &save->progress);
    gate_run_free(&game->gate_run);
    if (gate_run_resume(&game->gate_run, session->stage, &attempt) == GATE_RUN_DIVERGED)
        session_continue(session, &save->progress);
}

// One run of one world: its stage, whoever is driving it, its recording and its ghost. A session
// also keeps two replays from one run to the next: the last that ended, and the last that was
// opened from a file. A zeroed Session has nothing open.
#pragma once

#include "pilot/pilot.h"
#include "record/ghost.h"
#include "record/playback.h"
#include "record/recorder.h"
#include "save/profile.h"
#include "worlds/worlds.h"

// web/ knows these by number.
typedef enum { DRIVER_PLAYER, DRIVER_PILOT, DRIVER_REPLAY } Driver;

typedef struct {
    Stage *stage;
    Driver driver;
    Pilot *pilot;
    Recorder recorder; // In a quick run.
    Replay rival;      // A copy, as the profile may be replaced in mid-race.
    Ghost ghost;
    Playback playback;
    PlaybackStatus verdict;
    bool finished; // By session_finish.

    Replay ended, opened;
    const Replay *shown; // Whichever of those two came last.
} Session;

// Each of the next four ends whatever run was open. The progress must outlive the run.
void session_continue(Session *session, Progress *progress);
void session_quick(Session *session, const World *world, const char *seed, int difficulty,
                   Driver driver, const Profile *profile);
// Lets the player drive the course of `run`, whose world this build must have.
void session_retrace(Session *session, Run run, const Profile *profile);
// Plays the shown replay. False, and nothing changes, if it cannot be run again.
bool session_watch(Session *session);

void session_close(Session *session);
void session_free(Session *session);

// `input` is the player's, and counts only if they are driving. False if a replay has run out.
bool session_tick(Session *session, Input input);

// Whether nothing more will happen unless the player chooses something.
bool session_halted(const Session *session);

// Shows the recording of a quick run as it stands. The player's own goes into `profile`, and into
// its Dailies too if it is the course of `day`, in days since 1970; any other run gives day 0.
// Returns the records that it broke, as profile_add_run does.
int session_finish(Session *session, Profile *profile, int32_t day);

// Shows a replay file, which becomes the ghost on its course. Nothing changes unless it is READ_OK.
ReadStatus session_open_file(Session *session, const uint8_t *bytes, size_t size);

// One run of one world: its stage, whoever is driving it, its recording and its ghost. A session
// also keeps the replay that the result screen shows from one run to the next. A zeroed Session has
// nothing open.
#pragma once

#include "app/standing.h"
#include "level/level.h"
#include "pilot/pilot.h"
#include "record/playback.h"
#include "record/recorder.h"
#include "worlds/worlds.h"

typedef enum { DRIVER_PLAYER, DRIVER_PILOT, DRIVER_REPLAY } Driver;

// What outlasts a run.
typedef struct {
    Replay replay; // Of the last run that ended, or one that was opened since.
    Standing standing;
    Replay challenger; // A run that the player chose to race. It lasts until they leave its course.
} Shown;

typedef struct {
    Stage *stage;
    Driver driver;
    Pilot *pilot;
    uint8_t *level;    // The stage's own copy.
    Recorder recorder; // In a quick run.
    Replay rival;      // A copy, as the profile may be replaced in mid-race.
    Ghost ghost;
    Playback playback;
    PlaybackStatus verdict;
    bool finished; // By session_finish.

    Shown shown;
    Bytes trials[LEVEL_RINGS * TRIALS_PER_RING]; // For dead ends. Whoever loads them owns them.
    int32_t today; // In days since 1970 UTC. Whoever has a clock keeps it current.
} Session;

// Each of the next five ends whatever run was open. Those that return false have changed nothing,
// as this build cannot lay that course out.

// The progress must outlive the run.
void session_continue(Session *session, Progress *progress);
// A quick run, against the player's own ghost if `profile` has one.
bool session_open(Session *session, CourseDef course, Driver driver, const Profile *profile);
// The open run's course once more, against the same challenger.
void session_restart(Session *session, const Profile *profile);
// The shown replay's course. Unless the player has just played it, it is the one to beat.
bool session_race(Session *session, const Profile *profile);
// Plays the shown replay from its start.
bool session_watch(Session *session);

void session_close(Session *session);
void session_free(Session *session);

// `input` is the player's, and counts only if they are driving. False if a replay has run out.
bool session_tick(Session *session, Input input);

// Takes the replay that is being watched toward `tick`, by at most `most_ticks`. True once there.
bool session_seek(Session *session, int32_t tick, int most_ticks);

// How the run stood against its ghost as it last finished a room or a leg.
typedef struct {
    int32_t done;   // How many it had then finished, or 0 if there is nothing to compare.
    int32_t behind; // Ticks on the clock. Negative if it was ahead.
} Split;

Split session_split(const Session *session);

// Whether nothing more will happen unless the player chooses something.
bool session_halted(const Session *session);

// Shows the recording of a quick run as it stands. The player's own goes into `profile`.
void session_finish(Session *session, Profile *profile);

// Shows a copy of `replay`, which the player has not just played.
void session_show(Session *session, const Replay *replay, Source source);

// Shows a replay file. Nothing changes unless it is READ_OK.
ReadStatus session_open_file(Session *session, const uint8_t *bytes, size_t size);

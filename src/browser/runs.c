// What web/ calls to open runs and replays, and to read results and records. See exports.c.
#include <emscripten.h>
#include <time.h>

#include "app/suspend.h"
#include "base/date.h"
#include "browser/page.h"
#include "browser/storage.h"
#include "worlds/daily/twist.h"
#include "worlds/level/guardian_world.h"

#define EXPORT EMSCRIPTEN_KEEPALIVE

static Profile *profile(void) {
    return &storage_save()->profile;
}

// In days since 1970 UTC.
EXPORT int32_t plumb_today(void) {
    return (int32_t)(time(NULL) / SECONDS_PER_DAY);
}

// The seed of that day's Daily.
EXPORT const char *plumb_date(int32_t day) {
    static char text[DATE_SIZE];
    date_write(text, day);
    return text;
}

EXPORT Twist plumb_twist(int32_t day) {
    return twist_of_day(day);
}

static Session *session(void) {
    page_game.session.today = plumb_today();
    return &page_game.session;
}

// Opening runs.

static bool show_if(bool opened) {
    if (!opened) return false;
    game_show_new_run(&page_game);
    page_redraw();
    return true;
}

// Returns the saved Labyrinth's seed.
EXPORT const char *plumb_open_saved(void) {
    suspend_run(&page_game, storage_save());
    resume_labyrinth(&page_game, storage_save());
    show_if(true);
    return storage_save()->progress.seed_text;
}

EXPORT void plumb_suspend(void) {
    suspend_run(&page_game, storage_save());
}

// Of the quick run that the save holds, without its level; or NULL.
EXPORT const CourseDef *plumb_suspended_course(void) {
    static CourseDef course;
    Replay replay = suspended_quick_run(storage_save());
    if (!replay.bytes) return NULL;
    course = replay.run.course;
    course.level = (Bytes){0};
    replay_free(&replay);
    return &course;
}

// If false, another run must be opened.
EXPORT bool plumb_open_suspended(void) {
    return show_if(resume_quick_run(&page_game, storage_save()));
}

// False, and nothing changes, if the world cannot take that seed.
// `ring` picks a guardian, and is otherwise 0.
EXPORT bool plumb_open_quick(int world, const char *seed, int edition, int difficulty, int ring,
                             Driver driver) {
    CourseDef course;
    if (!world_course(&WORLDS[world], seed, edition, &course)) return false;
    course.difficulty = difficulty;
    if (ring) course.options[GUARDIAN_RING] = ring;
    return page_open_course(course, driver);
}

bool page_open_course(CourseDef course, Driver driver) {
    return show_if(session_open(session(), course, driver, profile()));
}

// That of the quick run that is open.
EXPORT const CourseDef *plumb_course(void) {
    return &session()->recorder.run.course;
}

EXPORT void plumb_restart(void) {
    session_restart(session(), profile());
    show_if(true);
}

// The shown replay.

EXPORT bool plumb_race(void) {
    return show_if(session_race(session(), profile()));
}

EXPORT bool plumb_watch(void) {
    return show_if(session_watch(session()));
}

// Call it until it returns true.
EXPORT bool plumb_seek(int32_t tick) {
    return show_if(game_seek(&page_game, tick));
}

EXPORT void plumb_set_replay_speed(float speed) {
    page_game.replay_speed = speed;
}

EXPORT void plumb_finish(void) {
    session_finish(session(), profile());
}

EXPORT ReadStatus plumb_open_file(const uint8_t *bytes, size_t size) {
    return session_open_file(session(), bytes, size);
}

EXPORT void plumb_show_ghost(int slot) {
    session_show(session(), &profile()->ghosts[slot].replay, SOURCE_KEPT);
}

static const Summary *summarise(const Replay *replay) {
    static Summary summary;
    if (!replay->bytes) return NULL;
    summary = summary_of(replay);
    return &summary;
}

EXPORT const Summary *plumb_shown_summary(void) {
    return summarise(&session()->shown.replay);
}

EXPORT const Standing *plumb_shown_standing(void) {
    return &session()->shown.standing;
}

EXPORT const Bytes *plumb_shown_file(void) {
    static Bytes file;
    const Replay *replay = &session()->shown.replay;
    file = (Bytes){replay->bytes, replay->size};
    return &file;
}

// Records. Each is NULL or 0 if there is none.

EXPORT const Best *plumb_best(int world, int edition, int difficulty) {
    return profile_best(profile(), WORLDS[world].name, edition, difficulty);
}

// The fastest win over that ring's guardian, on that seed.
EXPORT int32_t plumb_guardian_best(const char *seed, int ring) {
    CourseDef course;
    if (!world_course(world_named("guardian"), seed, EDITION, &course)) return 0;
    course.options[GUARDIAN_RING] = ring;
    return profile_course_best(profile(), &course);
}

// Progress's `sealed`, which the status has only while the saved Labyrinth is open.
EXPORT int32_t plumb_saved_seals(void) {
    return storage_save()->progress.sealed;
}

EXPORT const Summary *plumb_ghost(int slot) {
    return summarise(&profile()->ghosts[slot].replay);
}

// The slot of the ghost on that day's Daily, or -1.
EXPORT int plumb_daily_ghost(int32_t day) {
    for (int slot = 0; slot < PROFILE_GHOSTS; slot++)
        if (world_day_of(&profile()->ghosts[slot].replay.run.course) == day) return slot;
    return -1;
}

EXPORT const DayResult *plumb_daily_result(int32_t day) {
    return dailies_result(&profile()->dailies, day);
}

typedef struct {
    int32_t streak, best_streak, days;
} Streaks;

EXPORT const Streaks *plumb_streaks(void) {
    static Streaks streaks;
    const Dailies *dailies = &profile()->dailies;
    streaks =
        (Streaks){dailies_streak(dailies, plumb_today()), dailies->best_streak, dailies->days};
    return &streaks;
}

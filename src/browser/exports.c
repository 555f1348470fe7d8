// What web/ calls: plumb_open_saved is its engine.openSaved. scripts/bindings.js says how text,
// bytes and structs cross.
#include <emscripten.h>

#include "app/chart.h"
#include "app/suspend.h"
#include "browser/page.h"
#include "browser/renderer.h"
#include "browser/storage.h"
#include "worlds/labyrinth/labyrinth.h"

#define EXPORT EMSCRIPTEN_KEEPALIVE

// NULL past the last.
EXPORT const char *plumb_world_name(int world) {
    return world < WORLD_COUNT ? WORLDS[world].name : NULL;
}

// Also after a lost context has been restored.
EXPORT void plumb_start_drawing(bool in_software) {
    renderer_init();
    page_game.pace = (Pace){.in_software = in_software};
    view_reset(page_game.view);
    page_redraw();
}

// The player's devices.

EXPORT void plumb_orientation(float beta, float gamma, double time) {
    tilt_read_orientation(&page_game.controls.tilt, beta, gamma, time);
}

EXPORT void plumb_motion(float x, float y, float z, bool shaky, bool reversed, double time) {
    tilt_read_motion(&page_game.controls.tilt, (Vec3){x, y, z}, shaky, reversed, time);
}

EXPORT void plumb_screen_angle(int degrees) {
    tilt_set_screen_angle(&page_game.controls.tilt, degrees);
}

EXPORT void plumb_forget_level(void) {
    tilt_recalibrate(&page_game.controls.tilt, emscripten_get_now());
}

EXPORT const Vec2 *plumb_tilt_preview(void) {
    static Vec2 force;
    force = controls_preview_tilt(&page_game.controls);
    return &force;
}

EXPORT void plumb_device(Control device, float x, float y, bool button) {
    controls_report(&page_game.controls, device, vec2(x, y), button);
}

EXPORT void plumb_suggest(Control usual) {
    controls_suggest(&page_game.controls, usual);
    page_refresh();
}

EXPORT void plumb_configure(bool tilt_off, float sensitivity, bool invert_x, bool invert_y,
                            bool reduced_motion) {
    page_game.controls.settings = (TiltSettings){tilt_off, sensitivity, invert_x, invert_y};
    page_game.reduced_motion = reduced_motion;
    page_refresh();
}

EXPORT void plumb_command(CommandKind kind, int32_t x, int32_t y) {
    page_game.controls.command = (Command){kind, x, y};
}

// Runs.

static void show_new_run(void) {
    game_show_new_run(&page_game);
    page_redraw();
}

// Returns the saved Labyrinth's seed.
EXPORT const char *plumb_open_saved(void) {
    suspend_run(&page_game, storage_save());
    resume_labyrinth(&page_game, storage_save());
    show_new_run();
    return storage_save()->progress.seed_text;
}

EXPORT void plumb_suspend(void) {
    suspend_run(&page_game, storage_save());
}

typedef struct {
    const char *world, *seed;
    int32_t difficulty;
} SuspendedCourse;

// Of the quick run that the save holds, or NULL.
EXPORT const SuspendedCourse *plumb_suspended_course(void) {
    static CourseDef course;
    static SuspendedCourse named = {course.world, course.seed_text};
    Replay replay = suspended_quick_run(storage_save());
    if (!replay.bytes) return NULL;
    course = replay.run.course;
    named.difficulty = course.difficulty;
    replay_free(&replay);
    return &named;
}

// If false, another run must be opened.
EXPORT bool plumb_open_suspended(void) {
    if (!resume_quick_run(&page_game, storage_save())) return false;
    show_new_run();
    return true;
}

EXPORT void plumb_open_quick(int world, const char *seed, int difficulty, Driver driver) {
    session_quick(&page_game.session, &WORLDS[world], seed, difficulty, driver,
                  &storage_save()->profile);
    show_new_run();
}

// The course of the shown replay, or of the run that is open.
EXPORT void plumb_open_again(bool shown) {
    Session *session = &page_game.session;
    session_retrace(session, shown ? session->shown->run : session->recorder.run,
                    &storage_save()->profile);
    show_new_run();
}

EXPORT void plumb_open_playback(void) {
    if (session_watch(&page_game.session)) show_new_run();
}

// The saved labyrinth is about to be replaced.
EXPORT void plumb_release_save(void) {
    Session *session = &page_game.session;
    if (!session->stage || !session->stage->setup.progress) return;
    game_pause(&page_game);
    session_close(session);
}

EXPORT void plumb_pause(void) {
    game_pause(&page_game);
    page_refresh();
}

EXPORT void plumb_resume(bool count_in) {
    game_resume(&page_game, count_in, emscripten_get_now());
    page_refresh();
}

typedef struct {
    double tick;
    double x, y; // The ball's, in tiles.
} Whereabouts;

EXPORT const Whereabouts *plumb_whereabouts(void) {
    static Whereabouts now;
    Stage *run = page_game.session.stage;
    if (!run) return NULL;
    Place ball = stage_active(run)->ball.mover.place;
    now = (Whereabouts){run->tick, (double)ball.tile.x + ball.offset.x,
                        (double)ball.tile.y + ball.offset.y};
    return &now;
}

// Results and records.

EXPORT int plumb_finish(int32_t day) {
    return session_finish(&page_game.session, &storage_save()->profile, day);
}

EXPORT ReadStatus plumb_open_file(const uint8_t *bytes, size_t size) {
    return session_open_file(&page_game.session, bytes, size);
}

EXPORT const Summary *plumb_shown_summary(void) {
    static Summary summary;
    summary = summary_of(page_game.session.shown);
    return &summary;
}

EXPORT const char *plumb_shown_seed(void) {
    return page_game.session.shown->run.course.seed_text;
}

typedef struct {
    const uint8_t *bytes;
    size_t size;
} FileContents;

EXPORT const FileContents *plumb_shown_file(void) {
    static FileContents file;
    file = (FileContents){page_game.session.shown->bytes, page_game.session.shown->size};
    return &file;
}

// NULL if there is none.
EXPORT const Best *plumb_best(int world, int difficulty) {
    return profile_best(&storage_save()->profile, WORLDS[world].name, difficulty);
}

// As it stands today: the clock is 0 until today's has been won.
EXPORT const DailyRecord *plumb_dailies(int32_t today) {
    static DailyRecord record;
    const Profile *profile = &storage_save()->profile;
    record = profile->daily;
    if (record.day != today) record.clock = 0;
    record.streak = profile_streak(profile, today);
    return &record;
}

// The open run must be a Labyrinth. NULL if nothing of the chunk has been seen.
EXPORT const Chart *plumb_chart(int32_t chunk_x, int32_t chunk_y) {
    static Chart chart;
    const Labyrinth *labyrinth = page_game.session.stage->state;
    return chart_paint(&chart, labyrinth->roaming.progress, (ChunkAt){chunk_x, chunk_y}) ? &chart
                                                                                         : NULL;
}

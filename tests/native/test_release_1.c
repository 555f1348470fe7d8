// Replays that release 1.1 recorded open, and are watched and raced between their own walls.
#include <string.h>

#include "app/session.h"
#include "check.h"
#include "cli/files.h"
#include "runs.h"

#define REPLAYS PLUMB_SOURCE_DIR "/tests/fixtures/release-1/replays/"

static const struct {
    const char *name, *world;
    int ticks, clock, gold;
    int worlds; // That it passes through.
} RECORDED[] = {
    {"cavern", "cavern", 2308, 2308, 18, 1},
    {"daily", "daily", 5468, 4991, 119, 4},
    {"dash", "dash", 905, 905, 16, 1},
    {"gates", "labyrinth", 18000, 18000, 229, 4},
    {"labyrinth", "labyrinth", 3979, 3979, 915, 1},
    {"vault", "vault", 1023, 903, 4, 1},
    {"well", "well", 4307, 4307, 255, 1},
    {"well-one-shaft", "well", 1485, 1485, 75, 1},
};

static Session session;
static Profile profile;

static void open_file(const char *name) {
    char path[1024];
    snprintf(path, sizeof path, REPLAYS "%s.plumb", name);
    size_t size = 0;
    uint8_t *bytes = file_read(path, REPLAY_MAX_SIZE, &size);
    CHECK_THAT(bytes && session_open_file(&session, bytes, size) == READ_OK, "%s", path);
    free(bytes);
}

// The ball is never put inside a wall, so it keeps to the track only if the walls are the old ones.
// Returns how many worlds it saw.
static int watch(const char *name, int percent_astray) {
    const Replay *replay = &session.shown.replay;
    CHECK(session_watch(&session));
    Ghost track;
    ghost_start(&track, replay);
    int astray = 0;
    unsigned worlds = 0;
    while (session_tick(&session, (Input){0})) {
        const Stage *active = stage_active(session.stage);
        worlds |= 1U << (world_of(active) - WORLDS);
        Place place;
        int32_t leg = 0;
        if (ghost_at(&track, session.playback.frame.tick, 0, &place, &leg))
            astray += leg != track_leg(session.stage) ||
                      vec2_length(place_between(active->ball.mover.place, place)) > 0.01F;
    }
    CHECK(session.verdict == PLAYBACK_FOLLOWED && session.playback.frame.tick == replay->run.ticks);
    CHECK_THAT(astray * 100 <= percent_astray * replay->run.ticks, "%s strays for %d ticks", name,
               astray);
    return __builtin_popcount(worlds);
}

static void race(void) {
    CHECK(session_race(&session, &profile));
    CHECK(course_equal(&session.recorder.run.course, &session.shown.replay.run.course));
    session_tick(&session, (Input){0});
    const Stage *active = stage_active(session.stage);
    Place ghost;
    CHECK(active->setup.edition == 1 && ghost_place(&session.ghost, session.stage, 0, &ghost));
    CHECK(vec2_length(place_between(active->ball.mover.place, ghost)) < 0.1F);
}

static void each_opens_and_is_watched_and_raced(void) {
    for (int i = 0; i < COUNT_OF(RECORDED); i++) {
        open_file(RECORDED[i].name);
        const Run *run = &session.shown.replay.run;
        CHECK(strcmp(run->course.world, RECORDED[i].world) == 0 && run->course.edition == 1);
        CHECK_EQUAL(run->ticks, RECORDED[i].ticks);
        CHECK_EQUAL(run->tally.clock, RECORDED[i].clock);
        CHECK_EQUAL(run->tally.gold, RECORDED[i].gold);
        CHECK_EQUAL(watch(RECORDED[i].name, 1), RECORDED[i].worlds);
        race();
    }
}

// The autopilot of 1.1 never died, so these are wild runs of today's, marked as old.
static void a_track_is_followed_through_deaths(void) {
    static const char *const NAMES[] = {"dash", "daily", "labyrinth"};
    int blows = 0;
    for (int i = 0; i < 4 * COUNT_OF(NAMES); i++) {
        const World *world = world_named(NAMES[i % COUNT_OF(NAMES)]);
        Setup setup = setup_usual(world->rules, (uint64_t)i);
        setup.difficulty = 3;
        Replay replay = runs_record(world->name, world->rules, &setup, 6000, 0, NULL);
        replay.run.rules_version = 1;
        blows = int_max(blows, replay.run.tally.blows);
        session_show(&session, &replay, SOURCE_FILE);
        watch(world->name, 5);
        replay_free(&replay);
    }
    CHECK(blows > STARTING_HEARTS);
}

int main(void) {
    each_opens_and_is_watched_and_raced();
    a_track_is_followed_through_deaths();
    session_free(&session);
}

#include <string.h>

#include "base/memory.h"
#include "check.h"
#include "record/ghost.h"
#include "record/playback.h"
#include "record/recorder.h"
#include "runs.h"
#include "worlds/labyrinth/labyrinth.h"
#include "worlds/worlds.h"

enum { MINUTE = 60 * TICKS_PER_SECOND };

static Replay record_relay(int ticks, Place *places) {
    Setup setup = setup_usual(&RELAY_RULES, 7);
    return runs_record("relay", &RELAY_RULES, &setup, ticks, 2, places);
}

// Goes by way of the file's bytes. Returns the tick at which it diverged, or -1.
static int diverges_at(const Replay *recorded, const Rules *rules) {
    Replay replay;
    CHECK_EQUAL(replay_open(&replay, recorded->bytes, recorded->size), READ_OK);
    Playback playback;
    Setup setup;
    CHECK(playback_start(&playback, &replay, rules, templates_built_in(), &setup));
    Stage *stage = stage_create(rules, &setup);
    while (playback_check(&playback, stage) == PLAYBACK_GOING) playback_tick(&playback, stage);
    int tick = playback_check(&playback, stage) == PLAYBACK_AGREED ? -1 : playback.frame.tick;
    stage_destroy(stage);
    replay_free(&replay);
    return tick;
}

static void any_hand_replays_and_takes_under_10_kb_a_minute(void) {
    const int shakes[] = {0, 3, 12, 254};
    for (int i = 0; i < COUNT_OF(shakes); i++) {
        Setup setup = setup_usual(&LABYRINTH_RULES, (uint64_t)i);
        setup.difficulty = i;
        Replay replay = runs_record("labyrinth", &LABYRINTH_RULES, &setup, MINUTE, shakes[i], NULL);
        CHECK_THAT(replay.size <= 10000, "a shake of %d takes %zu bytes", shakes[i], replay.size);
        CHECK_EQUAL(diverges_at(&replay, &LABYRINTH_RULES), -1);
        replay_free(&replay);
    }
}

static void a_replay_holds_its_result(void) {
    Replay recorded = record_relay(MINUTE, NULL);
    Replay replay;
    CHECK_EQUAL(replay_open(&replay, recorded.bytes, recorded.size), READ_OK);
    const Run *run = &replay.run;
    CHECK(strcmp(run->course.world, "relay") == 0 &&
          strcmp(run->course.seed_text, "tried & <tested>") == 0);
    CHECK(run->course.seed == 7 && run->course.options[0] == 5 && run->outcome == OUTCOME_WON);
    CHECK(run->ticks == 900 && run->tally.clock == 900 && run->tally.gold == 2000698);
    CHECK(run->splits[0] == 300 && run->splits[2] == 900 && run->splits[3] == 0);
    CHECK_EQUAL(diverges_at(&replay, &RELAY_RULES), -1);
    replay_free(&replay);
    replay_free(&recorded);

    replay = record_relay(0, NULL);
    CHECK_EQUAL(diverges_at(&replay, &RELAY_RULES), -1);
    replay_free(&replay);
}

static void a_forged_run_is_found_out(void) {
    Replay honest = record_relay(MINUTE, NULL);
    Pack frames = honest.frames;
    frames.bit = frames.size * 8;
    Run claims[] = {honest.run, honest.run, honest.run};
    claims[0].tally.clock--;
    claims[1].splits[1]--;
    claims[2].course.options[0] = 2;
    const int found_at[] = {900, 900, 120};
    for (int i = 0; i < COUNT_OF(claims); i++) {
        Replay forged;
        replay_assemble(&forged, claims[i], &frames);
        CHECK_EQUAL(diverges_at(&forged, &RELAY_RULES), found_at[i]);
        replay_free(&forged);
    }
    replay_free(&honest);
}

static void other_rules_open_and_do_not_run(void) {
    Replay honest = record_relay(MINUTE, NULL);
    Pack frames = honest.frames;
    frames.bit = frames.size * 8;
    Run runs[] = {honest.run, honest.run, honest.run, honest.run};
    runs[0].rules_version++;
    runs[1].course.edition = EDITION + 1;
    runs[2].course.options[0] = 10;
    for (int i = 0; i < COUNT_OF(runs); i++) {
        Replay written;
        Replay replay;
        replay_assemble(&written, runs[i], &frames);
        CHECK_EQUAL(replay_open(&replay, written.bytes, written.size), READ_OK);
        CHECK_EQUAL(replay.run.tally.clock, 900);
        Playback playback;
        Setup setup;
        const Rules *rules = i == 3 ? NULL : &RELAY_RULES;
        CHECK_EQUAL(playback_start(&playback, &replay, rules, templates_built_in(), &setup),
                    i == 0 ? FIDELITY_TRACK : FIDELITY_RESULT);
        replay_free(&written);
        replay_free(&replay);
    }
    replay_free(&honest);
}

static void an_edited_room_voids_only_the_worlds_that_have_rooms(void) {
    Template edited = templates_built_in()->all[0];
    edited.weight++;
    TemplateSet *templates = templates_create(&edited, 1, templates_built_in());
    static const char *const NAMES[] = {"vault", "well", "cavern", "labyrinth", "dash", "daily"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        const Rules *rules = world_named(NAMES[i])->rules;
        Setup setup = setup_usual(rules, 1);
        setup.templates = templates;
        Replay replay = runs_record(NAMES[i], rules, &setup, 1, 0, NULL);
        CHECK_EQUAL(run_fidelity(&replay.run, rules, templates_built_in()),
                    i < 3 ? FIDELITY_EXACT : FIDELITY_RESULT);
        replay_free(&replay);
    }
    templates_destroy(templates);
}

static void a_replay_carries_its_level(void) {
    static uint8_t level[REPLAY_MAX_LEVEL_SIZE] = "any\0bytes";
    Setup setup = setup_usual(&RELAY_RULES, 7);
    setup.level = (Bytes){level, sizeof level};
    Replay recorded = runs_record("relay", &RELAY_RULES, &setup, 100, 2, NULL);
    CourseDef course = course_of(&setup, "relay", "");
    Replay opened;
    Replay copy = {0};
    CHECK_EQUAL(replay_open(&opened, recorded.bytes, recorded.size), READ_OK);
    replay_free(&recorded);
    replay_copy(&copy, &opened);
    replay_free(&opened);

    CHECK(playback_start(&(Playback){0}, &copy, &RELAY_RULES, templates_built_in(), &setup));
    CHECK(setup.level.size == sizeof level && memcmp(setup.level.bytes, level, sizeof level) == 0);
    CHECK(course_equal(&copy.run.course, &course));
    level[sizeof level - 1]++;
    CHECK(!course_equal(&copy.run.course, &course));
    replay_free(&copy);
}

static void bad_files_are_refused(void) {
    Replay good = record_relay(200, NULL);
    Replay replay;
    uint8_t *big = memcpy(memory_take(REPLAY_MAX_SIZE + 1, 1), good.bytes, good.size);
    CHECK_EQUAL(replay_open(&replay, big, REPLAY_MAX_SIZE + 1), READ_TOO_BIG);
    CHECK_EQUAL(replay_open(&replay, big, good.size + 1), READ_DAMAGED);
    CHECK_EQUAL(replay_open(&replay, big, good.size - 1), READ_DAMAGED);
    CHECK_EQUAL(replay_open(&replay, big + 1, good.size), READ_FOREIGN);
    free(big);

    Pack frames = good.frames;
    frames.bit = frames.size * 8;
    for (int error = -20; error <= 20; error += 40) {
        Run run = good.run;
        run.ticks += error;
        Replay wrong;
        replay_assemble(&wrong, run, &frames);
        CHECK_EQUAL(replay_open(&replay, wrong.bytes, wrong.size), READ_DAMAGED);
        CHECK(replay.bytes == NULL);
        replay_free(&wrong);
    }
    replay_free(&good);
}

// Nothing is simulated here: only the recorder's own limits are on trial.
static void recording_stops_at_its_limits(void) {
    Setup setup = setup_usual(&RELAY_RULES, 1);
    Stage *stage = stage_create(&RELAY_RULES, &setup);
    for (int commands = 0; commands <= 1; commands++) {
        Recorder recorder;
        recorder_start(&recorder, stage, "a name that is far too long", "");
        for (int tick = 0; tick < REPLAY_MAX_TICKS + 9; tick++)
            recorder_tick(&recorder, stage,
                          (Input){.x = (int8_t)(tick * 50), .command.kind = (CommandKind)commands});
        Replay recorded;
        Replay replay;
        recorder_replay(&recorder, stage, &recorded);
        CHECK_EQUAL(replay_open(&replay, recorded.bytes, recorded.size), READ_OK);
        CHECK_EQUAL(replay.run.ticks < REPLAY_MAX_TICKS, commands);
        CHECK(replay.run.ticks <= REPLAY_MAX_TICKS);
        replay_free(&replay);
        replay_free(&recorded);
        recorder_free(&recorder);
    }
    stage_destroy(stage);
}

static void a_ghost_follows_the_ball_on_its_own_leg(void) {
    static Place places[900];
    Replay replay = record_relay(900, places);
    Ghost ghost;
    ghost_start(&ghost, &replay);
    for (int seconds = 5; seconds <= 6; seconds++) { // The same pace, and then a slower one.
        Setup setup = setup_usual(&RELAY_RULES, 7);
        setup.options[0] = seconds;
        Stage *stage = stage_create(&RELAY_RULES, &setup);
        float total = 0;
        for (int tick = 1; tick < 1000; tick++) {
            stage_tick(stage, (Input){0});
            Place place;
            bool shown = ghost_place(&ghost, stage, 0, &place);
            if (tick % 300 < TRACK_TICKS || tick % 300 > 300 - TRACK_TICKS) continue;
            CHECK_EQUAL(shown, tick < 900 && tick / 300 == stage->tally.done);
            float error = shown ? vec2_length(place_between(place, places[tick - 1])) : 0;
            CHECK_THAT(error < 0.5F, "%g tiles off at tick %d", error, tick);
            total += error;
        }
        CHECK(total / 900 < 0.05F);
        stage_destroy(stage);
    }
    replay_free(&replay);
}

int main(void) {
    any_hand_replays_and_takes_under_10_kb_a_minute();
    a_replay_holds_its_result();
    a_forged_run_is_found_out();
    other_rules_open_and_do_not_run();
    an_edited_room_voids_only_the_worlds_that_have_rooms();
    a_replay_carries_its_level();
    bad_files_are_refused();
    recording_stops_at_its_limits();
    a_ghost_follows_the_ball_on_its_own_leg();
}

#include "app/session.h"
#include "base/embedded.h"
#include "base/memory.h"
#include "check.h"
#include "link/link.h"
#include "runs.h"
#include "worlds/level/check.h"
#include "worlds/level/level_world.h"

enum { MINUTE = 60 * TICKS_PER_SECOND, SHAKE = 12, ADDRESS_ROOM = 100, MOST_CHARACTERS = 2000 };

static const char YARD[] =
    "{\"name\":\"<b>Yard\",\"rows\":[\"#######\",\"#S.O..#\",\"#....E#\",\"#######\"]}";

static LinkStatus status_of(const char *message) {
    Replay replay;
    LinkStatus status = link_read(message, &replay, &(LinkNote){0});
    CHECK_EQUAL(replay.bytes != NULL, status == LINK_OK);
    replay_free(&replay);
    return status;
}

// Returns the link's length.
static int check_carries(const Replay *sent) {
    char *link = link_write(sent, (LinkNote){"Ann\n", "Bo", 700});
    Replay got;
    LinkNote note;
    CHECK_EQUAL(link_read(link, &got, &note), LINK_OK);
    CHECK(strcmp(note.from, "Ann ") == 0 && strcmp(note.rival, "Bo") == 0 &&
          note.rival_clock == 700);
    CHECK(course_equal(&got.run.course, &sent->run.course));
    CHECK(memcmp(&got.run.tally, &sent->run.tally, sizeof(Tally)) == 0);
    CHECK_EQUAL(world_fidelity(&got.run), FIDELITY_TRACK);

    int32_t first = run_first_tick(&sent->run);
    CHECK_EQUAL(got.run.ticks, sent->run.ticks - first);
    Ghost ours;
    Ghost theirs;
    ghost_start(&ours, sent);
    ghost_start(&theirs, &got);
    for (int32_t tick = 1; tick + TRACK_TICKS <= got.run.ticks; tick += TRACK_TICKS) {
        Place places[2];
        int32_t legs[2];
        CHECK(ghost_at(&ours, first + tick, 0, &places[0], &legs[0]));
        CHECK(ghost_at(&theirs, tick, 0, &places[1], &legs[1]));
        CHECK(legs[0] == legs[1] && places[0].tile.node == places[1].tile.node);
        CHECK(vec2_length(place_between(places[0], places[1])) < 1.0F / TRACK_STEPS);
    }
    int length = (int)strlen(link);
    free(link);
    replay_free(&got);
    return length;
}

static void a_minute_of_a_shaky_hand_fits_in_a_message(void) {
    for (const World *world = WORLDS; world < WORLDS + WORLD_COUNT; world++) {
        Setup setup = setup_usual(world->rules, 7);
        Replay replay = runs_record(world->name, world->rules, &setup, MINUTE, SHAKE, NULL);
        int length = check_carries(&replay);
        printf("%s: %d characters for %d ticks\n", world->name, length, replay.run.ticks);
        CHECK(length + ADDRESS_ROOM < MOST_CHARACTERS);
        replay_free(&replay);
    }
}

// A hand that wanders seldom lasts a minute, so the clock is set as if it had.
static void so_does_each_trial_with_a_minute_of_ghost(void) {
    int longest = 0;
    for (int i = 0; i < embedded_trial_count; i++) {
        const EmbeddedFile *file = &embedded_trials[i];
        Bytes json = level_admit((Bytes){file->bytes, file->size}, &(Tile){0}, &(Error){0});
        Setup setup = level_setup(json);
        Replay replay = runs_record("level", &LEVEL_RULES, &setup, MINUTE, SHAKE, NULL);
        check_carries(&replay);
        replay.run.tally.clock = replay.run.ticks;
        longest = int_max(longest, check_carries(&replay));
        replay_free(&replay);
        free((void *)json.bytes);
    }
    printf("the longest of %d Trials: %d characters\n", embedded_trial_count, longest);
    CHECK(longest > 0 && longest + ADDRESS_ROOM < MOST_CHARACTERS);
}

static void it_is_found_in_a_message(const char *link) {
    static const char *const FORMS[] = {"Try plumb (https://example.org/plumb/%s).", "%s, ok?",
                                        "<%s>\r\nplumb1-is fun",
                                        "First a cut one #plumb1-0123 and then %s"};
    char message[1024];
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        const char *hole = strstr(FORMS[i], "%s");
        snprintf(message, sizeof message, "%.*s%s%s", (int)(hole - FORMS[i]), FORMS[i], link,
                 hole + 2);
        CHECK_THAT(status_of(message) == LINK_OK, "%s", message);
    }
    for (int at = 1; link[at]; at++) {
        snprintf(message, sizeof message, "%.*s%s%s", at, link, at % 2 ? "\r\n> " : "\n",
                 link + at);
        CHECK_THAT(status_of(message) == LINK_OK, "%s", message);
    }
}

static void a_bad_one_says_what_is_wrong(char *link) {
    char message[1024];
    int length = (int)strlen(link);
    for (int kept = strlen("#plumb1-"); kept < length; kept++) {
        snprintf(message, sizeof message, "%.*s... see you there", kept, link);
        CHECK_THAT(status_of(message) == LINK_CUT, "%s", message);
    }
    link[length / 2] = link[length / 2] == 'a' ? 'b' : 'a';
    CHECK_EQUAL(status_of(link), LINK_DAMAGED);
    link[strlen("#plumb")]++;
    CHECK_EQUAL(status_of(link), LINK_NEWER);
    CHECK_EQUAL(status_of("https://example.org/plumb/#top"), LINK_ABSENT);

    uint8_t *zeros = memory_take(LINK_MAX_BYTES + 1, 1);
    char *huge = link_text_write((Bytes){zeros, LINK_MAX_BYTES + 1});
    CHECK_EQUAL(status_of(huge), LINK_TOO_BIG);
    free(huge);
    free(zeros);
}

// Links outlive releases: this one must open for ever.
static void version_1_still_opens(void) {
    static const char LINK[] = "#plumb1-"
                               "7XTWoPyyN1F7dq5oMTPYE0kVihhfP5XaF3X51euKm5iCyIbhf5ptHC6jNOtw7tvsm3u"
                               "GVActbH2g25Q99TjmmDG2GnhlH1jl7G48UybpV9h1BCOeWDNgNDQIEqV5bzJVyRdEZZ"
                               "GHseOEY71xpIKrfDon7G7yn6GziDRr9n8ZSY9gpegI21000000000";
    Replay replay;
    LinkNote note;
    CHECK_EQUAL(link_read(LINK, &replay, &note), LINK_OK);
    CHECK(strcmp(note.from, "Ann") == 0 &&
          bytes_equal(replay.run.course.level, bytes_of_text(YARD)));
    CHECK_EQUAL(replay.run.outcome, OUTCOME_WON);
    Ghost ghost;
    Place end;
    ghost_start(&ghost, &replay);
    CHECK(ghost_at(&ghost, replay.run.ticks - TRACK_TICKS, 0, &end, &(int32_t){0}));
    CHECK(tile_equal(end.tile, (Tile){3, 2}));
    replay_free(&replay);
}

int main(void) {
    a_minute_of_a_shaky_hand_fits_in_a_message();
    so_does_each_trial_with_a_minute_of_ghost();
    char *link = link_write_course(level_course(bytes_of_text(YARD)), (LinkNote){0});
    it_is_found_in_a_message(link);
    a_bad_one_says_what_is_wrong(link);
    free(link);
    version_1_still_opens();
    return 0;
}

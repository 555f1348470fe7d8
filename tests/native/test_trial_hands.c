// Every Trial is played through the real simulation, and the hands keep to their table in
// docs/autopilot.md. `make test` runs the expert on all and the rest on a sample. The soak runs
// everything, and prints the figures.
#include <glob.h>

#include "check.h"
#include "cli/attempt.h"
#include "cli/files.h"
#include "level/level.h"

enum { SAMPLE_STRIDE = 15, SOAK_SEEDS = 5 };
enum { STEADY_TRIES = 3, NOVICE_TRIES = 5, SHORTEST_PAR = 20, LONGEST_PAR = 60 };

// What came of one hand's runs through a ring.
typedef struct {
    int runs, passes, blows;
} Record;

static bool is_won(Attempt attempt) {
    return attempt.status == PILOT_RUN_FINISHED;
}

static void note(Record *record, Attempt attempt) {
    record->runs++;
    record->passes += is_won(attempt);
    record->blows += attempt.tally.blows;
}

static void the_expert_beats_par(Bytes file, const char *path, int index) {
    Level level;
    CHECK_THAT(level_read(&level, file, &(Error){0}), "%s", path);
    int par = level.title.par_ticks;
    CHECK_EQUAL(level.title.ring, index / TRIALS_PER_RING + 1);
    level_free(&level);
    CHECK_THAT(index == 0 || par >= SHORTEST_PAR * TICKS_PER_SECOND, "%s", path);
    CHECK_THAT(par <= LONGEST_PAR * TICKS_PER_SECOND, "%s", path);

    Attempt attempt = level_attempt(file, HAND_EXPERT, 0, 1);
    CHECK_THAT(is_won(attempt), "%s: at %d, %d", path, attempt.failed_at.x, attempt.failed_at.y);
    // A missed beat costs seconds, so par may take it a few runs, as it would anyone.
    for (int seed = 1; !is_won(attempt) || attempt.tally.clock > par; seed++) {
        CHECK_THAT(seed < SOAK_SEEDS, "%s: %d ticks", path, attempt.tally.clock);
        attempt = level_attempt(file, HAND_EXPERT, seed, 1);
    }
}

static void all_the_gold_can_be_had(Bytes file, const char *path) {
    Attempt attempt = level_attempt_gold(file);
    CHECK_THAT(is_won(attempt) && attempt.gold_total > 0 &&
                   attempt.tally.gold == attempt.gold_total,
               "%s: %d gold, at %d, %d", path, attempt.tally.gold, attempt.failed_at.x,
               attempt.failed_at.y);
}

static void play_hands(Bytes file, Record *records) {
    for (int seed = 0; seed < check_cases(1, SOAK_SEEDS); seed++) {
        note(&records[HAND_STEADY], level_attempt(file, HAND_STEADY, seed, STEADY_TRIES));
        note(&records[HAND_NOVICE], level_attempt(file, HAND_NOVICE, seed, NOVICE_TRIES));
    }
    note(&records[HAND_RECKLESS], level_attempt(file, HAND_RECKLESS, 0, 1));
}

static void add(Record *sum, const Record *record) {
    *sum = (Record){sum->runs + record->runs, sum->passes + record->passes,
                    sum->blows + record->blows};
}

static void check_table(const char *title, const Record *records) {
    printf("%s:", title);
    for (HandKind hand = HAND_STEADY; hand < HAND_COUNT; hand++)
        printf(" %s %d/%d (%d blows)", HANDS[hand].name, records[hand].passes, records[hand].runs,
               records[hand].blows);
    putchar('\n');
    fflush(stdout);
    CHECK(records[HAND_STEADY].passes * 100 >= records[HAND_STEADY].runs * 80);
    CHECK(records[HAND_RECKLESS].passes * 100 < records[HAND_RECKLESS].runs * 20);
}

static int blows_in(const Record *records) {
    return records[HAND_STEADY].blows + records[HAND_NOVICE].blows;
}

int main(void) {
    glob_t paths;
    CHECK(glob(PLUMB_SOURCE_DIR "/levels/trials/*.json", 0, NULL, &paths) == 0);
    int count = (int)paths.gl_pathc;
    CHECK(count == LEVEL_RINGS * TRIALS_PER_RING);

    int stride = check_cases(SAMPLE_STRIDE, 1);
    Record rings[LEVEL_RINGS][HAND_COUNT] = {0};
    for (int i = 0; i < count; i++) {
        size_t size = 0;
        uint8_t *bytes = file_read(paths.gl_pathv[i], LEVEL_MAX_BYTES, &size);
        CHECK(bytes);
        Bytes file = {bytes, size};
        the_expert_beats_par(file, paths.gl_pathv[i], i);
        if ((i + 4) % stride == 0) { // The sample begins with the last of ring 1.
            all_the_gold_can_be_had(file, paths.gl_pathv[i]);
            play_hands(file, rings[i / TRIALS_PER_RING]);
        }
        free(bytes);
    }
    globfree(&paths);

    CHECK_EQUAL(rings[0][HAND_NOVICE].passes, rings[0][HAND_NOVICE].runs);
    Record all[HAND_COUNT] = {0};
    for (int ring = 0; ring < LEVEL_RINGS; ring++) {
        for (HandKind hand = 0; hand < HAND_COUNT; hand++) add(&all[hand], &rings[ring][hand]);
        if (stride > 1) continue;
        char title[32];
        snprintf(title, sizeof title, "ring %d", ring + 1);
        check_table(title, rings[ring]);
        CHECK(ring == 0 || blows_in(rings[ring]) > blows_in(rings[ring - 1]));
    }
    check_table("in all", all);
}

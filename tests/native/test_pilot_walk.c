// The autopilot's long runs through the Labyrinth: round trips from many seeds, and one walk that
// never turns back. cli/pilot_run.h ends any of them in which the ball sticks or leaves the floor.

#include "base/random.h"
#include "check.h"
#include "cli/pilot_run.h"
#include "heap.h"
#include "worlds/labyrinth/labyrinth.h"

enum { TRIP_SECONDS = 900, WARM_UP_ROOMS = 50, HEAP_SLACK = 64 * 1024, MALLOC_OVERHEAD = 16 };

// By difficulty.
typedef struct {
    int rooms[4], blows[4], ticks[4];
    int all_rooms, deaths;
    RoomAt room;
} Log;

static bool fly_and_log(PilotRun *run, Log *log) {
    int blows = run->blows;
    bool going = pilot_run_tick(run);
    Labyrinth *labyrinth = run->stage->state;
    int difficulty = maze_room(&labyrinth->roaming.maze, labyrinth->roaming.room)->difficulty;
    bool crossed = !room_equal(labyrinth->roaming.room, log->room);
    log->room = labyrinth->roaming.room;
    log->all_rooms += crossed;
    log->rooms[difficulty] += crossed;
    log->ticks[difficulty]++;
    log->blows[difficulty] += run->blows - blows;
    return going;
}

static void print_log(const Log *log) {
    for (int i = 1; i <= 3; i++) {
        double rooms = fmax(log->rooms[i], 1);
        printf("  difficulty %d: %d rooms, %.2f s a room, %.2f blows in 1,000 rooms\n", i,
               log->rooms[i], log->ticks[i] / rooms / TICKS_PER_SECOND,
               1000 * log->blows[i] / rooms);
    }
    printf("  %d deaths\n", log->deaths);
}

static void test_round_trips(int seeds) {
    Log log = {0};
    for (int seed = 1; seed <= seeds; seed++) {
        char text[16];
        snprintf(text, sizeof text, "%d", seed);
        Setup setup = setup_usual(&LABYRINTH_RULES, hash_seed(text));
        PilotRun run;
        pilot_run_start(&run, &LABYRINTH_RULES, &setup, GOAL_ROUND_TRIP);
        int hard_rooms = log.rooms[3];
        while (fly_and_log(&run, &log) && run.stage->tick < TRIP_SECONDS * TICKS_PER_SECOND) {
        }
        CHECK_THAT(run.status == PILOT_RUN_FINISHED, "plumb pilot --world labyrinth --seed %s: %s",
                   text, pilot_run_describe(&run));
        CHECK(log.rooms[3] > hard_rooms && room_equal(log.room, (RoomAt){0, 0}));
        log.deaths += run.deaths;
        pilot_run_free(&run);
    }
    printf("%d round trips\n", seeds);
    print_log(&log);
}

// The heap, less the saved layouts: those must grow, since the maze remembers.
static long heap_in_use(const PilotRun *run) {
    const Labyrinth *labyrinth = run->stage->state;
    size_t saved =
        layouts_count(labyrinth->roaming.progress->layouts) * (sizeof(Chunk) + MALLOC_OVERHEAD);
    return heap_bytes_in_use() - (long)saved;
}

static void test_one_long_walk(int rooms) {
    Setup setup = setup_usual(&LABYRINTH_RULES, hash_seed("walk"));
    PilotRun run;
    pilot_run_start(&run, &LABYRINTH_RULES, &setup, GOAL_ROAM);
    const Progress *progress = ((Labyrinth *)run.stage->state)->roaming.progress;
    Log log = {0};
    long warm_heap = 0;
    while (progress->rooms_seen < rooms) {
        CHECK_THAT(fly_and_log(&run, &log), "%s", pilot_run_describe(&run));
        CHECK_THAT(log.all_rooms < 2 * rooms, "it goes in circles: %s", pilot_run_describe(&run));
        if (progress->rooms_seen == WARM_UP_ROOMS) warm_heap = heap_in_use(&run);
    }
    long growth = heap_in_use(&run) - warm_heap;
    log.deaths = run.deaths;
    printf("A walk of %d rooms, to %d from the origin; the heap grew by %ld bytes\n", rooms,
           progress->farthest, growth);
    print_log(&log);
    CHECK(growth < HEAP_SLACK);
    pilot_run_free(&run);
}

int main(void) {
    test_round_trips(check_cases(1, 1000));
    test_one_long_walk(check_cases(100, 100000));
}

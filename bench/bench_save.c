// The size of a save of 100,000 collapsed rooms, and the time to write and to open it. Given a
// path, it also leaves that save there as a bundle.
#include <stdio.h>
#include <time.h>

#include "base/memory.h"
#include "gen/maze.h"
#include "record/save.h"

enum { SIDE_ROOMS = 320, BUNDLE_CAPACITY = 16 * PART_MAX_SIZE };

static double milliseconds(void) {
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

// Every room is collapsed. One in `visited` has been seen, and all of its gold taken.
static void explore(Save *save, int visited) {
    static Maze maze;
    maze_init(&maze, save->progress.seed, 0, templates_built_in(), save->progress.layouts);
    for (int i = 0; i < SIDE_ROOMS * SIDE_ROOMS; i += visited) {
        RoomAt room = {i % SIDE_ROOMS - SIDE_ROOMS / 2, i / SIDE_ROOMS - SIDE_ROOMS / 2};
        maze_mark_seen(&maze, room);
        for (int cell = 0; cell < ROOM_TILES * ROOM_TILES; cell++)
            maze_take_gold(&maze, room_tile(room, room_cell(cell % ROOM_TILES, cell / ROOM_TILES)));
    }
}

static size_t measure(uint8_t *bundle, int visited) {
    Save save;
    save_init(&save, "bench");
    explore(&save, visited);
    size_t size = 0;
    double slowest = 0;
    Part part;
    for (double start = milliseconds(); save_write_next(&save, bundle + size, &part);
         start = milliseconds()) {
        slowest = fmax(slowest, milliseconds() - start);
        size += (size_t)part.size;
    }
    save_free(&save);

    double start = milliseconds();
    save_init(&save, "");
    for (size_t at = 0; at < size; at += (size_t)part.size)
        if (save_read(&save, bundle + at, size - at, &part) != READ_OK) abort();
    printf("save of %d rooms, 1 in %d emptied: %zu kB, stored twice; reads in %.1f ms; "
           "a full region writes in %.2f ms\n",
           layouts_count(save.progress.layouts) * CHUNK_AREA, visited, size / 1000,
           milliseconds() - start, slowest);
    save_free(&save);
    return size;
}

int main(int argc, char **argv) {
    uint8_t *bundle = memory_take(BUNDLE_CAPACITY, 1);
    measure(bundle, 4);
    size_t size = measure(bundle, 1);
    FILE *file = argc > 1 ? fopen(argv[1], "wb") : NULL;
    bool failed = argc > 1 && (!file || fwrite(bundle, 1, size, file) != size);
    if (file && fclose(file) != 0) failed = true;
    free(bundle);
    return failed;
}

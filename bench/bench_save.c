// bench_save SEED ROOMS FILE [SEALS]: writes the export of a save in which that many rooms have
// been seen, and that many seals won, each with a charm on offer. One seal more is the last Well.
#include <math.h>
#include <stdio.h>

#include "save/save.h"
#include "stopwatch.h"
#include "worlds/labyrinth/labyrinth.h"

static void explore(Progress *progress, int rooms) {
    static Maze maze;
    maze_init(&maze, progress->seed, 0, templates_built_in(), progress->layouts);
    int across = (int)ceil(sqrt(rooms));
    for (int i = 0; i < rooms; i++) {
        RoomAt at = {i % across - across / 2, i / across - across / 2};
        maze_room(&maze, at);
        for (int y = 0; y < ROOM_TILES; y++)
            for (int x = 0; x < ROOM_TILES; x++) {
                Tile tile = {at.x * ROOM_TILES + x, at.y * ROOM_TILES + y};
                if (map_kind(&maze.map, tile) == TILE_GOLD) maze_take_treasure(&maze, tile);
                if (map_kind(&maze.map, tile) == TILE_LANTERN) maze_light_lantern(&maze, at);
            }
        progress->rooms_seen += maze_mark_seen(&maze, at);
    }
}

int main(int argc, char **argv) {
    static Save save;
    static uint8_t bytes[PART_MAX_SIZE];
    FILE *file = argc == 4 || argc == 5 ? fopen(argv[3], "wb") : NULL;
    if (!file) return 2;
    save_init(&save, argv[1]);
    explore(&save.progress, (int)strtol(argv[2], NULL, 10));
    int seals = argc == 5 ? (int)strtol(argv[4], NULL, 10) : 0;
    save.progress.ended = seals > SEAL_COUNT;
    for (int ring = 0; ring < int_min(seals, SEAL_COUNT); ring++) {
        save.progress.offers++;
        save.progress.ring_gates[ring] = GATES_PER_SEAL;
        save.progress.sealed |= ring_bit(ring + 1);
    }
    for (SaveFile part; save_write_next(&save, bytes, &part);)
        fwrite(bytes, 1, (size_t)part.size, file);
    printf("{\"bytes\": %ld}\n", ftell(file));
    save_free(&save);
    return fclose(file) != 0;
}

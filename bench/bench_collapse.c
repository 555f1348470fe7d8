// bench_collapse SEED: how many rooms a second the collapse lays out, templates and all.
#include <stdio.h>

#include "base/hash.h"
#include "stopwatch.h"
#include "worlds/labyrinth/gen/collapse.h"

enum { CHUNKS_ACROSS = 100 };

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    uint64_t seed = hash_seed(argv[1]);
    const TemplateSet *templates = templates_built_in();
    LayoutStore *layouts = layouts_create();
    int rooms = 0;

    double start = stopwatch_ms();
    for (int i = 0; i < CHUNKS_ACROSS * CHUNKS_ACROSS; i++) {
        Collapsed chunk;
        collapse_chunk(seed, 0, (ChunkAt){i % CHUNKS_ACROSS, i / CHUNKS_ACROSS}, templates, layouts,
                       &chunk);
        for (int room = 0; room < CHUNK_AREA; room++) rooms += chunk.doors[room] != 0;
    }
    printf("{\"cellsPerSecond\": %.0f}\n", rooms * 1e3 / (stopwatch_ms() - start));
    layouts_destroy(layouts);
    return 0;
}

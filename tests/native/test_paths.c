#include "base/random.h"
#include "check.h"
#include "map/grid.h"
#include "map/paths.h"

enum { SIZE = 24, FAR = 1 << 20, SPIKE_COST = 7 };

static int spikes_cost_more(void *context, TileMap *map, Tile tile) {
    (void)context;
    TileKind kind = map_kind(map, tile);
    if (kind == TILE_WALL) return PATH_BLOCKED;
    return kind == TILE_SPIKE ? SPIKE_COST : 1;
}

// The slow and obvious way: improve every tile until none improves.
static void relax(Grid *grid, int distances[SIZE][SIZE]) {
    for (bool improved = true; improved;) {
        improved = false;
        for (int i = 0; i < SIZE * SIZE * SIDE_COUNT; i++) {
            Tile tile = {i / SIDE_COUNT % SIZE, i / SIDE_COUNT / SIZE};
            Tile next = map_step(&grid->map, tile, (Side)(i % SIDE_COUNT));
            int cost = spikes_cost_more(NULL, &grid->map, next);
            if (cost == PATH_BLOCKED) continue;
            int through = distances[tile.y][tile.x] + cost;
            if (through >= distances[next.y][next.x]) continue;
            distances[next.y][next.x] = through;
            improved = true;
        }
    }
}

static void check_routes(const PathMap *paths, int distances[SIZE][SIZE]) {
    for (int i = 0; i < SIZE * SIZE; i++) {
        const PathStep *step = paths_find(paths, (Tile){i % SIZE, i / SIZE});
        CHECK_EQUAL(step ? step->distance : FAR, distances[i / SIZE][i % SIZE]);
        const PathStep *nearer = step ? paths_follow(paths, step) : NULL;
        if (!nearer) continue;
        CHECK_EQUAL(step->distance - nearer->distance,
                    spikes_cost_more(NULL, paths->map, step->tile));
    }
}

static void distances_equal_those_of_relaxation(void) {
    PathMap paths;
    paths_init(&paths, SIZE * SIZE);
    for (int seed = 0; seed < 40; seed++) {
        Random random = random_stream(seed, 0, 0, "grid");
        Grid grid;
        grid_init(&grid, SIZE, SIZE, TILE_FLOOR);
        int distances[SIZE][SIZE];
        for (int i = 0; i < SIZE * SIZE; i++) {
            int roll = random_below(&random, 10);
            if (roll < 4) grid.cells[i] = layers_of(roll < 3 ? TILE_WALL : TILE_SPIKE);
            distances[i / SIZE][i % SIZE] = FAR;
        }
        paths_begin(&paths, &grid.map, (Tile){3, 3}, spikes_cost_more, NULL);
        distances[3][3] = 0;
        paths_fill(&paths);
        relax(&grid, distances);
        check_routes(&paths, distances);
        grid_free(&grid);
    }
    paths_free(&paths);
}

static void a_search_stops_at_its_capacity(void) {
    Grid grid;
    grid_init(&grid, SIZE, SIZE, TILE_FLOOR);
    PathMap paths;
    paths_init(&paths, 20);
    paths_begin(&paths, &grid.map, (Tile){0, 0}, NULL, NULL);
    CHECK_EQUAL(paths_reach(&paths, (Tile){2, 1})->distance, 3);
    CHECK(!paths_reach(&paths, (Tile){20, 20}));
    CHECK_EQUAL(paths.count, 20);
    paths_free(&paths);
    grid_free(&grid);
}

int main(void) {
    distances_equal_those_of_relaxation();
    a_search_stops_at_its_capacity();
}

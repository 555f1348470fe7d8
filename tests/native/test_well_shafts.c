// What holds for every Well that can be generated.
#include <string.h>

#include "check.h"
#include "things/foes/foes.h"
#include "worlds/well/gen/moves.h"
#include "worlds/well/gen/population.h"
#include "worlds/well/well.h"

enum { SHAFTS = 3, ROWS = SHAFTS * WELL_PITCH + WELL_LANTERN_ROW + 1 };

static int count_solid(const Grid *grid, Bounds area) {
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = 0; x < area.width; x++) count += well_is_solid(grid, x, y);
    return count;
}

// Knows nothing of the table of moves. The ball falls straight, and rolls when it is supported.
static void check_bottom_is_reachable(const Grid *grid, int seed) {
    bool reaches[ROWS][WELL_WIDTH] = {0};
    CHECK_EQUAL(grid->height, ROWS);
    for (int y = ROWS - 1; y >= 0; y--) {
        for (int pass = 0; pass < WELL_WIDTH; pass++) {
            for (int x = 0; x < WELL_WIDTH; x++) {
                if (well_is_solid(grid, x, y)) continue;
                bool aside =
                    (x > 0 && reaches[y][x - 1]) || (x < WELL_WIDTH - 1 && reaches[y][x + 1]);
                reaches[y][x] = well_can_stand(grid, x, y)
                                    ? aside || grid_get(grid, x, y) == TILE_EXIT
                                    : reaches[y + 1][x];
            }
        }
        for (int x = 0; x < WELL_WIDTH; x++) {
            CHECK_THAT(reaches[y][x] || well_is_solid(grid, x, y), "seed %d: %d, %d", seed, x, y);
            CHECK(grid_get(grid, x, y) != TILE_BLOCK || grid_get(grid, x, y + 1) != TILE_WALL);
        }
    }
}

static void check_well(int seed, int density) {
    Grid grid;
    well_dig(&grid, (uint64_t)seed, SHAFTS, density);
    for (int shaft = 0; shaft < SHAFTS; shaft++)
        CHECK_NEAR(count_solid(&grid, well_shaft_bounds(shaft)) / 9.0, density, 2);
    check_bottom_is_reachable(&grid, seed);
    grid_free(&grid);
}

static void every_shaft_has_its_density_and_a_way_down(void) {
    const Option *density = &WELL_RULES.options[WELL_OPTION_DENSITY];
    for (int seed = 0; seed < check_cases(100, 10000); seed++) {
        check_well(seed, density->usual);
        check_well(seed, density->low + seed % (density->high - density->low + 1));
    }
}

static void the_map_shows_the_first_shaft_however_many_follow(void) {
    Setup setup = setup_usual(&WELL_RULES, 7);
    Stage *three = stage_create(&WELL_RULES, &setup);
    setup.options[WELL_OPTION_SHAFTS] = 1;
    Stage *one = stage_create(&WELL_RULES, &setup);
    CHECK(three->bounds.x == 0 && three->bounds.width == 9 && three->bounds.height == 100);
    CHECK(three->tally.total == 3 && one->tally.total == 1);
    CHECK(memcmp(((Well *)one->state)->grid.cells, ((Well *)three->state)->grid.cells,
                 sizeof(TileLayers) * WELL_WIDTH * WELL_PITCH) == 0);
    stage_destroy(one);
    stage_destroy(three);
}

static void each_level_has_more_that_bites(void) {
    enum { LEVELS = 7, SEEDS = 60 };
    const ThingKind *const kinds[] = {&JELLY, &BEETLE, &BAT, &URCHIN};
    int met[LEVELS][COUNT_OF(kinds)] = {0};
    for (int seed = 0; seed < SEEDS; seed++) {
        Grid grid;
        well_dig(&grid, (uint64_t)seed, 1, 16);
        for (int level = 0; level < LEVELS; level++) {
            ThingDef foes[FOES_PER_SHAFT];
            int count = well_populate(foes, &grid, (uint64_t)seed, 0, level);
            for (const ThingDef *foe = foes; foe < foes + count; foe++) {
                for (int i = 0; i < COUNT_OF(kinds); i++) met[level][i] += foe->kind == kinds[i];
                CHECK(!well_is_solid(&grid, foe->at.tile.x, foe->at.tile.y));
                CHECK(foe == foes || foe->at.tile.y > foe[-1].at.tile.y);
                // A newcomer's first rows hold nothing that hurts.
                CHECK(level > 0 || foe->kind == &JELLY || foe->at.tile.y >= WELL_LANDING_ROWS + 16);
            }
        }
        grid_free(&grid);
    }
    int before = 0;
    for (int level = 0; level < LEVELS; level++) {
        for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
            printf("%5.1f", (double)met[level][kind] / SEEDS);
            CHECK(met[level][kind] >= SEEDS / 2);
        }
        printf("  of each kind in a shaft at level %d\n", level);
        int biters = met[level][1] + met[level][2] + met[level][3];
        CHECK(biters > before);
        before = biters;
    }
}

int main(void) {
    every_shaft_has_its_density_and_a_way_down();
    the_map_shows_the_first_shaft_however_many_follow();
    each_level_has_more_that_bites();
    return 0;
}

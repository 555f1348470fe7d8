// What holds for every Well that can be generated.
#include <string.h>

#include "check.h"
#include "things/foes/jet.h"
#include "well_rig.h"
#include "worlds/well/gen/moves.h"

enum { SHAFTS = ZONE_COUNT + 1, ROWS = SHAFTS * WELL_PITCH + WELL_LANTERN_ROW + 1 };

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

// Every zone, and the boss's lair as it is once the boss has gone.
static void check_well(int seed, int density) {
    Grid grid;
    Depths depths;
    grid_init(&grid, WELL_WIDTH, ROWS, TILE_WALL);
    depths_init(&depths, &(ShaftPlan){(uint64_t)seed, EDITION, .density = density}, SHAFTS, true);
    for (int y = 0; y < ROWS; y++) {
        depths_follow(&depths, y);
        for (int x = 0; x < WELL_WIDTH; x++)
            grid.cells[y * WELL_WIDTH + x] = depths_dug(&depths, (Tile){x, y});
    }
    for (int shaft = 0; shaft < ZONE_COUNT; shaft++) {
        Bounds area = {0, shaft * WELL_PITCH + WELL_LANDING_ROWS, WELL_WIDTH, WELL_SHAFT_ROWS};
        CHECK_NEAR(count_solid(&grid, area) / 9.0, density, 2);
    }
    check_bottom_is_reachable(&grid, seed);
    depths_free(&depths);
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
    CHECK(three->tally.total == 3 + 1 && one->tally.total == 1);
    CHECK(memcmp(rig_grid(one)->cells, rig_grid(three)->cells,
                 sizeof(TileLayers) * WELL_WIDTH * WELL_PITCH) == 0);
    stage_destroy(one);
    stage_destroy(three);
}

static const ThingKind *const KINDS[] = {&JELLY,    &BEETLE, &BAT,   &URCHIN, &SNAIL, &PUFFER,
                                         &TORTOISE, &JET,    &ALARM, &CUCKOO, &SPIDER};

// Adds the foes of one shaft to `met`, and returns how many of them can hurt.
static int count_foes(const ShaftPlan *plan, int met[COUNT_OF(KINDS)]) {
    Depths depths;
    depths_init(&depths, plan, 1, false);
    const Section *section = &depths.sections[0];
    int biters = 0;
    for (const Spawn *foe = section->spawns; foe < section->spawns + section->spawn_count; foe++) {
        for (int i = 0; i < COUNT_OF(KINDS); i++) met[i] += foe->kind == KINDS[i];
        biters += foe->kind != &JELLY;
        CHECK(!well_is_solid(&section->grid, foe->x, foe->row));
        CHECK(foe == section->spawns || foe->row > foe[-1].row);
        // A newcomer's first rows hold nothing that hurts.
        CHECK(plan->level > 0 || plan->zone != ZONE_CISTERN || foe->kind == &JELLY ||
              foe->row >= WELL_LANDING_ROWS + 16);
    }
    depths_free(&depths);
    return biters;
}

static void each_level_has_more_that_bites_and_every_foe_is_met(void) {
    enum { LEVELS = 7, SEEDS = 120 };
    int before = 0;
    for (int level = 0; level < LEVELS; level++) {
        int met[COUNT_OF(KINDS)] = {0};
        int biters = 0;
        for (int seed = 0; seed < SEEDS; seed++)
            biters += count_foes(&(ShaftPlan){(uint64_t)seed, EDITION, .density = 16,
                                              .level = level, .zone = (Zone)(seed % ZONE_COUNT)},
                                 met);
        printf("%.1f that bite in a shaft at level %d\n", (double)biters / SEEDS, level);
        for (int i = 0; i < COUNT_OF(KINDS); i++)
            CHECK_THAT(met[i] >= SEEDS / 10, "%d of the %s", met[i], KINDS[i]->name);
        CHECK(biters > before);
        before = biters;
    }
}

int main(void) {
    every_shaft_has_its_density_and_a_way_down();
    the_map_shows_the_first_shaft_however_many_follow();
    each_level_has_more_that_bites_and_every_foe_is_met();
    return 0;
}

#include "worlds/well/gen/population.h"

#include "base/random.h"
#include "things/foes/foes.h"
#include "worlds/well/gen/moves.h"

enum {
    QUIET_ROWS = 4,     // At each end of a shaft.
    SPAWN_PERCENT = 40, // Of the rows that may have a foe.
    SPAWN_PERCENT_PER_LEVEL = 4,
    SPEED_PERCENT_PER_LEVEL = 10,
    SOONER_ROWS_PER_LEVEL = 9,
    HARDEST_LEVEL = 8,
};

typedef struct {
    const ThingKind *kind;
    int speed;                    // In hundredths of a tile a second, at level 0.
    int weight, weight_per_level; // For each place where it has room.
    int first_row;                // At level 0, where it may first be met.
    bool walks;
} Species;

static const Species SPECIES[] = {
    {&JELLY, .speed = 50, .weight = 20},
    {&BEETLE, .speed = 80, .weight = 200, .weight_per_level = 20, .first_row = 16, .walks = true},
    {&BAT, .speed = 160, .weight = 6, .weight_per_level = 2, .first_row = 36},
    {&URCHIN, .speed = 90, .weight = 3, .weight_per_level = 2, .first_row = 56},
};

// A walker needs a ledge of stone, which cannot be shot from under it. A flier needs clear air.
static bool has_room(const Grid *grid, const Species *species, int x, int y) {
    for (int dx = -1; dx <= 1; dx++) {
        if (well_is_solid(grid, x + dx, y) || well_is_solid(grid, x + dx, y - 1)) return false;
        bool suits = species->walks ? grid_get(grid, x + dx, y + 1) == TILE_WALL
                                    : !well_is_solid(grid, x + dx, y + 1);
        if (!suits) return false;
    }
    return true;
}

// Draws one of the foes that could begin on `row` of `shaft`. If there is none it has no kind.
static ThingDef choose_foe(const Grid *grid, Random *random, int shaft, int row, int level) {
    ThingDef foe = {0};
    int y = well_shaft_bounds(shaft).y + row;
    int total = 0;
    for (const Species *species = SPECIES; species < SPECIES + COUNT_OF(SPECIES); species++) {
        if (row < species->first_row - SOONER_ROWS_PER_LEVEL * level) continue;
        int weight = species->weight + species->weight_per_level * level;
        for (int x = 0; x < WELL_WIDTH; x++) {
            if (!has_room(grid, species, x, y) || !random_prefers(random, weight, &total)) continue;
            foe = thing_define(species->kind,
                               (Place){{x, y}, {0.5F, species->walks ? 1 - FOE_RADIUS : 0.5F}});
            foe.facing = (x + y) & 1 ? SIDE_EAST : SIDE_WEST;
            foe.options[FOE_SPEED] = species->speed * (100 + SPEED_PERCENT_PER_LEVEL * level) / 100;
        }
    }
    return foe;
}

int well_populate(ThingDef foes[FOES_PER_SHAFT], const Grid *grid, uint64_t seed, int shaft,
                  int level) {
    Random random = random_stream(seed, 0, shaft, "well foes");
    level = int_min(level, HARDEST_LEVEL);
    int count = 0;
    for (int row = QUIET_ROWS; row < WELL_SHAFT_ROWS - QUIET_ROWS; row++) {
        if (!random_percent(&random, SPAWN_PERCENT + SPAWN_PERCENT_PER_LEVEL * level)) continue;
        foes[count] = choose_foe(grid, &random, shaft, row, level);
        if (!foes[count].kind) continue;
        count++;
        row++; // Never on two rows running.
    }
    return count;
}

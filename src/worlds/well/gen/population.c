#include "worlds/well/gen/population.h"

#include "base/random.h"
#include "things/foes/foes.h"
#include "things/foes/jet.h"
#include "worlds/well/gen/moves.h"

enum {
    QUIET_ROWS = 4,        // At each end of a shaft.
    QUIET_DOOR_ROWS = 2,   // Over a door.
    QUIET_STAND_ROWS = 13, // Over each stand of the boss.
    SPAWN_PERCENT = 30,    // Of the rows that may have a foe.
    SPAWN_PERCENT_PER_LEVEL = 5,
    PACE_PER_LEVEL = 10,
    TEMPO = 55, // The boss's.
    TEMPO_PER_LEVEL = 13,
    FASTEST_TEMPO = 125, // Any faster, and a gap in its steam could not be reached in time.
    SOONER_ROWS_PER_LEVEL = 12,
    HARDEST_LEVEL = 12,
    LEVELS_TO_DOUBLE = 3, // The weight of a foe that hurts.
    JET_STAGGER_TICKS = 13,
};

typedef enum {
    PERCH_AIR,
    PERCH_LEDGE, // Of stone, which cannot be shot from under it.
    PERCH_WALL,
} Perch;

typedef struct {
    const ThingKind *kind;
    int speed; // In hundredths of a tile a second, at level 0.
    Perch perch;
    int first_row;               // At level 0, where it may first be met.
    uint8_t weights[ZONE_COUNT]; // At level 0, for each place where it has room.
    bool harmless;
} Species;

// clang-format off
static const Species SPECIES[] = {
    //          speed  perch    first row  cistern weir boiler icehouse
    {&JELLY,     50, PERCH_AIR,    0,     { 20,     14,   14,    12}, .harmless = true},
    {&BEETLE,    80, PERCH_LEDGE, 16,     {120,     40,  100,    30}},
    {&BAT,      160, PERCH_AIR,   36,     {  5,      1,    2,     4}},
    {&URCHIN,    90, PERCH_AIR,   56,     {  3,      1,    2,     1}},
    {&SNAIL,     90, PERCH_WALL,  72,     {  8,     10,    0,     8}},
    {&PUFFER,    40, PERCH_AIR,   12,     {  0,      6,    0,     2}},
    {&TORTOISE,  70, PERCH_AIR,   40,     {  0,      5,    2,     0}},
    {&JET,        0, PERCH_WALL,  10,     {  0,      0,   22,     0}},
    {&ALARM,      0, PERCH_AIR,   24,     {  0,      0,    4,     1}},
    {&CUCKOO,   200, PERCH_WALL,  60,     {  0,      3,   12,    12}},
    {&SPIDER,   300, PERCH_AIR,   16,     {  0,      0,    0,     4}},
};
// clang-format on

static bool has_room(const Grid *grid, Perch perch, int x, int y) {
    bool at_wall = x == 0 || x == WELL_WIDTH - 1;
    if (at_wall != (perch == PERCH_WALL)) return false;
    for (int near = int_max(x - 1, 0); near <= int_min(x + 1, WELL_WIDTH - 1); near++) {
        if (well_is_solid(grid, near, y) || well_is_solid(grid, near, y - 1)) return false;
        bool suits = perch == PERCH_LEDGE ? grid_get(grid, near, y + 1) == TILE_WALL
                                          : !well_is_solid(grid, near, y + 1);
        if (!suits) return false;
    }
    return true;
}

// Draws one of the foes that could begin on row `y` of the grid. If there is none it has no kind.
static Spawn choose_foe(const Grid *grid, Random *random, const ShaftPlan *plan, int y, int level) {
    Spawn spawn = {0};
    int total = 0;
    for (const Species *species = SPECIES; species < SPECIES + COUNT_OF(SPECIES); species++) {
        int weight =
            species->weights[plan->zone] * (LEVELS_TO_DOUBLE + (species->harmless ? 0 : level));
        if (weight == 0 || species->kind->edition > plan->edition ||
            y - WELL_LANDING_ROWS < species->first_row - SOONER_ROWS_PER_LEVEL * level)
            continue;
        for (int x = 0; x < WELL_WIDTH; x++) {
            if (!has_room(grid, species->perch, x, y) || !random_prefers(random, weight, &total))
                continue;
            bool east = species->perch == PERCH_WALL ? x == 0 : (x + y) & 1;
            spawn = (Spawn){species->kind, (int8_t)x, (int8_t)y, east ? SIDE_EAST : SIDE_WEST,
                            (int16_t)(100 + PACE_PER_LEVEL * level)};
        }
    }
    return spawn;
}

static bool is_within(int y, int row, int rows_above) {
    return y >= row - rows_above && y <= row;
}

static bool is_quiet(const SideRoom *rooms, const ShaftPlan *plan, int y) {
    for (const SideRoom *room = rooms; room < rooms + SIDE_ROOMS; room++)
        if (room->kind && is_within(y, room->row % WELL_PITCH, QUIET_DOOR_ROWS)) return true;
    for (int stand = 0; stand < BORER_STANDS && plan->lair; stand++)
        if (is_within(y, well_stand_row(stand) + QUIET_ROWS, QUIET_STAND_ROWS + QUIET_ROWS))
            return true;
    return false;
}

int well_populate(Spawn spawns[FOES_PER_SHAFT], const Grid *grid, const SideRoom *rooms,
                  const ShaftPlan *plan) {
    Random random = random_stream(plan->seed, 0, plan->index, "well foes");
    int level = int_min(plan->level, HARDEST_LEVEL);
    int count = 0;
    for (int y = WELL_LANDING_ROWS + QUIET_ROWS; y < WELL_PITCH - QUIET_ROWS; y++) {
        if (plan->lair && y == well_stand_row(0) - 1)
            spawns[count++] =
                (Spawn){&BORER, WELL_WIDTH / 2, (int8_t)y,
                        .pace = (int16_t)int_min(TEMPO + TEMPO_PER_LEVEL * level, FASTEST_TEMPO)};
        if (is_quiet(rooms, plan, y) ||
            !random_percent(&random, SPAWN_PERCENT + SPAWN_PERCENT_PER_LEVEL * level))
            continue;
        spawns[count] = choose_foe(grid, &random, plan, y, level);
        count += spawns[count].kind != NULL;
    }
    return count;
}

ThingDef spawn_define(const Spawn *spawn, int shaft) {
    ThingDef def =
        thing_define(spawn->kind, place_centre((Tile){spawn->x, shaft * WELL_PITCH + spawn->row}));
    def.facing = spawn->facing;
    if (spawn->kind == &BORER) {
        def.at.offset.y = 0.8F;
        def.options[BORER_TEMPO] = spawn->pace;
    } else if (spawn->kind == &JET) {
        def.at.offset.x = spawn->x == 0 ? 0.01F : 0.99F;
        def.options[JET_WAITING] =
            (def.options[JET_WAITING] + spawn->row % 4 * JET_STAGGER_TICKS) * 100 / spawn->pace;
    } else {
        const Species *species = SPECIES;
        while (species->kind != spawn->kind) species++;
        if (species->perch == PERCH_LEDGE) def.at.offset.y = 1 - FOE_RADIUS;
        def.options[FOE_SPEED] = species->speed * spawn->pace / 100;
    }
    return def;
}

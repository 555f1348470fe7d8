#include "worlds/vault/gen/tiles.h"

#include "base/random.h"

enum {
    AREA_COUNT = VAULT_AREAS * VAULT_AREAS,
    HALF = AREA_TILES / 2,
    HALL_REACH = HALF - 1, // From an area's middle to its wall.
    WIDE_DOOR_PERCENT = 45,
    SPIKE_PERCENT_PER_DIFFICULTY = 14, // For each of a hall's four quarters.
    ROUTE_GOLD_PERCENT = 45,
    BYWAY_GOLD_PERCENT = 70,
};

// One area, seen from its middle while facing one side. Tiles are counted from 0 in two
// directions, ahead and to the right, so the four sides give the four quarters; -1 is the first
// tile of the other half.
typedef struct {
    Grid *grid;
    Tile area;
    Side facing;
} Quarter;

static Tile quarter_tile(Quarter quarter, int ahead, int right) {
    Side across = side_turn(quarter.facing, 1);
    int twice_x = (2 * ahead + 1) * side_dx(quarter.facing) + (2 * right + 1) * side_dx(across);
    int twice_y = (2 * ahead + 1) * side_dy(quarter.facing) + (2 * right + 1) * side_dy(across);
    return (Tile){quarter.area.x * AREA_TILES + (AREA_TILES - 1 + twice_x) / 2,
                  quarter.area.y * AREA_TILES + (AREA_TILES - 1 + twice_y) / 2};
}

static void quarter_set(Quarter quarter, int ahead, int right, TileKind kind) {
    Tile tile = quarter_tile(quarter, ahead, right);
    grid_set(quarter.grid, tile.x, tile.y, kind);
}

static void quarter_furnish(Quarter quarter, int ahead, int right, TileKind kind) {
    if (map_kind(&quarter.grid->map, quarter_tile(quarter, ahead, right)) == TILE_FLOOR)
        quarter_set(quarter, ahead, right, kind);
}

static Quarter quarter_numbered(Grid *grid, int number) {
    int area = number / SIDE_COUNT;
    return (Quarter){grid, {area % VAULT_AREAS, area / VAULT_AREAS}, (Side)(number % SIDE_COUNT)};
}

static const Area *area_at(const VaultPlan *plan, Tile at) {
    return &plan->areas[at.y][at.x];
}

static Random quarter_random(Quarter quarter, uint64_t seed, const char *purpose) {
    Tile tile = quarter_tile(quarter, 0, 0);
    return random_stream(seed, tile.x, tile.y, purpose);
}

static bool is_narrow(const Area *area) {
    return area->tunnel || area->short_cut;
}

// Half the width of the opening on one side, which both areas work out alike. Halls that meet at
// their full width read as one.
static int door_reach(const VaultPlan *plan, Tile at, Side side, uint64_t seed) {
    if (!(area_at(plan, at)->travel & side_bit(side))) return 0;
    Tile next = tile_beside(at, side);
    if (is_narrow(area_at(plan, at))) return 1;
    Random random = random_stream(seed, at.x + next.x, at.y + next.y, "door");
    bool room_border = area_at(plan, at)->terminal && area_at(plan, next)->terminal;
    bool wide = !room_border && !is_narrow(area_at(plan, next)) &&
                random_percent(&random, WIDE_DOOR_PERCENT);
    return wide ? HALL_REACH : HALL_REACH - 1;
}

static void cut_quarter(Quarter quarter, const VaultPlan *plan, uint64_t seed, bool blunt) {
    const Area *area = area_at(plan, quarter.area);
    int ahead_door = door_reach(plan, quarter.area, quarter.facing, seed);
    int right_door = door_reach(plan, quarter.area, side_turn(quarter.facing, 1), seed);
    int body = is_narrow(area) ? 1 : HALL_REACH;
    for (int ahead = 0; ahead < HALF; ahead++) {
        for (int right = 0; right < HALF; right++) {
            if ((ahead < body && right < body) || right < ahead_door || ahead < right_door)
                quarter_set(quarter, ahead, right, TILE_FLOOR);
        }
    }
    if (!blunt) return;
    // The inside of a tunnel's bend, and a hall's blind corner.
    if (area->tunnel && ahead_door && right_door) quarter_set(quarter, 1, 1, TILE_FLOOR);
    if (!area->tunnel && ahead_door < HALL_REACH && right_door < HALL_REACH)
        quarter_set(quarter, HALL_REACH - 1, HALL_REACH - 1, TILE_WALL);
}

void vault_cut_tiles(Grid *grid, const VaultPlan *plan, uint64_t seed, bool blunt) {
    grid_init(grid, VAULT_TILES, VAULT_TILES, TILE_WALL);
    for (int i = 0; i < AREA_COUNT * SIDE_COUNT; i++) {
        Quarter quarter = quarter_numbered(grid, i);
        if (area_at(plan, quarter.area)->travel != 0) cut_quarter(quarter, plan, seed, blunt);
    }
}

static bool takes_furniture(const VaultPlan *plan, Quarter quarter) {
    const Area *area = area_at(plan, quarter.area);
    return area->travel != 0 && !is_narrow(area) && !tile_equal(quarter.area, vault_start_area(0));
}

// Spikes stand on the walls that a ball runs into when it takes a bend too fast, and on the apex
// that it cuts when it takes one too tight.
void vault_set_spikes(Grid *grid, const VaultPlan *plan, uint64_t seed, int difficulty) {
    for (int i = 0; i < AREA_COUNT * SIDE_COUNT; i++) {
        Quarter quarter = quarter_numbered(grid, i);
        Random random = quarter_random(quarter, seed, "spikes");
        if (!takes_furniture(plan, quarter) ||
            !random_percent(&random, difficulty * SPIKE_PERCENT_PER_DIFFICULTY))
            continue;
        int travel = area_at(plan, quarter.area)->travel;
        if (travel & side_bit(quarter.facing)) {
            bool apex = travel & side_bit(side_turn(quarter.facing, 1));
            if (difficulty + apex >= 3) quarter_furnish(quarter, 1, 1, TILE_SPIKE);
            continue;
        }
        for (int right = -1; right <= 0; right++)
            quarter_furnish(quarter, HALL_REACH - 1, right, TILE_SPIKE);
    }
}

// Little gold lies on the fastest line: most of it asks whether a detour is worth its time.
void vault_lay_gold(Grid *grid, const VaultPlan *plan, uint64_t seed) {
    for (int i = 0; i < AREA_COUNT * SIDE_COUNT; i++) {
        Quarter quarter = quarter_numbered(grid, i);
        const Area *area = area_at(plan, quarter.area);
        if (!takes_furniture(plan, quarter)) continue;
        Random random = quarter_random(quarter, seed, "gold");
        if (area_is_dead_end(area)) {
            quarter_furnish(quarter, 0, 0, TILE_GOLD);
        } else if (quarter.facing == area->onward &&
                   random_percent(&random,
                                  area->on_route ? ROUTE_GOLD_PERCENT : BYWAY_GOLD_PERCENT)) {
            int lane = -random_below(&random, 2);
            quarter_furnish(quarter, 1, lane, TILE_GOLD);
            if (!area->on_route) quarter_furnish(quarter, -1, lane, TILE_GOLD);
        }
    }
}

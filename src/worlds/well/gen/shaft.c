#include "worlds/well/gen/shaft.h"

#include "base/random.h"
#include "worlds/well/gen/moves.h"

enum {
    SITES_TRIED = 5,       // For each platform. The least crowded wins.
    CROWDING_REACH = 2,    // Cells.
    NEAREST_CROWDING = 64, // It halves with each cell of distance.
    GOLD_TRAILS = 11,      // In each shaft.
    TRAIL_COINS = 3,
    STREAM_ROWS = 4,
    STREAM_SPACING = 16,
    CHAMBER_ROWS = 11, // Clear, over each stand of the boss.
};

typedef struct {
    int x, y;
    int way; // 1, or -1 for the mirror image.
} Site;

static int platform_width(const Platform *platform) {
    int width = 0;
    while ((platform->rows[0] | platform->rows[1]) >> width) width++;
    return width;
}

// How much is already solid round a cell, with what is nearer counting for more.
static int crowding_at(const Grid *grid, int x, int y) {
    int crowding = 0;
    for (int dy = -2 * CROWDING_REACH; dy <= CROWDING_REACH; dy++)
        for (int dx = -CROWDING_REACH; dx <= CROWDING_REACH; dx++)
            if (grid_holds(grid, x + dx, y + dy) && well_is_solid(grid, x + dx, y + dy))
                crowding += NEAREST_CROWDING >> (int_abs(dx) + int_abs(dy));
    return crowding;
}

static Site choose_site(const Grid *grid, Random *random, const Platform *platform, int y) {
    int width = platform_width(platform);
    Site best = {0};
    int least = INT32_MAX;
    for (int i = 0; i < SITES_TRIED && least > 0; i++) {
        int way = random_below(random, 2) * 2 - 1;
        // A free platform leaves room to fall on both sides of it.
        int inset = platform->on_wall ? 0 : random_between(random, 2, WELL_WIDTH - width - 2);
        int x = way > 0 ? inset : WELL_WIDTH - 1 - inset;
        int crowding = crowding_at(grid, x, y) + crowding_at(grid, x + way * (width - 1), y);
        if (crowding >= least) continue;
        least = crowding;
        best = (Site){x, y, way};
    }
    return best;
}

// Returns how many cells it filled.
static int add_platform(Grid *grid, Random *random, const ZoneRow *zone, int y, int rows_left) {
    bool blocks = random_percent(random, zone->blocks_percent);
    const Platforms *shapes = blocks ? &zone->blocks : &zone->stone;
    const Platform *platform = &shapes->list[random_below(random, shapes->count)];
    Site site = choose_site(grid, random, platform, y);
    int filled = 0;
    for (int down = 0; down < int_min(PLATFORM_ROWS, rows_left); down++) {
        for (int along = 0; along < PLATFORM_WIDTH; along++) {
            int x = site.x + along * site.way;
            if (!(platform->rows[down] >> along & 1) || well_is_solid(grid, x, y + down)) continue;
            grid_set(grid, x, y + down, blocks ? TILE_BLOCK : TILE_WALL);
            filled++;
        }
    }
    return filled;
}

// Works down the shaft, adding a platform whenever the count of solid cells falls behind the
// density. Mending goes with it, so what that digs out is made up just below.
static void add_platforms(Grid *grid, Random *random, const ZoneRow *zone, int density) {
    int solid = 0;
    for (int row = 0; row < WELL_SHAFT_ROWS; row++) {
        int y = WELL_LANDING_ROWS + row;
        if (solid * 100 < row * WELL_WIDTH * density)
            solid += add_platform(grid, random, zone, y, WELL_SHAFT_ROWS - row);
        solid -= well_mend_row(grid, y - 1);
    }
}

// A block that stood on stone could be shot out to leave a pit. With none, a ball that digs can
// always dig on through.
static void harden_blocks_on_stone(Grid *grid) {
    for (int y = WELL_LANDING_ROWS + WELL_SHAFT_ROWS - 1; y >= WELL_LANDING_ROWS; y--)
        for (int x = 0; x < WELL_WIDTH; x++)
            if (grid_get(grid, x, y) == TILE_BLOCK && grid_get(grid, x, y + 1) == TILE_WALL)
                grid_set(grid, x, y, TILE_WALL);
}

// A trail of coins hangs in the air, and runs along any ledge that it meets.
static void add_gold(Grid *grid, Random *random) {
    int spacing = (WELL_SHAFT_ROWS - TRAIL_COINS) / GOLD_TRAILS;
    for (int trail = 0; trail < GOLD_TRAILS; trail++) {
        int x = random_below(random, WELL_WIDTH);
        int y = WELL_LANDING_ROWS + trail * spacing + random_below(random, spacing);
        int way = x < WELL_WIDTH / 2 ? 1 : -1;
        for (int coin = 0; coin < TRAIL_COINS && !well_is_solid(grid, x, y); coin++) {
            grid_set(grid, x, y, TILE_GOLD);
            if (well_can_stand(grid, x, y))
                x += way;
            else
                y++;
        }
    }
}

// Streams cross the shaft, each the other way. A block in one becomes stone, since it would leave a
// dry hole.
static void add_streams(Grid *grid, Random *random) {
    bool eastward = random_percent(random, 50);
    for (int top = WELL_LANDING_ROWS; top + STREAM_SPACING < WELL_PITCH; top += STREAM_SPACING) {
        int y = top + random_between(random, 3, STREAM_SPACING - STREAM_ROWS - 3);
        TileLayers water = {TILE_CURRENT, .direction = eastward ? SIDE_EAST : SIDE_WEST};
        for (int i = y * WELL_WIDTH; i < (y + STREAM_ROWS) * WELL_WIDTH; i++)
            grid->cells[i] = tile_is_solid(grid->cells[i].floor) ? layers_of(TILE_WALL) : water;
        eastward = !eastward;
    }
}

void well_dig_landing(Grid *grid, TileKind centrepiece) {
    grid_fill(grid, (Bounds){0, 0, grid->width, grid->height}, TILE_FLOOR);
    for (int down = 0; down < 3; down++) {
        grid_fill(grid, (Bounds){0, WELL_FUNNEL_ROW + down, WELL_WIDTH, 1}, TILE_WALL);
        grid_fill(grid, (Bounds){3 - down, WELL_FUNNEL_ROW + down, 3 + 2 * down, 1}, TILE_FLOOR);
    }
    Bounds ledge = {2, WELL_LANTERN_ROW + 1, 5, 1};
    if (centrepiece == TILE_EXIT) ledge = (Bounds){0, ledge.y, WELL_WIDTH, grid->height - ledge.y};
    grid_fill(grid, ledge, TILE_WALL);
    grid_fill(grid, (Bounds){3, WELL_LANTERN_ROW + 2, 3, 1}, TILE_WALL);
    grid_set(grid, WELL_WIDTH / 2, WELL_LANTERN_ROW, centrepiece);
}

void well_dig_shaft(Grid *grid, const ShaftPlan *plan) {
    const ZoneRow *zone = &ZONES[plan->zone];
    Random platforms = random_stream(plan->seed, 0, plan->index, "well platforms");
    add_platforms(grid, &platforms, zone, plan->density);
    Random streams = random_stream(plan->seed, 0, plan->index, "well streams");
    if (zone->wet) add_streams(grid, &streams);
    harden_blocks_on_stone(grid);
    Random gold = random_stream(plan->seed, 0, plan->index, "well gold");
    add_gold(grid, &gold);
    for (int stand = 0; stand < BORER_STANDS && plan->lair; stand++) {
        int deck = well_stand_row(stand);
        grid_fill(grid, (Bounds){0, deck - CHAMBER_ROWS, WELL_WIDTH, CHAMBER_ROWS + 2}, TILE_FLOOR);
    }
}

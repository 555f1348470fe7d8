#include "worlds/well/gen/shaft.h"

#include "base/random.h"
#include "worlds/well/gen/moves.h"

enum {
    PLATFORM_ROWS = 3,
    PLATFORM_WIDTH = 5,
    SITES_TRIED = 5,       // For each platform. The least crowded wins.
    CROWDING_REACH = 2,    // Cells.
    NEAREST_CROWDING = 64, // It halves with each cell of distance.
    BLOCKS_PERCENT = 34,
    GOLD_TRAILS = 11, // In each shaft.
    TRAIL_COINS = 3,
};

// A platform, or its mirror image. Bit 0 of a row is at the wall, if it hangs on one.
typedef struct {
    uint8_t rows[PLATFORM_ROWS];
    bool on_wall;
} Platform;

static const Platform STONE[] = {
    {{0x03}},
    {{0x07}},
    {{0x07, 0x02}},
    {{0x0F}},
    {{0x03, 0x01}, true},
    {{0x07}, true},
    {{0x0F}, true},
    {{0x07, 0x01}, true},
    {{0x07, 0x03, 0x01}, true},
    {{0x0F, 0x03}, true},
};

static const Platform BLOCKS[] = {
    {{0x03}},       {{0x07}}, {{0x03, 0x03}}, {{0x02, 0x07}}, {{0x0F}}, {{0x03, 0x07}, true},
    {{0x1F}, true},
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
static int add_platform(Grid *grid, Random *random, int y, int rows_left) {
    bool blocks = random_percent(random, BLOCKS_PERCENT);
    const Platform *platform = blocks ? &BLOCKS[random_below(random, COUNT_OF(BLOCKS))]
                                      : &STONE[random_below(random, COUNT_OF(STONE))];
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
static void add_platforms(Grid *grid, Random *random, Bounds shaft, int density) {
    int solid = 0;
    for (int row = 0; row < shaft.height; row++) {
        int y = shaft.y + row;
        if (solid * 100 < row * shaft.width * density)
            solid += add_platform(grid, random, y, shaft.height - row);
        solid -= well_mend_row(grid, y - 1);
    }
}

// A block that stood on stone could be shot out to leave a pit. With none, a ball that digs can
// always dig on through.
static void harden_blocks_on_stone(Grid *grid, Bounds shaft) {
    for (int y = shaft.y + shaft.height - 1; y >= shaft.y; y--)
        for (int x = 0; x < shaft.width; x++)
            if (grid_get(grid, x, y) == TILE_BLOCK && grid_get(grid, x, y + 1) == TILE_WALL)
                grid_set(grid, x, y, TILE_WALL);
}

// A trail of coins hangs in the air, and runs along any ledge that it meets.
static void add_gold(Grid *grid, Random *random, Bounds shaft) {
    int spacing = (shaft.height - TRAIL_COINS) / GOLD_TRAILS;
    for (int trail = 0; trail < GOLD_TRAILS; trail++) {
        int x = random_below(random, shaft.width);
        int y = shaft.y + trail * spacing + random_below(random, spacing);
        int way = x < shaft.width / 2 ? 1 : -1;
        for (int coin = 0; coin < TRAIL_COINS && !well_is_solid(grid, x, y); coin++) {
            grid_set(grid, x, y, TILE_GOLD);
            if (well_can_stand(grid, x, y))
                x += way;
            else
                y++;
        }
    }
}

// A funnel, three cells wide at its neck, over a ledge that bears the centrepiece.
static void add_landing(Grid *grid, int shaft, TileKind centrepiece) {
    Tile lantern = well_lantern(shaft);
    int funnel = shaft * WELL_PITCH + WELL_FUNNEL_ROW;
    for (int down = 0; down < 3; down++) {
        grid_fill(grid, (Bounds){0, funnel + down, WELL_WIDTH, 1}, TILE_WALL);
        grid_fill(grid, (Bounds){3 - down, funnel + down, 3 + 2 * down, 1}, TILE_FLOOR);
    }
    grid_fill(grid, (Bounds){2, lantern.y + 1, 5, 1}, TILE_WALL);
    grid_fill(grid, (Bounds){3, lantern.y + 2, 3, 1}, TILE_WALL);
    grid_set(grid, lantern.x, lantern.y, centrepiece);
}

void well_dig(Grid *grid, uint64_t seed, int shafts, int density) {
    grid_init(grid, WELL_WIDTH, well_lantern(shafts).y + 1, TILE_FLOOR);
    for (int shaft = 0; shaft < shafts; shaft++) {
        Bounds bounds = well_shaft_bounds(shaft);
        add_landing(grid, shaft, shaft == 0 ? TILE_FLOOR : TILE_LANTERN);
        Random platforms = random_stream(seed, 0, shaft, "well platforms");
        add_platforms(grid, &platforms, bounds, density);
        harden_blocks_on_stone(grid, bounds);
        Random gold = random_stream(seed, 0, shaft, "well gold");
        add_gold(grid, &gold, bounds);
    }
    add_landing(grid, shafts, TILE_EXIT);
}

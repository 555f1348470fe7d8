#include "check.h"
#include "map/paths.h"
#include "tray.h"
#include "worlds/vault/vault.h"

enum { AREA_COUNT = VAULT_AREAS * VAULT_AREAS, MIDDLE = VAULT_TILES / 2 };

static Stage *open_vault(int seed) {
    Setup setup = setup_usual(&VAULT_RULES, (uint64_t)seed);
    setup.difficulty = 1 + seed % 3;
    setup.edition = EDITION - seed / 3 % 2;
    return stage_create(&VAULT_RULES, &setup);
}

static int travel_at(const VaultPlan *plan, Tile at) {
    bool inside = at.x >= 0 && at.y >= 0 && at.x < VAULT_AREAS && at.y < VAULT_AREAS;
    return inside ? plan->areas[at.y][at.x].travel : 0;
}

static int count_tiles(const Grid *grid, Tile area, TileKind kind) {
    int count = 0;
    for (int i = 0; i < AREA_TILES * AREA_TILES; i++)
        count += grid_get(grid, area.x * AREA_TILES + i % AREA_TILES,
                          area.y * AREA_TILES + i / AREA_TILES) == kind;
    return count;
}

static void check_areas(const Vault *vault) {
    int crossings = 0;
    for (int i = 0; i < AREA_COUNT; i++) {
        Tile at = {i % VAULT_AREAS, i / VAULT_AREAS};
        const Area *area = &vault->plan.areas[at.y][at.x];
        for (Side side = 0; side < SIDE_COUNT; side++) {
            Tile next = tile_beside(at, side);
            bool open = area->travel & side_bit(side);
            CHECK_EQUAL(open, (travel_at(&vault->plan, next) & side_bit(side_opposite(side))) != 0);
            bool border = at.x / VAULT_ROOM_AREAS != next.x / VAULT_ROOM_AREAS ||
                          at.y / VAULT_ROOM_AREAS != next.y / VAULT_ROOM_AREAS;
            crossings += open && border;
            if (open && border) CHECK(area->terminal);
        }
        CHECK_EQUAL(count_tiles(&vault->grid, at, TILE_WALL) == AREA_TILES * AREA_TILES,
                    area->travel == 0);
        CHECK_EQUAL(area->joined_to_start && area->joined_to_end, area->travel != 0);
        if (!area->tunnel) continue;
        CHECK(!area->terminal && !area_is_dead_end(area));
        CHECK_EQUAL(count_tiles(&vault->grid, at, TILE_SPIKE), 0);
        CHECK_EQUAL(count_tiles(&vault->grid, at, TILE_GOLD), 0);
    }
    CHECK_EQUAL(crossings, 2 * VAULT_ROOMS);
}

static void check_everything_is_within_reach(Stage *stage, PathMap *paths) {
    Vault *vault = stage->state;
    paths_begin(paths, &vault->grid.map, stage->ball.mover.place.tile, NULL, NULL);
    paths_fill(paths);
    int gold = 0;
    for (int i = 0; i < VAULT_TILES * VAULT_TILES; i++) {
        if (vault->grid.cells[i].item != TILE_GOLD) continue;
        CHECK(paths_find(paths, (Tile){i % VAULT_TILES, i / VAULT_TILES}));
        gold++;
    }
    CHECK(gold > 0);
}

// Shutting any one border must leave the start line reachable from behind only by a whole lap.
static void check_the_lap_takes_every_room(Stage *stage, PathMap *paths) {
    Grid *grid = &((Vault *)stage->state)->grid;
    Tile line = vault_border(0).tile;
    grid_fill(grid, (Bounds){0, MIDDLE - 1, AREA_TILES, 1}, TILE_WALL);
    for (int shut = 0; shut < VAULT_ROOMS; shut++) {
        Tile border = vault_border(VAULT_ROOMS - shut).tile;
        if (shut > 0) grid_fill(grid, (Bounds){border.x - 2, border.y - 2, 4, 4}, TILE_WALL);
        paths_begin(paths, &grid->map, stage->ball.mover.place.tile, NULL, NULL);
        paths_fill(paths);
        CHECK_EQUAL(paths_find(paths, line) != NULL, shut == 0);
        for (int room = 1; room < VAULT_ROOMS; room++) {
            CHECK_EQUAL(paths_find(paths, vault_threshold(room)) != NULL,
                        room < VAULT_ROOMS - shut);
        }
    }
}

static void every_vault_is_sound(void) {
    PathMap paths;
    paths_init(&paths, VAULT_TILES * VAULT_TILES);
    const int seeds = check_cases(300, 10000);
    int mended = 0;
    for (int seed = 0; seed < seeds; seed++) {
        Stage *stage = open_vault(seed);
        check_areas(stage->state);
        check_everything_is_within_reach(stage, &paths);
        check_the_lap_takes_every_room(stage, &paths);
        mended += ((Vault *)stage->state)->plan.mended_rooms;
        stage_destroy(stage);
    }
    paths_free(&paths);
    printf("%d vaults: %d%% of rooms were mended\n", seeds, 100 * mended / (seeds * VAULT_ROOMS));
    CHECK(mended > 0 && mended < seeds * VAULT_ROOMS);
}

static void visit(Stage *stage, const char *rooms) {
    for (; *rooms; rooms++) {
        stage_put_ball(stage, (Place){vault_threshold(*rooms - '0')});
        stage_tick(stage, (Input){0});
    }
}

static void a_lap_counts_only_in_order(void) {
    Stage *stage = open_vault(1);
    visit(stage, "3030321");
    CHECK_EQUAL(stage->tally.done, 0);
    visit(stage, "0101030");
    CHECK_EQUAL(stage->tally.done, 1);
    visit(stage, "123");
    CHECK_EQUAL(stage->outcome, OUTCOME_PLAYING);
    visit(stage, "0");
    CHECK_EQUAL(stage->outcome, OUTCOME_WON);
    CHECK_EQUAL(tally_medal(&stage->tally), MEDAL_GOLD);
    stage->tally.clock = stage->tally.medal_ticks[1] + 1;
    CHECK_EQUAL(tally_medal(&stage->tally), MEDAL_BRONZE);
    stage_destroy(stage);
}

// Returns the clock's lead over the ticks played, after rolling into a tile of `kind`.
static int clock_change_from(TileKind kind, EventKind event) {
    Stage *stage = open_vault(2);
    tray_hold(stage, (Input){0}, TICKS_PER_SECOND, event);
    Tile ball = stage->ball.mover.place.tile;
    grid_set(&((Vault *)stage->state)->grid, ball.x + 2, ball.y, kind);
    while (tray_hold(stage, (Input){INPUT_FULL}, 1, event) == 0) CHECK(stage->tick < 200);
    CHECK_EQUAL(stage->outcome, OUTCOME_PLAYING);
    int change = stage->tally.clock - (int)stage->tick;
    stage_destroy(stage);
    return change;
}

int main(void) {
    every_vault_is_sound();
    a_lap_counts_only_in_order();
    CHECK_EQUAL(clock_change_from(TILE_SPIKE, EVENT_HURT), 2 * TICKS_PER_SECOND);
    CHECK_EQUAL(clock_change_from(TILE_GOLD, EVENT_GOLD), -TICKS_PER_SECOND / 2);
}

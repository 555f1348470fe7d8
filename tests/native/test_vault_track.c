// The Vault as a racetrack: its short cuts and pieces, a fall, and the medals behind a gate.
#include "check.h"
#include "map/paths.h"
#include "tray.h"
#include "worlds/vault/gen/pieces.h"
#include "worlds/vault/vault.h"

static Stage *open_track(int seed, int ring) {
    Setup setup = setup_usual(&VAULT_RULES, (uint64_t)seed);
    setup.difficulty = 1 + seed % 3;
    setup.ring = ring;
    return stage_create(&VAULT_RULES, &setup);
}

static Tile find_short_cut(const Vault *vault, int room) {
    Tile corner = {room == 1 || room == 2 ? VAULT_ROOM_AREAS : 0, room / 2 * VAULT_ROOM_AREAS};
    Tile found = {0};
    int count = 0;
    for (int i = 0; i < VAULT_ROOM_AREAS * VAULT_ROOM_AREAS; i++) {
        Tile at = {corner.x + i % VAULT_ROOM_AREAS, corner.y + i / VAULT_ROOM_AREAS};
        if (!vault_area(vault, at)->short_cut) continue;
        found = at;
        count++;
    }
    CHECK_EQUAL(count, 1);
    return found;
}

static int safe_cost(void *vault, TileMap *map, Tile tile) {
    TileLayers layers = map_layers(map, tile);
    bool safe = tile_is_open(layers_top(layers)) && !TILE_KINDS[layers.floor].surface.gap;
    return safe && !vault_area(vault, area_of(tile))->short_cut ? 1 : PATH_BLOCKED;
}

static void each_room_has_a_short_cut_and_a_safe_way_round_it(void) {
    PathMap paths;
    paths_init(&paths, VAULT_TILES * VAULT_TILES);
    for (int seed = 0; seed < check_cases(60, 10000); seed++) {
        Stage *stage = open_track(seed, seed % 6);
        Vault *vault = stage->state;
        for (int room = 0; room < VAULT_ROOMS; room++) {
            Tile cut = find_short_cut(vault, room);
            Side onward = vault_area(vault, cut)->onward;
            Tile at = tile_beside(cut, side_opposite(onward));
            int steps = 0;
            for (; !tile_equal(at, tile_beside(cut, onward)); steps++) {
                CHECK(vault_area(vault, at)->on_route && steps < VAULT_AREAS * VAULT_AREAS);
                at = tile_beside(at, vault_area(vault, at)->onward);
            }
            CHECK_THAT(steps >= 4, "seed %d: the short cut of room %d saves nothing", seed, room);
        }
        paths_begin(&paths, &vault->grid.map, stage->ball.mover.place.tile, safe_cost, vault);
        paths_fill(&paths);
        for (int i = 0; i < VAULT_AREAS * VAULT_AREAS; i++) {
            Tile area = {i % VAULT_AREAS, i / VAULT_AREAS};
            const Area *its = vault_area(vault, area);
            // On the near side of its door, since a leap may lie in its middle.
            Tile door = tile_toward(area_middle(area).tile, its->onward, 3, 0);
            CHECK_THAT(!its->on_route || paths_find(&paths, door), "seed %d, area %d", seed, i);
        }
        stage_destroy(stage);
    }
    paths_free(&paths);
}

static void a_gate_uses_its_rings_part_of_the_kit(void) {
    static const struct {
        TileKind floor;
        int ring;
    } KIT[] = {{TILE_HOLE, 1},    {TILE_BEND, 1},    {TILE_SLOPE, 2}, {TILE_RAMP, 2},
               {TILE_SAND, 2},    {TILE_BOOST, 3},   {TILE_BELT, 3},  {TILE_ICE, 4},
               {TILE_CRACKED, 4}, {TILE_BLINKING, 5}};
    for (int ring = 0; ring <= 5; ring++) {
        int counts[COUNT_OF(KIT)] = {0};
        for (int seed = 0; seed < 20; seed++) {
            Stage *stage = open_track(seed, ring);
            for (int i = 0; i < COUNT_OF(KIT); i++)
                counts[i] += grid_count(&((Vault *)stage->state)->grid, KIT[i].floor);
            stage_destroy(stage);
        }
        for (int i = 0; i < COUNT_OF(KIT); i++)
            CHECK_THAT((counts[i] > 0) == (ring == 0 || KIT[i].ring <= ring), "%s in ring %d",
                       TILE_KINDS[KIT[i].floor].name, ring);
    }
}

static void every_piece_is_drawn_in_known_marks(void) {
    for (const Piece *piece = PIECES; piece < PIECES + PIECE_COUNT; piece++)
        for (int i = 0; i < AREA_TILES * AREA_TILES; i++)
            CHECK(layers_marked(piece->rows[i / AREA_TILES][i % AREA_TILES], &(TileLayers){0}));
}

static void a_fall_costs_two_seconds_and_goes_back_before_the_short_cut(void) {
    Stage *stage = open_track(1, 0);
    Vault *vault = stage->state;
    Tile cut = find_short_cut(vault, 0);
    Place before = area_middle(tile_beside(cut, side_opposite(vault_area(vault, cut)->onward)));
    stage_put_ball(stage, before);
    stage_tick(stage, (Input){0});
    Tile middle = area_middle(cut).tile;
    grid_set(&vault->grid, middle.x, middle.y, TILE_PIT);
    stage_put_ball(stage, place_centre(middle));
    int lead = stage->tally.clock - (int)stage->tick;
    while (tray_hold(stage, (Input){0}, 1, EVENT_ARRIVE) == 0) CHECK(stage->tick < 60);
    CHECK_EQUAL(stage->tally.clock - (int)stage->tick - lead, 2 * TICKS_PER_SECOND);
    CHECK(tile_equal(stage->ball.mover.place.tile, before.tile));
    stage_destroy(stage);
}

// Laps with `spare` ticks in hand for `medal`. Returns the gold, or -1 if the lap is lost.
static int lap_for(Medal medal, int spare, int ring) {
    Stage *stage = open_track(4, ring);
    stage->tally.clock = stage->tally.medal_ticks[medal - 1] - VAULT_ROOMS - spare;
    Grid *grid = &((Vault *)stage->state)->grid;
    for (int room = 1; room <= VAULT_ROOMS; room++) {
        Tile at = vault_threshold(room % VAULT_ROOMS);
        grid_fill(grid, (Bounds){at.x - 2, at.y - 2, 4, 4}, TILE_FLOOR);
        stage_put_ball(stage, (Place){at});
        stage_tick(stage, (Input){0});
    }
    CHECK(stage->outcome != OUTCOME_PLAYING);
    int gold = stage->outcome == OUTCOME_WON ? stage->tally.gold : -1;
    stage_destroy(stage);
    return gold;
}

static void a_gate_takes_bronze_and_pays_by_the_medal(void) {
    CHECK_EQUAL(lap_for(MEDAL_BRONZE, -1, 1), -1);
    CHECK_EQUAL(lap_for(MEDAL_BRONZE, -1, 0), 0);
    CHECK_EQUAL(lap_for(MEDAL_BRONZE, 0, 1), 10);
    CHECK_EQUAL(lap_for(MEDAL_SILVER, 0, 1), 40);
    CHECK_EQUAL(lap_for(MEDAL_GOLD, 0, 1), 100);
    CHECK_EQUAL(lap_for(MEDAL_GOLD, 0, 3), 300);
}

int main(void) {
    each_room_has_a_short_cut_and_a_safe_way_round_it();
    a_gate_uses_its_rings_part_of_the_kit();
    every_piece_is_drawn_in_known_marks();
    a_fall_costs_two_seconds_and_goes_back_before_the_short_cut();
    a_gate_takes_bronze_and_pays_by_the_medal();
}

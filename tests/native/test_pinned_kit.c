// Random trays from the whole kit, shaken at random. Nothing passes through a wall or is crushed
// into one, no number goes bad, and all ends on one hash natively and in wasm alike.
#include "base/random.h"
#include "check.h"
#include "map/corner.h"
#include "pins.h"
#include "sim/validate.h"
#include "tray.h"

enum { SIDE = 14, PINNED_TRAYS = 60, SOAK_TRAYS = 3000, TRAY_TICKS = 900 };
enum { PATCHES = 10, WALLS = 7, FIXTURES = 6, LOOSE_THINGS = 5, SIGNALS = 3 };

// A hard knock sinks in for a moment, and the physics then eases it out.
#define DEEPEST_REST 0.1F // Tiles.
enum { LONGEST_SINKING_TICKS = 20 };

typedef struct {
    Tray tray;
    Random random;
    int sunk_ticks[OWNER_THINGS + THINGS_MAX];   // By owner.
    bool laid_inside[OWNER_THINGS + THINGS_MAX]; // Something was put on top of it.
} Shaker;

static int draw(Shaker *shaker, int low, int high) {
    return random_between(&shaker->random, low, high);
}

static TileLayers *cell_at(Shaker *shaker, int x, int y) {
    return &shaker->tray.grid.cells[y * SIDE + x];
}

static void paint_patch(Shaker *shaker, TileKind kind, int most_width, int most_height) {
    TileLayers layers = layers_of(kind);
    layers.direction = tile_is_directed(kind) ? draw(shaker, 0, SIDE_COUNT - 1) : 0;
    int left = draw(shaker, 1, SIDE - 2);
    int top = draw(shaker, 1, SIDE - 2);
    int right = int_min(left + draw(shaker, 1, most_width), SIDE - 1);
    int bottom = int_min(top + draw(shaker, 1, most_height), SIDE - 1);
    for (int y = top; y < bottom; y++)
        for (int x = left; x < right; x++)
            if (cell_at(shaker, x, y)->item != TILE_START) *cell_at(shaker, x, y) = layers;
}

static void lay_floors(Shaker *shaker) {
    for (int laid = 0; laid < PATCHES;) {
        TileKind kind = draw(shaker, 0, TILE_KIND_COUNT - 1);
        const TileRow *row = &TILE_KINDS[kind];
        if (row->derived || (row->item ? !tile_is_post(kind) : row->collider)) continue;
        int most = row->item || row->surface.gap ? 2 : 5;
        paint_patch(shaker, kind, most, most);
        laid++;
    }
    for (int i = 0; i < WALLS; i++) paint_patch(shaker, TILE_WALL, i % 2 ? 1 : 4, i % 2 ? 4 : 1);
}

static void lay_corners(Shaker *shaker) {
    Grid *grid = &shaker->tray.grid;
    for (int i = 0; i < SIDE * SIDE; i++) {
        Side side = corner_direction(&grid->map, grid_tile(grid, i));
        TileKind kind = draw(shaker, TILE_BEND, TILE_DIAGONAL);
        if (side < SIDE_COUNT && layers_top(grid->cells[i]) == TILE_FLOOR && draw(shaker, 0, 1))
            grid->cells[i] = (TileLayers){kind, .direction = side};
    }
}

// A tile with room for a thing, and none on it yet.
static Place free_place(Shaker *shaker) {
    for (;;) {
        Tile tile = {draw(shaker, 1, SIDE - 2)};
        tile.y = draw(shaker, 1, SIDE - 2);
        TileLayers layers = *cell_at(shaker, tile.x, tile.y);
        bool free = !layers.item && !TILE_KINDS[layers.floor].collider;
        for (const Thing *thing = NULL; (thing = things_next(shaker->tray.stage, thing));)
            free &= !tile_equal(thing->def.at.tile, tile);
        if (free) return place_centre(tile);
    }
}

static void add_thing(Shaker *shaker, bool loose) {
    int kinds = 0;
    while (THING_KINDS[kinds]) kinds++;
    const ThingKind *kind;
    do kind = THING_KINDS[draw(shaker, 0, kinds - 1)];
    while (kind->derived || (kind->loose.radius > 0) != loose);

    ThingDef def = thing_define(kind, free_place(shaker));
    def.facing = draw(shaker, 0, SIDE_COUNT - 1);
    def.mirrored = draw(shaker, 0, 1);
    if (kind->spans) def.span = place_between(def.at, free_place(shaker));
    if (kind->stretches)
        def.span = vec2_scale(side_vector(side_turn(def.facing, 1)), (float)draw(shaker, 0, 2));
    if (kind->wiring != WIRING_NONE) def.signal = draw(shaker, 0, SIGNALS);
    def.inverted = draw(shaker, 0, 1);
    for (int i = 0; i < kind->option_count; i++)
        if (draw(shaker, 0, 1))
            def.options[i] = draw(shaker, kind->options[i].low, kind->options[i].high);
    CHECK(thing_spawn(shaker->tray.stage, &def));
}

static Stage *lay_tray(Shaker *shaker) {
    const char *rows[SIDE + 1] = {0};
    for (int y = 0; y < SIDE; y++)
        rows[y] = y % (SIDE - 1) == 0 ? "##############"
                  : y == SIDE / 2     ? "#......S.....#"
                                      : "#............#";
    Stage *stage = tray_lay(&shaker->tray, rows);
    stage->invulnerable = true;
    lay_floors(shaker);
    lay_corners(shaker);
    mover_refresh(&stage->ball.mover, &stage->space);
    for (int i = 0; i < FIXTURES + LOOSE_THINGS; i++) add_thing(shaker, i >= FIXTURES);
    return stage;
}

// How far it reaches into the walls round it.
static float depth_in_walls(const Mover *mover) {
    float depth = 0;
    for (int cell = 0; cell < 9; cell++) {
        if (!tile_is_solid(mover->near[cell / 3][cell % 3].floor)) continue;
        Vec2 to =
            vec2_sub(vec2((float)(cell % 3) - 0.5F, (float)(cell / 3) - 0.5F), mover->place.offset);
        Vec2 gap = vec2(float_max(fabsf(to.x) - 0.5F, 0), float_max(fabsf(to.y) - 0.5F, 0));
        depth = float_max(depth, mover->def.radius - vec2_length(gap));
    }
    return depth;
}

// Whether its last tick's path lay clear of walls. What is put somewhere has not moved.
static bool kept_out_of_walls(const Mover *mover, TileMap *map) {
    enum { SAMPLES = 16 };
    for (int i = 0; i <= SAMPLES; i++) {
        Vec2 point = vec2_move(place_between((Place){0}, mover->place), mover->moved,
                               -(float)i / (float)SAMPLES);
        if (tile_is_solid(map_layers(map, (Tile){(int)point.x, (int)point.y}).floor)) return false;
    }
    return true;
}

static void check_movers(Shaker *shaker, int seed) {
    const Stage *stage = shaker->tray.stage;
    CHECK_THAT(stage_is_sound(stage), "tray %d, tick %u", seed, stage->tick);
    for (const Mover *mover = &stage->ball.mover; mover; mover = mover->next) {
        int *sunk = &shaker->sunk_ticks[mover->owner];
        if (stage->tick == 1)
            shaker->laid_inside[mover->owner] = body_touches(mover->body, &(Touch){0}, 1) > 0;
        *sunk = depth_in_walls(mover) > DEEPEST_REST && !shaker->laid_inside[mover->owner]
                    ? *sunk + 1
                    : 0;
        CHECK_THAT(kept_out_of_walls(mover, stage->space.map) && *sunk <= LONGEST_SINKING_TICKS,
                   "tray %d, tick %u: mover %d is %g deep at %d, %d", seed, stage->tick,
                   mover->owner, depth_in_walls(mover), mover->place.tile.x, mover->place.tile.y);
    }
    for (const Thing *thing = NULL; (thing = things_next(stage, thing));)
        CHECK_THAT(isfinite(thing->extent + thing->angle + vec2_length(thing->mover.place.offset)),
                   "tray %d, tick %u: a %s", seed, stage->tick, thing->kind->name);
}

static uint64_t shake(int seed) {
    Shaker *shaker = calloc(1, sizeof(Shaker));
    shaker->random = random_stream(seed, 0, 0, "kit");
    Stage *stage = lay_tray(shaker);
    uint64_t hash = 0;
    Input input = {0};
    while (stage->tick < TRAY_TICKS) {
        if (random_percent(&shaker->random, 4)) {
            Vec2 tilt = {random_float(&shaker->random, -1.5F, 1.5F)};
            tilt.y = random_float(&shaker->random, -1.5F, 1.5F);
            input = input_from_tilt(tilt, random_percent(&shaker->random, 25));
        }
        stage_tick(stage, input);
        check_movers(shaker, seed);
        hash = hash_mix(hash, stage_hash(stage));
    }
    tray_free(&shaker->tray);
    free(shaker);
    return hash;
}

int main(void) {
    uint64_t hash = 0;
    for (int seed = 0; seed < check_cases(PINNED_TRAYS, SOAK_TRAYS); seed++) {
        hash = hash_mix(hash, shake(seed));
        if (seed == PINNED_TRAYS - 1) pin_hash("kit", 0, hash);
    }
}

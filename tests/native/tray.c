#include "tray.h"

#include <string.h>

#include "check.h"
#include "map/corner.h"

void tray_draw(Grid *grid, const char *const *rows) {
    int height = 1;
    while (rows[height]) height++;
    grid_init(grid, (int)strlen(rows[0]), height, TILE_FLOOR);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < grid->width; x++) {
            CHECK(layers_marked(rows[y][x], &grid->cells[y * grid->width + x]));
        }
    }
    for (int i = 0; i < grid->width * height; i++)
        if (tile_is_corner(grid->cells[i].floor))
            grid->cells[i].direction =
                corner_direction(&grid->map, (Tile){i % grid->width, i / grid->width});
}

static void start(Stage *stage) {
    (void)stage;
}

static void on_tile(Stage *stage, Tile tile, TileKind kind) {
    if (kind != TILE_GOLD) return;
    stage_take_coin(stage, tile);
}

static const Rules RULES = {.start = start, .on_tile = on_tile};

Stage *tray_open(TileMap *map, Place ball) {
    Stage *stage = stage_create(&RULES, &(Setup){0});
    stage_begin(stage, map, ball);
    return stage;
}

int tray_hold(Stage *stage, Input input, int ticks, EventKind kind) {
    int count = 0;
    for (int tick = 0; tick < ticks; tick++) {
        stage_tick(stage, input);
        const Events *events = &stage_active(stage)->events;
        for (int i = 0; i < events->count; i++) count += events->list[i].kind == kind;
    }
    return count;
}

void tray_clear(Stage *stage) {
    for (Thing *thing = NULL; (thing = things_next(stage, thing));) thing_remove(thing);
}

Vec2 tray_ball(const Stage *stage) {
    return place_between((Place){0}, stage->ball.mover.place);
}

Stage *tray_lay(Tray *tray, const char *const *rows) {
    Stage *stage = tray->stage = stage_create(&RULES, &(Setup){0});
    Arena *outer = arena_enter(stage->arena); // So that a snapshot covers the map.
    tray_draw(&tray->grid, rows);
    arena_enter(outer);
    stage_begin(stage, &tray->grid.map, place_centre(tray_find(tray, TILE_START)));
    return stage;
}

void tray_free(Tray *tray) {
    stage_destroy(tray->stage);
}

Tile tray_find(const Tray *tray, TileKind kind) {
    const Grid *grid = &tray->grid;
    int i = 0;
    while (grid_get(grid, i % grid->width, i / grid->width) != kind)
        CHECK(++i < grid->width * grid->height);
    return (Tile){i % grid->width, i / grid->width};
}

Thing *tray_add(Stage *stage, const ThingKind *kind, int x, int y) {
    ThingDef def = thing_define(kind, place_centre((Tile){x, y}));
    return thing_spawn(stage, &def);
}

Vec2 tray_where(const Thing *thing) {
    return place_between((Place){0}, thing->mover.place);
}

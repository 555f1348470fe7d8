#include "arena.h"

#include <string.h>

#include "check.h"

void arena_draw(Grid *grid, const char *const *rows) {
    int height = 1;
    while (rows[height]) height++;
    grid_init(grid, (int)strlen(rows[0]), height, TILE_FLOOR);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < grid->width; x++) {
            CHECK(layers_marked(rows[y][x], &grid->cells[y * grid->width + x]));
        }
    }
}

static void start(Stage *stage) {
    (void)stage;
}

static void on_tile(Stage *stage, Tile tile, TileKind kind) {
    if (kind != TILE_GOLD) return;
    grid_set((Grid *)stage->space.map, tile.x, tile.y, TILE_FLOOR);
    stage->tally.gold++;
}

Stage *arena_open(TileMap *map, Place ball) {
    static const Rules rules = {.start = start, .on_tile = on_tile};
    Stage *stage = stage_create(&rules, &(Setup){0});
    stage_begin(stage, map, ball);
    return stage;
}

int arena_hold(Stage *stage, Input input, int ticks, EventKind kind) {
    int count = 0;
    for (int tick = 0; tick < ticks; tick++) {
        stage_tick(stage, input);
        const Events *events = &stage_active(stage)->events;
        for (int i = 0; i < events->count; i++) count += events->list[i].kind == kind;
    }
    return count;
}

Vec2 arena_ball(const Stage *stage) {
    return place_between((Place){0}, stage->ball.mover.place);
}

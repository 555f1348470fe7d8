#include "stroll.h"

#include "check.h"

Stage *stroll_open(Progress *progress) {
    Setup setup = setup_usual(&LABYRINTH_RULES, progress->seed);
    setup.progress = progress;
    return stage_create(&LABYRINTH_RULES, &setup);
}

void stroll_to(Stage *stage, Tile tile) {
    stage_put_ball(stage, place_centre(tile));
    stage->ball.safe_ticks = 2; // An obstacle may be passing.
    stage_tick(stage, (Input){0});
}

Tile stroll_find(Stage *stage, TileKind kind) {
    for (int reach = 0;; reach++) {
        CHECK(reach < 2 * CHUNK_ROOMS);
        for (int y = -reach * ROOM_TILES; y < (reach + 1) * ROOM_TILES; y++)
            for (int x = -reach * ROOM_TILES; x < (reach + 1) * ROOM_TILES; x++)
                if (map_kind(stage->space.map, (Tile){x, y}) == kind) return (Tile){x, y};
    }
}

void stroll_wound(Stage *stage) {
    stage->ball.safe_ticks = 0;
    stage_wound(stage, vec2(0, 0));
    if (stage->rules->after_tick) stage->rules->after_tick(stage, (Input){0});
}

void stroll_fill_store(Progress *progress) {
    for (int x = 0; layouts_count(progress->layouts) < LAYOUT_MAX_CHUNKS; x++)
        layouts_add(progress->layouts, (ChunkAt){x, 1000});
}

void stroll_command(Stage *stage, Command command) {
    stage_tick(stage, (Input){.command = command});
}

int stroll_event(Stage *stage, EventKind kind) {
    const Events *events = &stage_active(stage)->events;
    for (int i = 0; i < events->count; i++)
        if (events->list[i].kind == kind) return (int)events->list[i].amount;
    return -1;
}

#include "well_rig.h"

Stage *rig_create(void) {
    Setup setup = setup_usual(&WELL_RULES, 1);
    Stage *stage = stage_create(&WELL_RULES, &setup);
    Well *well = stage->state;
    grid_fill(&well->grid, stage->bounds, TILE_FLOOR);
    well->near = well->near_end = well->foes_end = well->foes;
    return stage;
}

void rig_draw(Stage *stage, int x, int y, const char *marks) {
    for (; *marks; marks++, x++) {
        TileKind kind = TILE_FLOOR;
        if (*marks == '#') kind = TILE_WALL;
        if (*marks == '%') kind = TILE_BLOCK;
        if (*marks == '$') kind = TILE_GOLD;
        grid_set(&((Well *)stage->state)->grid, x, y, kind);
    }
}

void rig_put_ball(Stage *stage, Vec2 at, Vec2 velocity) {
    stage_put_ball(stage, place_move(stage->space.map, (Place){0}, at));
    ball_set_velocity(&stage->ball, velocity);
    ((Well *)stage->state)->trigger = (Trigger){0};
}

Foe *rig_add_foe(Stage *stage, FoeKind kind, Vec2 at) {
    Grid grid;
    well_dig(&grid, 1, 1, 16);
    Foe *foe = ((Well *)stage->state)->foes_end++;
    for (uint64_t seed = 0; seed == 0 || foe->kind != kind || foe->health == 0; seed++) {
        Foe foes[FOES_PER_SHAFT];
        int count = foes_spawn(foes, &grid, seed, 0, 0);
        *foe = foes[count - 1];
    }
    grid_free(&grid);
    foe->at = at;
    foe->home = (int)at.y;
    return foe;
}

int rig_play(Stage *stage, int ticks, Input input, EventKind kind) {
    int count = 0;
    while (ticks-- > 0) {
        stage_tick(stage, input);
        for (int i = 0; i < stage->events.count; i++) count += stage->events.list[i].kind == kind;
    }
    return count;
}

#include "well_rig.h"

#include "tray.h"
Stage *rig_create(void) {
    Setup setup = setup_usual(&WELL_RULES, 1);
    Stage *stage = stage_create(&WELL_RULES, &setup);
    Well *well = stage->state;
    grid_fill(&well->grid, stage->bounds, TILE_FLOOR);
    well->foe_count = 0;
    tray_clear(stage);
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

Thing *rig_add_foe(Stage *stage, const ThingKind *kind, Vec2 at, int speed) {
    ThingDef def = thing_define(kind, place_move(stage->space.map, (Place){0}, at));
    def.options[FOE_SPEED] = speed;
    return thing_spawn(stage, &def);
}

int rig_play(Stage *stage, int ticks, Input input, EventKind kind) {
    int count = 0;
    while (ticks-- > 0) {
        stage_tick(stage, input);
        for (int i = 0; i < stage->events.count; i++) count += stage->events.list[i].kind == kind;
    }
    return count;
}

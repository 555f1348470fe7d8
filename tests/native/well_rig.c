#include "well_rig.h"

#include "tray.h"

Grid *rig_grid(const Stage *stage) {
    return &((Well *)stage->state)->depths.sections[0].grid;
}

void rig_banish_foes(Stage *stage) {
    for (int i = 0; i < HELD_SECTIONS; i++)
        ((Well *)stage->state)->depths.sections[i].spawn_count = 0;
    tray_clear(stage);
}

Stage *rig_create_in(Zone zone) {
    Setup setup = setup_usual(&WELL_RULES, 1);
    setup.ring = (int)zone + 1;
    Stage *stage = stage_create(&WELL_RULES, &setup);
    grid_fill(rig_grid(stage), stage->bounds, TILE_FLOOR);
    for (int i = 0; i < SIDE_ROOMS; i++)
        ((Well *)stage->state)->depths.sections[0].rooms[i] = (SideRoom){0};
    rig_banish_foes(stage);
    return stage;
}

Stage *rig_create(void) {
    return rig_create_in(ZONE_CISTERN);
}

void rig_draw(Stage *stage, int x, int y, const char *marks) {
    for (; *marks; marks++, x++) {
        TileKind kind = TILE_FLOOR;
        if (*marks == '#') kind = TILE_WALL;
        if (*marks == '%') kind = TILE_BLOCK;
        if (*marks == '$') kind = TILE_GOLD;
        grid_set(rig_grid(stage), x, y, kind);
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

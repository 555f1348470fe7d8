#include "app/preview.h"

#include "base/memory.h"
#include "worlds/level/level_world.h"
#include "worlds/level/look.h"
#include "worlds/worlds.h"

enum {
    MOST_TRIES = 3,
    STUCK_TICKS = 20 * TICKS_PER_SECOND,
    STUCK_TILES = 4,
    MOST_TICKS = 15 * 60 * TICKS_PER_SECOND,
};

void preview_open(Preview *preview, Bytes json) {
    preview_close(preview);
    preview->json = memcpy(memory_take(json.size, 1), json.bytes, json.size);
    Setup setup = level_setup((Bytes){preview->json, json.size});
    preview->stage = stage_create(&LEVEL_RULES, &setup);
}

void preview_close(Preview *preview) {
    if (preview->pilot) pilot_destroy(preview->pilot);
    stage_destroy(preview->stage);
    free(preview->json);
    *preview = (Preview){0};
}

const DrawList *preview_picture(const Preview *preview, View *view, PlanView plan, int width,
                                int height) {
    const Frame frame = {1, .width = width, .height = height, .reduced_motion = true,
                         .plan = &plan};
    view_reset(view);
    const DrawList *list = view_frame(view, preview->stage, &LEVEL_LOOK, &frame);
    view_reset(view);
    return list;
}

ScoutStatus preview_scout(Preview *preview) {
    Stage *stage = preview->stage;
    if (!preview->pilot) preview->pilot = pilot_create(world_tactics, GOAL_ROAM);
    stage_tick(stage, pilot_input(preview->pilot, stage));
    if (tiles_apart(stage->ball.mover.place.tile, preview->anchor) > STUCK_TILES) {
        preview->anchor = stage->ball.mover.place.tile;
        preview->anchor_tick = stage->tick;
    }
    if (stage->outcome == OUTCOME_WON) return SCOUT_THROUGH;
    if (level_tries(&stage->tally) > MOST_TRIES) return SCOUT_FELL;
    bool stuck = stage->tick - preview->anchor_tick > STUCK_TICKS || stage->tick > MOST_TICKS;
    return stuck ? SCOUT_STUCK : SCOUT_GOING;
}

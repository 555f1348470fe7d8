#include "worlds/caverns/tactics.h"

#include "worlds/caverns/caverns.h"

// The route is worked out a stretch at a time, so that a cavern of any size costs the same.
enum { LINKS_AHEAD = 7, RENEWING_TILES = 18 };

typedef struct {
    Tile waypoint;
    int sought; // 1 + the Goal that it leads to.
} Memory;

static void plan(PilotContext *context) {
    Stage *stage = context->stage;
    Memory *memory = context->memory;
    Vec2 left = place_between(stage->ball.mover.place, place_centre(memory->waypoint));
    int sought = 1 + (int)cavern_goal(stage);
    bool dropped = stage->ball.mover.height > 0;
    if (memory->sought != sought || dropped || vec2_length(left) < RENEWING_TILES)
        *memory = (Memory){cavern_waypoint(stage, LINKS_AHEAD), sought};
    pilot_steer(context, &(Course){memory->waypoint});
}

const Tactics CAVERN_TACTICS = {sizeof(Memory), plan};

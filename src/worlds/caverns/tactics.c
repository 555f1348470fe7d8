#include "pilot/tactics.h"
#include "worlds/caverns/caverns.h"

// The route is worked out a stretch at a time, so that a cavern of any size costs the same.
enum { LINKS_AHEAD = 7, RENEWING_TILES = 18 };

#define HEEDED_DISTANCE 14.0F // Tiles, like the next.
#define BERTH 0.15F

typedef struct {
    Tile waypoint;
    int sought; // 1 + the Goal that it leads to.
} Memory;

// The stretch of its line that a lurker may be on, `ticks` from now.
static Threat threat_of(const Lurker *lurker, Vec2 at, float speed, int ticks) {
    float from = 0;
    float to = speed * (float)int_min(ticks, LURKER_CROUCH_TICKS / 2);
    if (lurker->mood >= LURKER_CROUCHING) {
        bool crouching = lurker->mood == LURKER_CROUCHING;
        int lunged = int_clamp(crouching ? ticks - lurker->ticks : ticks, 0,
                               crouching ? LURKER_LUNGE_TICKS : lurker->ticks);
        to = LURKER_LUNGE_SPEED * (float)lunged;
        // A wall may turn it aside or stop it short.
        from = to / 2;
    }
    return (Threat){vec2_move(at, lurker->facing, (from + to) / 2 * TICK_SECONDS),
                    LURKER_RADIUS + BERTH,
                    lurker->facing,
                    {(to - from) / 2 * TICK_SECONDS, 0}};
}

static int foresee(void *context, int ticks, Threat threats[THREATS_MAX]) {
    const Stage *stage = context;
    const CavernState *state = stage->state;
    const Lurkers *lurkers = &state->lurkers;
    int count = 0;
    for (int i = 0; i < lurkers->count && count < THREATS_MAX; i++) {
        const Lurker *lurker = &lurkers->list[i];
        Vec2 at = place_between(stage->ball.mover.place, lurker->mover.place);
        if (lurker->mood == LURKER_GONE || vec2_length(at) > HEEDED_DISTANCE) continue;
        if (lurker->mood == LURKER_DAZED && ticks < lurker->ticks) continue;
        bool chasing = lurker->mood == LURKER_HUNTING;
        if (!chasing && sight_share(&state->lamp.sight, lurker->mover.place.tile) == 0) continue;
        threats[count++] = threat_of(lurker, at, chasing ? lurkers->speed : 0, ticks);
    }
    return count;
}

static Input decide(PilotContext *context) {
    Stage *stage = context->stage;
    Memory *memory = context->memory;
    Vec2 left = place_between(stage->ball.mover.place, place_centre(memory->waypoint));
    int sought = 1 + (int)cavern_goal(stage);
    if (memory->sought != sought || vec2_length(left) < RENEWING_TILES)
        *memory = (Memory){cavern_waypoint(stage, LINKS_AHEAD), sought};
    return navigator_steer(context->navigator, stage,
                           &(Course){memory->waypoint, foresee, .context = stage});
}

const Tactics CAVERN_TACTICS = {sizeof(Memory), decide};

#include "sim/validate.h"

#include "map/corner.h"

static bool mover_is_sound(const Stage *stage, const Mover *mover) {
    Vec2 offset = mover->place.offset;
    const Thing *thing = thing_of(stage, mover->owner);
    return mover->body && (mover == &stage->ball.mover || (thing && &thing->mover == mover)) &&
           offset.x >= 0 && offset.x <= 1 && offset.y >= 0 && offset.y <= 1 &&
           isfinite(vec2_length(body_velocity(mover->body)) + mover->height) &&
           !tile_is_solid(mover->near[1][1].floor) && !corner_covers(mover->near[1][1], offset);
}

bool stage_is_sound(const Stage *stage) {
    if (!stage->space.physics) return true;
    int movers = 0;
    for (const Mover *mover = &stage->ball.mover; mover; mover = mover->next, movers++)
        if (!mover_is_sound(stage, mover)) return false;
    for (const Thing *thing = NULL; (thing = things_next(stage, thing));) {
        if (thing_find(stage, thing->handle) != thing) return false;
        movers -= thing->mover.body && !thing->dormant;
    }
    return movers == 1;
}

#include "things/socket.h"

#include "sim/stage.h"
#include "things/marble.h"

#define DISH_RADIUS 0.95F
#define DISH_PULL 45.0F // Tiles a second squared: more than any tilt.
#define CATCH_RADIUS 0.42F
#define SETTLING_TICKS 24.0F

static void catch_marble(Stage *stage, Thing *thing, Thing *marble, Vec2 apart) {
    ((Socket *)thing->state)->caught_at = apart;
    thing_cue(stage, thing, CUE_ON, vec2_length(marble->mover.velocity));
    thing_fasten(stage, marble);
    thing_remove(marble);
    thing_send(stage, thing, true);
}

static void draw_in(Stage *stage, Thing *thing) {
    if (thing->sending) thing->extent = float_min(thing->extent + 1 / SETTLING_TICKS, 1);
    for (Mover *mover = stage->ball.mover.next; mover && !thing->sending; mover = mover->next) {
        Thing *loose = thing_of(stage, mover->owner);
        Vec2 apart;
        if (loose->kind != &MARBLE || !mover_is_grounded(mover) ||
            !thing_reaches(stage, thing, mover->place, &apart))
            continue;
        if (vec2_length(apart) < CATCH_RADIUS)
            catch_marble(stage, thing, loose, apart);
        else if (vec2_length(apart) < DISH_RADIUS)
            mover->push = vec2_move(mover->push, vec2_unit(apart), -DISH_PULL);
    }
}

const ThingKind SOCKET = {
    .name = "socket",
    .edition = 2,
    .wiring = WIRING_SENDS,
    .state_size = sizeof(Socket),
    .before_physics = draw_in,
};

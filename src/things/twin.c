#include "things/twin.h"

#include "sim/gap.h"
#include "sim/stage.h"

#define HOME_REACH 0.62F   // Tiles.
#define SETTLING_RATE 0.3F // The share of the way to the middle of its home that it goes each tick.

static Vec2 to_home(const Thing *twin) {
    return place_between(twin->mover.place, thing_far_end(&twin->def));
}

static void mirror_tilt(Stage *stage, Thing *twin) {
    (void)stage;
    twin->mover.reversed = side_vector(twin->def.facing);
}

static void come_home(Stage *stage, Thing *twin) {
    if (twin->sending) {
        thing_move(stage, twin, vec2_scale(to_home(twin), SETTLING_RATE));
        return;
    }
    stage_note_danger(stage, twin->mover.falling ? 0 : gap_clearance(&twin->mover, stage->tick));
    if (vec2_length(to_home(twin)) > HOME_REACH || !mover_is_grounded(&twin->mover)) return;
    thing_fasten(stage, twin);
    thing_send(stage, twin, true);
    thing_cue(stage, twin, CUE_ON, 0);
}

static void fall(Stage *stage, Thing *twin) {
    stage_harm(stage, vec2(0, 0));
    mover_put(&twin->mover, &stage->space, twin->def.at);
    thing_cue(stage, twin, CUE_RETURN, 0);
}

static bool is_away(const Stage *stage, const Thing *twin) {
    (void)stage;
    return !twin->sending;
}

const ThingKind TWIN = {
    .name = "twin",
    .edition = 2,
    .faces = true,
    .spans = true,
    .wiring = WIRING_SENDS,
    .loose = {.radius = BALL_RADIUS,
              .drag = BALL_DRAG,
              .resistance = BALL_RESISTANCE,
              .bounce = BALL_BOUNCE,
              .bonded = true},
    .before_physics = mirror_tilt,
    .after_physics = come_home,
    .fall = fall,
    .bars_exit = is_away,
};

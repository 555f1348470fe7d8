#include "things/guardians/strike.h"

enum { HURTING_TICKS = 6 };

void strike_spawn(Stage *stage, Vec2 spot, float radius, StrikeStyle style) {
    Thing *strike = part_spawn(stage, &STRIKE, spot);
    ((Strike *)strike->state)->radius = radius;
    strike->phase = (int)style;
    thing_cue(stage, strike, CUE_WARN, 0);
}

static void land(Stage *stage, Thing *strike) {
    int since = ++strike->ticks - STRIKE_WARNING_TICKS;
    strike->extent = float_min((float)strike->ticks / STRIKE_WARNING_TICKS, 1);
    Vec2 spot = thing_spot(strike);
    if (since == 0) {
        spot_announce(stage, strike->phase == STRIKE_BODY ? EVENT_QUAKE : EVENT_BREAK, spot);
        thing_cue(stage, strike, CUE_FIRE, 0);
    }
    // Only a ball that is well inside the circle is caught.
    float radius = ((const Strike *)strike->state)->radius - BALL_RADIUS / 2;
    if (since >= 0 && since < HURTING_TICKS) guardian_threaten(stage, spot, spot, radius);
    if (since == STRIKE_LINGER_TICKS) thing_remove(strike);
}

const ThingKind STRIKE = {
    .name = "strike",
    .edition = 2,
    .derived = true,
    .state_size = sizeof(Strike),
    .after_physics = land,
};

#include "things/foes/jet.h"

#include "sim/stage.h"

#define RADIUS 0.26F // Tiles. It is drawn wider, so that a graze is forgiven.

static const Option OPTIONS[] = {[JET_WAITING] = {"wait", 0, 600, 50},
                                 [JET_WARNING] = {"warn", 1, 600, 40},
                                 [JET_BLOWING] = {"blow", 1, 600, 55},
                                 [JET_LENGTH] = {"length", 1, 16, 4},
                                 [JET_ONCE] = {"once", 0, 1}};

static void scald(Stage *stage, const Thing *jet) {
    Vec2 tip = vec2_scale(side_vector(jet->def.facing), thing_option(jet, JET_LENGTH) - RADIUS);
    Vec2 to_ball = place_between(jet->mover.place, stage->ball.mover.place);
    Vec2 away = vec2_sub(to_ball, vec2_nearest_on_segment(to_ball, vec2(0, 0), tip));
    float gap = vec2_length(away) - RADIUS - BALL_RADIUS;
    stage_note_danger(stage, gap);
    if (gap < 0) stage_harm(stage, vec2_unit(away));
}

static void act(Stage *stage, Thing *jet) {
    if (++jet->ticks >= jet->def.options[jet->phase]) {
        jet->ticks = 0;
        jet->phase = (jet->phase + 1) % (JET_BLOWING + 1);
        if (jet->phase != JET_WAITING)
            thing_cue(stage, jet, jet->phase == JET_WARNING ? CUE_WARN : CUE_FIRE, 0);
        else if (jet->def.options[JET_ONCE])
            thing_remove(jet);
    }
    jet->extent = (float)jet->ticks / (float)int_max(jet->def.options[jet->phase], 1);
    if (jet->phase == JET_BLOWING) scald(stage, jet);
}

const ThingKind JET = {.name = "jet",
                       .edition = 2,
                       .derived = true,
                       .options = OPTIONS,
                       .option_count = COUNT_OF(OPTIONS),
                       .faces = true,
                       .after_physics = act};

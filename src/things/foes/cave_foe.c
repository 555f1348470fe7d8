#include "things/foes/cave_foe.h"

#include "base/trig.h"
#include "map/sight.h"

enum { SHATTER_GOLD = 5 };

bool cave_foe_is_barred(const Stage *stage, Tile tile) {
    return stage->rules->is_refuge && stage->rules->is_refuge(stage, tile);
}

bool cave_foe_sees(const Stage *stage, const Thing *foe, float tiles) {
    Place ball = stage->ball.mover.place;
    return vec2_length(cave_foe_to_ball(stage, foe)) < tiles &&
           !cave_foe_is_barred(stage, ball.tile) &&
           sight_line(stage->space.map, foe->mover.place, ball);
}

bool cave_foe_strike(Stage *stage, const Thing *foe, float gap) {
    if (!cave_foe_is_blunt(foe)) stage_note_danger(stage, gap);
    if (gap > 0) return false;
    Vec2 away = vec2_unit(cave_foe_to_ball(stage, foe));
    if (cave_foe_is_blunt(foe)) {
        mover_throw(&stage->ball.mover, away, BALL_KNOCKBACK);
        events_add(&stage->events, (Event){EVENT_BUMP, foe->mover.place, away, BALL_KNOCKBACK});
    } else {
        stage_harm(stage, away);
    }
    return true;
}

void cave_foe_shatter(Stage *stage, Thing *foe) {
    Vec2 facing = trig_direction(foe->angle);
    stage->tally.gold += SHATTER_GOLD;
    events_add(&stage->events, (Event){EVENT_KILL, foe->mover.place, facing, 1});
    events_add(&stage->events, (Event){EVENT_GOLD, foe->mover.place, facing, SHATTER_GOLD});
    thing_remove(foe);
}

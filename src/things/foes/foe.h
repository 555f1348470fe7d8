// What the foes of foes.h are made from.
#pragma once

#include "base/random.h"
#include "sim/stage.h"
#include "things/foes/foes.h"

typedef enum {
    GUARD_NONE,   // Any touch is a stomp.
    GUARD_JAWS,   // It can be stomped from above, and otherwise bites.
    GUARD_SPINES, // Any touch hurts.
} Guard;

typedef struct {
    Vec2 velocity; // Tiles a second.
} Foe;

extern const Option FOE_OPTIONS[1];

#define FOE_KIND                                                                                   \
    .options = FOE_OPTIONS, .option_count = COUNT_OF(FOE_OPTIONS), .faces = true,                  \
    .state_size = sizeof(Foe), .radius = FOE_RADIUS, .start = foe_start

// These need a world that is seen from the side, so a level cannot name them.
#define SIDE_ON_FOE_KIND FOE_KIND, .edition = 2, .derived = true

// Sets it going along its facing.
void foe_start(Stage *stage, Thing *thing);

static inline Vec2 *foe_velocity(const Thing *thing) {
    return &((Foe *)thing->state)->velocity;
}

static inline Vec2 foe_to_ball(const Stage *stage, const Thing *thing) {
    return place_between(thing->mover.place, stage->ball.mover.place);
}

// Whether the ball is in a refuge, where foes leave it alone.
bool foe_is_shut_out(const Stage *stage);

// Whether a wall or a refuge is that far from it.
bool foe_finds_solid(const Stage *stage, const Thing *thing, Vec2 away);

// To the point of its rim that leads when it moves along `way`.
Vec2 foe_nose(Vec2 way);

// A tick of its velocity, and whatever comes of then touching the ball with that `radius`.
void foe_advance(Stage *stage, Thing *thing, Guard guard, float radius);

// Whether the ball is coming down on a thing that is `to_ball` from it.
bool foe_is_under_ball(const Stage *stage, Vec2 to_ball);

// For a choice that is made in play. It is stirred by just where the ball is, so that a course
// cannot be learnt by heart.
Random foe_luck(const Stage *stage, const Thing *thing);

// Lets a dart fly from it. `speed` is in tiles a second.
void foe_throw_dart(Stage *stage, const Thing *thing, float angle, float speed);

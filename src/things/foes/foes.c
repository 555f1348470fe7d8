#include "things/foes/foes.h"

#include "sim/stage.h"

// In tiles. A stomp reaches farther than a bite, so that a near thing goes the player's way.
#define STOMP_REACH (BALL_RADIUS + FOE_RADIUS + 0.14F)
#define HARM_REACH (BALL_RADIUS + FOE_RADIUS - 0.12F)
#define STOMP_HEIGHT 0.25F // A ball this far above a foe stomps it, however it is moving.
#define STOMP_SPEED 2.0F   // Tiles a second. A ball falling this fast needs no height.

#define BAT_SIGHT 6.5F          // Tiles.
#define BAT_LEASH 9.5F          // Tiles from home.
#define BAT_AGILITY 0.05F       // The share of the way that it turns each tick.
enum { BAT_WAKING_TICKS = 20 }; // It shows its eyes for this long before it flies.

typedef enum { ARMOUR_NONE, ARMOUR_JAWS, ARMOUR_SPINES } Armour; // Jaws can be stomped.

typedef struct {
    Vec2 velocity; // Tiles a second.
} Foe;

static const Option OPTIONS[] = {[FOE_SPEED] = {"speed", 0, 600, 100, 100}};

static void start(Stage *stage, Thing *thing) {
    (void)stage;
    Foe *foe = thing->state;
    foe->velocity = vec2_scale(side_vector(thing->def.facing), thing_option(thing, FOE_SPEED));
}

static bool is_solid(Stage *stage, const Thing *thing, Vec2 away) {
    TileMap *map = stage->space.map;
    return tile_is_solid(map_kind(map, place_move(map, thing->mover.place, away).tile));
}

// To the point of its rim that leads when it moves along `way`.
static Vec2 nose(Vec2 way) {
    return vec2_scale(vec2_unit(way), FOE_RADIUS + 0.1F);
}

static void meet_ball(Stage *stage, Thing *thing, Armour armour) {
    Vec2 to_ball;
    if (!thing_reaches(stage, thing, stage->ball.mover.place, &to_ball)) return;
    float distance = vec2_length(to_ball);
    float least_height = ball_velocity(&stage->ball).y > STOMP_SPEED ? -STOMP_HEIGHT : STOMP_HEIGHT;
    bool stomped = stage->rules->stomp && armour == ARMOUR_JAWS && -to_ball.y > least_height;
    if (stomped || armour == ARMOUR_NONE) {
        if (distance >= STOMP_REACH) return;
        if (stage->rules->stomp) stage->rules->stomp(stage, thing);
        thing_damage(stage, thing, thing->health);
        return;
    }
    stage_note_danger(stage, distance - HARM_REACH);
    if (distance >= HARM_REACH || stage->ball.safe_ticks > 0) return;
    // A foe is spent by its blow, so that one mistake costs one heart.
    stage_harm(stage, vec2_unit(to_ball));
    thing_expire(stage, thing);
}

static void advance(Stage *stage, Thing *thing, bool turns_back, Armour armour) {
    Foe *foe = thing->state;
    if (turns_back) foe->velocity = vec2_scale(foe->velocity, -1);
    thing_move(stage, thing, vec2_scale(foe->velocity, TICK_SECONDS));
    meet_ball(stage, thing, armour);
}

static bool is_blocked(Stage *stage, const Thing *thing) {
    return is_solid(stage, thing, nose(((const Foe *)thing->state)->velocity));
}

// From wall to wall.
static void drift(Stage *stage, Thing *thing) {
    advance(stage, thing, is_blocked(stage, thing), ARMOUR_NONE);
}

static void bristle(Stage *stage, Thing *thing) {
    advance(stage, thing, is_blocked(stage, thing), ARMOUR_SPINES);
}

// From end to end of its ledge, if it is on one.
static void crawl(Stage *stage, Thing *thing) {
    const Vec2 down = {0, 1};
    Vec2 ahead = nose(((const Foe *)thing->state)->velocity);
    bool at_edge = is_solid(stage, thing, down) && !is_solid(stage, thing, vec2_add(ahead, down));
    advance(stage, thing, at_edge || is_blocked(stage, thing), ARMOUR_JAWS);
}

// Asleep until the ball is near, and then straight at it, sliding along what is in the way. Its
// `ticks` count from its waking.
static void hunt(Stage *stage, Thing *thing) {
    Vec2 *velocity = &((Foe *)thing->state)->velocity;
    Place ball = stage->ball.mover.place;
    Vec2 to_ball = place_between(thing->mover.place, ball);
    if (thing->ticks > 0 || vec2_length(to_ball) < BAT_SIGHT) thing->ticks++;
    if (vec2_length(place_between(thing->def.at, ball)) > BAT_LEASH) to_ball = vec2(0, 0);

    Vec2 wish = vec2_scale(vec2_unit(to_ball), thing_option(thing, FOE_SPEED));
    *velocity =
        thing->ticks < BAT_WAKING_TICKS ? vec2(0, 0) : vec2_lerp(*velocity, wish, BAT_AGILITY);
    if (is_solid(stage, thing, nose(vec2(velocity->x, 0)))) velocity->x = 0;
    if (is_solid(stage, thing, nose(vec2(0, velocity->y)))) velocity->y = 0;
    advance(stage, thing, false, ARMOUR_JAWS);
}

#define FOE_KIND                                                                                   \
    .options = OPTIONS, .option_count = COUNT_OF(OPTIONS), .faces = true,                          \
    .state_size = sizeof(Foe), .radius = FOE_RADIUS, .start = start

const ThingKind JELLY = {.name = "jelly", FOE_KIND, .health = 1, .after_physics = drift};
const ThingKind BEETLE = {.name = "beetle", FOE_KIND, .health = 1, .after_physics = crawl};
const ThingKind BAT = {.name = "bat", FOE_KIND, .health = 1, .after_physics = hunt};
const ThingKind URCHIN = {.name = "urchin", FOE_KIND, .health = 2, .after_physics = bristle};

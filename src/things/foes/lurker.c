#include "things/foes/lurker.h"

#include "base/trig.h"
#include "map/paths.h"

// Tiles.
#define WAKING_DISTANCE 8.0F
#define STRIKING_DISTANCE 4.4F

#define AGILITY 0.14F         // The share of the way to the velocity that it wants, each tick.
#define SHATTERING_SPEED 5.0F // Tiles a second, of the ball.

enum {
    STIR_TICKS = 26,
    DAZE_TICKS = 95,
    SCENT_TILES = 400, // A hunter that is not among this many nearest to the ball gives up.
};

typedef struct {
    PathMap scent; // While it is awake. It leads to the ball, and is filled only as far as needed.
} Lurker;

static const Option OPTIONS[] = {CAVE_FOE_OPTIONS, [LURKER_SPEED] = {"speed", 10, 80, 46, 10}};

static void set_mood(Thing *lurker, LurkerMood mood) {
    static const uint8_t TICKS[] = {[LURKER_STIRRING] = STIR_TICKS,
                                    [LURKER_DAZED] = DAZE_TICKS,
                                    [LURKER_CROUCHING] = LURKER_CROUCH_TICKS,
                                    [LURKER_LUNGING] = LURKER_LUNGE_TICKS};
    lurker->phase = mood;
    lurker->ticks = TICKS[mood];
}

static void face(Thing *lurker, Vec2 way) {
    lurker->angle = trig_atan2(way.y, way.x);
}

static void start(Stage *stage, Thing *lurker) {
    (void)stage;
    face(lurker, side_vector(lurker->def.facing));
}

static void wake(Stage *stage, Thing *lurker) {
    static const MoverDef BODY = {.radius = LURKER_RADIUS, .weightless = true, .intangible = true};
    thing_loosen(stage, lurker, &BODY);
    paths_init(&((Lurker *)lurker->state)->scent, SCENT_TILES);
    set_mood(lurker, LURKER_STIRRING);
    events_add(&stage->events,
               (Event){EVENT_WAKE, lurker->mover.place, trig_direction(lurker->angle)});
}

static void fall_asleep(Stage *stage, Thing *lurker) {
    thing_fasten(stage, lurker);
    paths_free(&((Lurker *)lurker->state)->scent);
    set_mood(lurker, LURKER_ASLEEP);
}

static int scent_cost(void *stage, TileMap *map, Tile tile) {
    return tile_is_open(map_kind(map, tile)) && !cave_foe_is_barred(stage, tile) ? 1 : PATH_BLOCKED;
}

// Faces the next tile on the way to the ball. False if it has lost the scent.
static bool track(Stage *stage, Thing *lurker) {
    PathMap *scent = &((Lurker *)lurker->state)->scent;
    Tile ball = stage->ball.mover.place.tile;
    if (scent->count == 0 || !tile_equal(scent->steps[0].tile, ball))
        paths_begin(scent, stage->space.map, ball, scent_cost, stage);
    const PathStep *step = paths_reach(scent, lurker->mover.place.tile);
    if (step) step = paths_follow(scent, step);
    if (step) face(lurker, place_between(lurker->mover.place, place_centre(step->tile)));
    return step != NULL;
}

static void meet_ball(Stage *stage, Thing *lurker, Vec2 to_ball) {
    float gap = vec2_length(to_ball) - LURKER_RADIUS - BALL_RADIUS;
    if (lurker->phase >= LURKER_HUNTING) {
        if (cave_foe_strike(stage, lurker, gap)) set_mood(lurker, LURKER_DAZED);
    } else if (gap < 0 && stage->ball.safe_ticks == 0 &&
               vec2_length(ball_velocity(&stage->ball)) >= SHATTERING_SPEED) {
        cave_foe_shatter(stage, lurker);
    }
}

static void move(Thing *lurker) {
    Vec2 facing = trig_direction(lurker->angle);
    float speed = lurker->phase == LURKER_HUNTING ? thing_option(lurker, LURKER_SPEED) : 0;
    Vec2 velocity =
        vec2_lerp(body_velocity(lurker->mover.body), vec2_scale(facing, speed), AGILITY);
    if (lurker->phase == LURKER_CROUCHING) velocity = vec2(0, 0);
    if (lurker->phase == LURKER_LUNGING) velocity = vec2_scale(facing, LURKER_LUNGE_SPEED);
    body_set_velocity(lurker->mover.body, velocity);
}

static void act(Stage *stage, Thing *lurker) {
    Vec2 to_ball = cave_foe_to_ball(stage, lurker);
    float distance = vec2_length(to_ball);
    bool sees = cave_foe_sees(stage, lurker, WAKING_DISTANCE);
    if (lurker->phase == LURKER_ASLEEP) {
        if (sees) wake(stage, lurker);
        return;
    }

    if (--lurker->ticks == 0)
        set_mood(lurker, lurker->phase == LURKER_CROUCHING ? LURKER_LUNGING
                         : lurker->phase == LURKER_LUNGING ? LURKER_DAZED
                                                           : LURKER_HUNTING);
    bool hunting = lurker->phase == LURKER_HUNTING;
    if (sees && (hunting || lurker->phase == LURKER_STIRRING)) face(lurker, to_ball);
    if (hunting && sees && distance < STRIKING_DISTANCE) set_mood(lurker, LURKER_CROUCHING);
    if (hunting && !sees && !track(stage, lurker)) {
        fall_asleep(stage, lurker);
        return;
    }
    move(lurker);
    if (sees) meet_ball(stage, lurker, to_ball);
}

const ThingKind LURKER = {
    .name = "lurker",
    .options = OPTIONS,
    .option_count = COUNT_OF(OPTIONS),
    .faces = true,
    .state_size = sizeof(Lurker),
    .radius = LURKER_RADIUS,
    .health = 3,
    .start = start,
    .stop = fall_asleep,
    .after_physics = act,
    .fall = cave_foe_shatter,
};

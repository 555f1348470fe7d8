#include "things/foes/lurker.h"

#include "base/trig.h"
#include "map/paths.h"
#include "map/sight.h"
#include "sim/stage.h"

// Tiles.
#define WAKING_DISTANCE 8.0F
#define STRIKING_DISTANCE 4.4F

#define AGILITY 0.14F         // The share of the way to the velocity that it wants, each tick.
#define SHATTERING_SPEED 5.0F // Tiles a second, of the ball.

enum {
    STIR_TICKS = 26,
    DAZE_TICKS = 95,
    SCENT_TILES = 400, // A hunter that is not among this many nearest to the ball gives up.
    SHATTER_GOLD = 5,
};

typedef struct {
    PathMap scent; // While it is awake. It leads to the ball, and is filled only as far as needed.
} Lurker;

static const Option OPTIONS[] = {[LURKER_SPEED] = {"speed", 10, 80, 46, 10}};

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

static void announce(Stage *stage, EventKind kind, const Thing *lurker, float amount) {
    events_add(&stage->events,
               (Event){kind, lurker->mover.place, trig_direction(lurker->angle), amount});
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
    announce(stage, EVENT_WAKE, lurker, 0);
}

static void fall_asleep(Stage *stage, Thing *lurker) {
    thing_fasten(stage, lurker);
    paths_free(&((Lurker *)lurker->state)->scent);
    set_mood(lurker, LURKER_ASLEEP);
}

static void shatter(Stage *stage, Thing *lurker) {
    stage->tally.gold += SHATTER_GOLD;
    announce(stage, EVENT_KILL, lurker, 1);
    announce(stage, EVENT_GOLD, lurker, SHATTER_GOLD);
    thing_remove(lurker);
}

static bool is_refuge(const Stage *stage, Tile tile) {
    return stage->rules->is_refuge && stage->rules->is_refuge(stage, tile);
}

static int scent_cost(void *stage, TileMap *map, Tile tile) {
    return tile_is_open(map_kind(map, tile)) && !is_refuge(stage, tile) ? 1 : PATH_BLOCKED;
}

// Faces the next tile on the way to the ball. False if it has lost the scent.
static bool track(Stage *stage, Thing *lurker) {
    PathMap *scent = &((Lurker *)lurker->state)->scent;
    Tile ball = stage->ball.mover.place.tile;
    if (scent->count == 0 || !tile_equal(scent->steps[0].tile, ball))
        paths_begin(scent, stage->space.map, ball, scent_cost, stage);
    const PathStep *step = paths_reach(scent, lurker->mover.place.tile);
    if (step && (step = paths_follow(scent, step)))
        face(lurker, place_between(lurker->mover.place, place_centre(step->tile)));
    return step != NULL;
}

static void meet_ball(Stage *stage, Thing *lurker, Vec2 to_ball) {
    float gap = vec2_length(to_ball) - LURKER_RADIUS - BALL_RADIUS;
    if (lurker->phase >= LURKER_HUNTING) {
        stage_note_danger(stage, gap);
        if (gap >= 0) return;
        stage_harm(stage, vec2_unit(to_ball));
        set_mood(lurker, LURKER_DAZED);
    } else if (gap < 0 && stage->ball.safe_ticks == 0 &&
               vec2_length(ball_velocity(&stage->ball)) >= SHATTERING_SPEED) {
        shatter(stage, lurker);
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
    Place ball = stage->ball.mover.place;
    Vec2 to_ball = place_between(lurker->mover.place, ball);
    float distance = vec2_length(to_ball);
    // The line also tells a ball that is near from one that is only above or below.
    bool sees = distance < WAKING_DISTANCE && !is_refuge(stage, ball.tile) &&
                sight_line(stage->space.map, lurker->mover.place, ball);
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
    .fall = shatter,
};

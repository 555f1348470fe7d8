#include "pilot/navigator.h"

#include "base/memory.h"
#include "pilot/variations.h"
#include "sim/gap.h"
#include "sim/surface.h"

enum { PATIENCE_MOVES = 60 }; // Without getting nearer. After that it grows bolder.
#define CAUTION_KEPT 0.93F    // With each move from then on.

enum { SWINGING_TILES = 7 }; // From a peg, within which it plans swings.

#define RESPONSE_SECONDS 0.17F // In which it means to reach the velocity that it wants.
#define BRAKING_EXCESS 5.0F    // Tiles a second over what it wants, from which it brakes.
#define ASTRAY_TILES 8.0F      // What it counts for being where the field does not reach.
#define NARROWS_TOLL 300.0F    // Times its tremor: a shaky hand goes the long way round.

// Being one tile behind for one move costs 1.
#define UNEASE_PRICE 9.0F // For a tick at the very edge of harm.
#define KNOCK_PRICE 4.0F  // For each tile a second of impact.
#define BUMP_PRICE 60.0F
#define COIN_PRICE (-30.0F)

struct Navigator {
    const Hand *hand;
    Field field;
    bool routed;
    float to_go;   // As the plan begins.
    float nearest; // To the goal, so far.
    int stalled;   // Moves since then.
    float caution; // Scales the price of danger: 1, or less for a pilot that must get on.
};

Navigator *navigator_create(const Hand *hand) {
    Navigator *navigator = memory_take(1, sizeof(Navigator));
    navigator->hand = hand;
    field_init(&navigator->field);
    navigator->field.narrows_toll = (int)(hand->tremor * NARROWS_TOLL);
    return navigator;
}

void navigator_destroy(Navigator *navigator) {
    field_free(&navigator->field);
    free(navigator);
}

void navigator_forget(Navigator *navigator) {
    navigator->routed = false;
}

const Field *navigator_field(const Navigator *navigator) {
    return &navigator->field;
}

static const Mover *traveller(const Navigator *navigator, const Stage *stage) {
    const Thing *cargo = thing_find(stage, navigator->field.course.cargo);
    return cargo ? &cargo->mover : &stage->ball.mover;
}

// The pull that holds `velocity` against what is dragging and pushing the mover now.
static Vec2 effort(const Mover *mover, Vec2 velocity) {
    const Surface *surface = surface_under(mover);
    Vec2 along = side_vector(mover->near[1][1].direction);
    Vec2 sliding = vec2_move(velocity, along, -surface->flow);
    Vec2 effort = vec2_scale(sliding, mover->def.drag + surface->drag);
    effort = vec2_move(effort, vec2_unit(sliding), mover->def.resistance * (1 - surface->slip));
    return vec2_sub(vec2_move(effort, along, -surface->push), mover->push);
}

Vec2 navigator_tilt(const Mover *mover, Vec2 velocity) {
    Vec2 lacking = vec2_sub(velocity, body_velocity(mover->body));
    Vec2 pull = vec2_move(effort(mover, velocity), lacking, 1 / RESPONSE_SECONDS);
    return mover_feels(mover, vec2_scale(pull, 1 / BALL_GRAVITY));
}

static Input steer(void *context, const Stage *stage, Move move) {
    const Navigator *navigator = context;
    const Mover *mover = traveller(navigator, stage);
    bool hauling = mover != &stage->ball.mover;
    FieldPoint point = field_locate(&navigator->field, mover->place);
    if (!point.cell || !mover->body) return (Input){.button = true};
    Vec2 flow = field_flow(point);
    if (navigator->hand->reckless) return input_from_tilt(vec2_unit(flow), false);

    // Where the button holds the ball up and not still, a wait may as well be a swing onward.
    if (stage->ball.button_taken && move.aim.x == 0) move.aim.x = 1;
    float pace = float_max(point.cell->pace * navigator->hand->haste, point.cell->run_up);
    Vec2 wanted = vec2_rotate(vec2(move.aim.x * pace, move.aim.y), flow);
    if (mover->carried) wanted = vec2_add(wanted, mover->floor_velocity);
    Vec2 velocity = body_velocity(mover->body);
    bool too_fast = !hauling && vec2_length(velocity) > vec2_length(wanted) + BRAKING_EXCESS;
    Vec2 tilt = navigator_tilt(mover, wanted);
    float most = navigator->field.course.most_tilt;
    if (most > 0 && !hauling) tilt = vec2_limit(tilt, most);
    return input_from_tilt(tilt, move.button || too_fast || hauling);
}

static float spike_clearance(const Mover *ball) {
    float least = INFINITY;
    for (int cell = 0; cell < 9; cell++) {
        if (!TILE_KINDS[ball->near[cell / 3][cell % 3].item].harms) continue;
        Vec2 centre = vec2((float)(cell % 3) - 0.5F, (float)(cell / 3) - 0.5F);
        least = float_min(least, vec2_length(vec2_sub(centre, ball->place.offset)));
    }
    return least - SPIKE_RADIUS - BALL_RADIUS;
}

// Whether its cargo has been taken out of play, as by a socket, and not merely lost for a while.
static bool is_delivered(const Navigator *navigator, const Stage *stage) {
    ThingHandle handle = navigator->field.course.cargo;
    const Thing *cargo = thing_find(stage, handle);
    return handle.generation && (!cargo || (!cargo->mover.body && cargo->absent_ticks == 0));
}

static Verdict judge(void *context, const Stage *stage, float *price) {
    const Navigator *navigator = context;
    const Mover *ball = &stage->ball.mover;
    for (const Event *event = stage->events.list; event < stage->events.list + stage->events.count;
         event++) {
        if (event->kind == EVENT_KNOCK) *price += KNOCK_PRICE * event->amount;
        if (event->kind == EVENT_BUMP) *price += BUMP_PRICE;
        if (event->kind == EVENT_GOLD) *price += COIN_PRICE;
    }
    // It has rolled into another world.
    if (stage->ball.held_ticks > 0 || stage->inner)
        return tiles_apart(ball->place.tile, navigator->field.course.goal) <= 1 ? VERDICT_ARRIVED
                                                                                : VERDICT_FAILED;
    if (is_delivered(navigator, stage)) return VERDICT_ARRIVED;
    const Mover *mover = traveller(navigator, stage);
    if (mover->falling)
        return tile_equal(mover->sink.tile, navigator->field.course.goal) ? VERDICT_ARRIVED
                                                                          : VERDICT_FAILED;
    float clearance = float_min(float_min(stage->clearance, spike_clearance(ball)),
                                gap_clearance(ball, stage->tick));
    float unease = float_clamp(1 - clearance / navigator->hand->berth, 0, 1.5F);
    *price += UNEASE_PRICE * navigator->caution * unease * unease;
    return VERDICT_GOING;
}

static float to_go(void *context, const Stage *stage) {
    const Navigator *navigator = context;
    FieldPoint point = field_locate(&navigator->field, traveller(navigator, stage)->place);
    return point.cell ? field_to_go(point) : navigator->to_go + ASTRAY_TILES;
}

static Verdict heedless(void *context, const Stage *stage, float *price) {
    (void)context, (void)stage, (void)price;
    return VERDICT_ARRIVED;
}

static const Policy CAREFUL = {PLAN_MOVES,       2, steer, judge, to_go, variations_vary,
                               variations_onward};
static const Policy SWINGING = {PLAN_MOVES,        24, steer, judge, to_go, variations_swing,
                                variations_hang_on};
static const Policy RECKLESS = {1, 0, steer, heedless, to_go, variations_vary, variations_onward};

static bool may_swing(const Stage *stage) {
    for (const Thing *thing = NULL; (thing = things_next(stage, thing));)
        if (thing->kind->takes_button &&
            tiles_apart(thing->def.at.tile, stage->ball.mover.place.tile) <= SWINGING_TILES)
            return true;
    return false;
}

static void note_progress(Navigator *navigator, float to_go) {
    navigator->to_go = to_go;
    navigator->stalled = to_go < navigator->nearest ? 0 : navigator->stalled + 1;
    navigator->nearest = float_min(navigator->nearest, to_go - 0.1F);
    navigator->caution =
        navigator->stalled < PATIENCE_MOVES ? 1 : navigator->caution * CAUTION_KEPT;
}

float navigator_distance(Navigator *navigator, const Stage *stage, const Course *course) {
    Field *field = &navigator->field;
    navigator->routed = false;
    field_begin(field, stage, course);
    Place place = traveller(navigator, stage)->place;
    FieldPoint point;
    while (!(point = field_locate(field, place)).cell && field->paths.frontier_count > 0)
        field_extend(field, place.tile);
    return point.cell ? field_to_go(point) : INFINITY;
}

void navigator_steer(Navigator *navigator, Planner *planner, Stage *stage, const Course *course) {
    Field *field = &navigator->field;
    if (!navigator->routed || !tile_equal(field->course.goal, course->goal) ||
        field->course.cargo.slot != course->cargo.slot ||
        field->course.cargo.generation != course->cargo.generation) {
        field_begin(field, stage, course);
        navigator->nearest = INFINITY;
    }
    field->course.most_tilt = course->most_tilt;
    Place place = traveller(navigator, stage)->place;
    field_extend(field, place.tile);
    FieldPoint point = field_locate(field, place);
    // Until the route gets here, it brakes. One that never will is begun again.
    navigator->routed = point.cell || field->paths.frontier_count > 0;
    note_progress(navigator, point.cell ? field_to_go(point) : 0);
    if (!point.cell) navigator->nearest = INFINITY;
    const Policy *careful = may_swing(stage) ? &SWINGING : &CAREFUL;
    planner_begin(planner, stage, navigator->hand->reckless ? &RECKLESS : careful, navigator);
}

#include "pilot/errands.h"

#include "base/hash.h"
#include "pilot/variations.h"

enum { PATIENCE_TICKS = 25 * TICKS_PER_SECOND }; // With one errand, before it tries another.

#define ARRIVAL_DISTANCE 0.6F // Tiles.
#define STAND_DISTANCE 0.45F  // Near enough to hold a plate down.
#define RESTING_SPEED 1.2F    // Tiles a second.
#define GENTLE_SHARE 0.85F    // Of the tilt that would shift a weight.

// In tiles: what counts against an errand, besides the way to it.
#define FLEETING_PRICE 200.0F // It is best done last.
#define ATTEMPT_PRICE 1000.0F

static Input hold_tilt(void *step, const Stage *stage, Move move) {
    (void)stage, (void)move;
    return input_from_tilt(((const RouteStep *)step)->tilt, true);
}

static Verdict accept(void *step, const Stage *stage, float *price) {
    (void)step, (void)stage, (void)price;
    return VERDICT_ARRIVED;
}

static float nowhere(void *step, const Stage *stage) {
    (void)step, (void)stage;
    return 0;
}

static const Policy TILTING = {
    1, 0, hold_tilt, accept, nowhere, variations_vary, variations_onward};

// If the crate that was meant for a pit has gone into another, the nearest that is left will do.
static const Thing *cargo_of(const RouteStep *step, const Stage *stage) {
    const Thing *cargo = trigger_cargo(stage, step->from);
    if (cargo || map_layers(stage->space.map, step->to).floor != TILE_PIT) return cargo;
    for (const Thing *thing = NULL; (thing = things_next(stage, thing));)
        if (thing->kind->loose.square &&
            (!cargo || tiles_apart(thing->mover.place.tile, step->to) <
                           tiles_apart(cargo->mover.place.tile, step->to)))
            cargo = thing;
    return cargo;
}

static Course course_of(const RouteStep *step, const Stage *stage, const Course *onward) {
    Course course = *onward;
    course.goal = step->to;
    const Thing *cargo = step->kind == STEP_HAUL ? cargo_of(step, stage) : NULL;
    // One that has fallen cannot come back while the ball is in its place.
    bool in_its_way = cargo && cargo->absent_ticks > 0 &&
                      tiles_apart(stage->ball.mover.place.tile, step->from) <= 1;
    if (cargo && !in_its_way) course.cargo = cargo->handle;
    return course;
}

// The step must last until the move is settled.
static void take_step(PilotContext *context, const RouteStep *step, const Course *onward) {
    bool waiting = step->kind == STEP_HAUL && !cargo_of(step, context->stage);
    if (step->kind == STEP_TILT || waiting) {
        planner_begin(&context->planner, context->stage, &TILTING, (void *)step);
    } else {
        Course course = course_of(step, context->stage, onward);
        pilot_steer(context, &course);
    }
}

static bool has_reached(const Mover *mover, Tile tile) {
    return vec2_length(place_between(mover->place, place_centre(tile))) < ARRIVAL_DISTANCE;
}

static bool is_idle_sender_at(const Stage *stage, Tile tile) {
    for (const Thing *thing = NULL; (thing = things_next(stage, thing));)
        if (thing->kind->wiring == WIRING_SENDS && tile_equal(thing->def.at.tile, tile))
            return !thing->sending;
    return false;
}

static bool is_done(const RouteStep *step, const Stage *stage, int ticks) {
    if (step->kind == STEP_TILT) return ticks >= step->ticks;
    if (step->kind == STEP_GO) return has_reached(&stage->ball.mover, step->to);
    // Shot comes and goes, so only what it is meant for can tell that it got there.
    if (trigger_source(stage, step->from)) return !is_idle_sender_at(stage, step->to);
    const Thing *cargo = cargo_of(step, stage);
    if (!cargo || map_layers(stage->space.map, step->to).floor == TILE_FILLED) return true;
    if (map_layers(stage->space.map, step->to).floor == TILE_PIT)
        return false; // It is on the brink.
    const Mover *mover = &cargo->mover;
    return has_reached(mover, step->to) && !mover->falling &&
           (!mover->body || vec2_length(body_velocity(mover->body)) < RESTING_SPEED);
}

// NULL once it is all done.
static const RouteStep *next_step(Errands *errands, const PilotContext *context,
                                  const Route *route) {
    if (errands->checkpoints != context->checkpoints) errands->kept_step = errands->step;
    if (errands->setbacks != context->setbacks) {
        errands->step = errands->kept_step;
        errands->step_ticks = 0;
    }
    errands->checkpoints = context->checkpoints;
    errands->setbacks = context->setbacks;
    for (; route && errands->step < route->count; errands->step++, errands->step_ticks = 0)
        if (!is_done(&route->steps[errands->step], context->stage, errands->step_ticks))
            return &route->steps[errands->step];
    return NULL;
}

// A haul or a tilt is made from where the route last went. This is the step that goes there if the
// ball is not there yet, or has slipped; and otherwise `step`.
static const RouteStep *take_stand(const Route *route, const RouteStep *step, const Ball *ball) {
    const RouteStep *stand = step;
    while (stand > route->steps && stand->kind != STEP_GO) stand--;
    bool there =
        vec2_length(place_between(ball->mover.place, place_centre(stand->to))) < STAND_DISTANCE &&
        vec2_length(ball_velocity(ball)) < BALL_ANCHOR_SPEED;
    bool riding = ball->anchored && ball->mover.carried;
    return stand->kind != STEP_GO || there || riding ? step : stand;
}

static bool is_barrier(const Thing *thing) {
    return thing->kind->wiring == WIRING_LISTENS && thing->def.signal && thing->kind->toll &&
           thing->kind->toll(thing, thing->def.at.tile, 0) < 0;
}

// 0 if nothing is wired.
static uint64_t hash_circuit(const Stage *stage) {
    uint64_t hash = 0;
    for (const Thing *thing = NULL; (thing = things_next(stage, thing));)
        if (thing->def.signal || thing->kind->bars_exit)
            hash = hash_point(hash + 1, thing->def.signal, thing->sending + 2 * is_barrier(thing));
    return hash;
}

// Whether its signal might open something, and not only shut it.
static bool is_awaited(const Stage *stage, const Thing *sender) {
    if (sender->kind->wiring != WIRING_SENDS || sender->sending || !thing_is_active(sender))
        return false;
    for (const Thing *thing = NULL; (thing = things_next(stage, thing));)
        if (thing->kind->wiring == WIRING_LISTENS && thing->def.signal == sender->def.signal &&
            (is_barrier(thing) ||
             (!thing->def.inverted && !thing_is_signalled(stage, thing, false))))
            return true;
    return false;
}

// One that must be brought home, and is not there yet.
static const Thing *find_stray(const Stage *stage) {
    for (const Thing *thing = NULL; (thing = things_next(stage, thing));)
        if (thing->kind->bars_exit && thing->kind->spans && thing->mover.body &&
            thing_is_active(thing))
            return thing;
    return NULL;
}

static Trigger choose_errand(Errands *errands, PilotContext *context, const Course *onward) {
    Stage *stage = context->stage;
    Trigger best = {0};
    const Thing *stray = find_stray(stage);
    if (stray) {
        RouteStep home = {STEP_HAUL, stray->def.at.tile, thing_far_end(&stray->def).tile};
        Course course = course_of(&home, stage, onward);
        if (navigator_distance(context->navigator, stage, &course) < INFINITY)
            return (Trigger){stray->handle, home};
    } else if (navigator_distance(context->navigator, stage, onward) < INFINITY) {
        return best;
    }
    float least = INFINITY;
    for (const Thing *sender = NULL; (sender = things_next(stage, sender));) {
        Tile at = sender->mover.place.tile;
        if (!is_awaited(stage, sender) ||
            (onward->toll && onward->toll(onward->context, at) == PATH_BLOCKED))
            continue;
        Course course = course_of(&(RouteStep){STEP_GO, .to = at}, stage, onward);
        bool in_reach = navigator_distance(context->navigator, stage, &course) < INFINITY;
        Trigger trigger;
        if (!trigger_find(stage, sender->handle, in_reach, &trigger)) continue;
        course = course_of(&trigger.step, stage, onward);
        float price = ATTEMPT_PRICE * (float)errands->attempts[sender->handle.slot] +
                      (trigger.fleeting ? FLEETING_PRICE : 0);
        if (trigger.step.kind != STEP_TILT)
            price += navigator_distance(context->navigator, stage, &course);
        if (price >= least) continue;
        least = price;
        best = trigger;
    }
    if (least < INFINITY) errands->attempts[best.sender.slot]++;
    return best;
}

// While a weight holds a signal on, the tilt should not shift it.
static float gentle_tilt(const Stage *stage) {
    float most = 0;
    for (const Mover *mover = stage->ball.mover.next; mover; mover = mover->next) {
        float holds = GENTLE_SHARE * mover->def.resistance / BALL_GRAVITY;
        if (mover->def.resistance > 3 * BALL_RESISTANCE && trigger_is_held_by(stage, mover))
            most = holds;
    }
    return most;
}

void errands_detour(Errands *errands, PilotContext *context, const Route *route, Tile goal) {
    next_step(errands, context, route);
    errands->circuit = 0;
    pilot_steer(context, &(Course){goal, .most_tilt = gentle_tilt(context->stage)});
}

void errands_steer(Errands *errands, PilotContext *context, const Route *route,
                   const Course *course) {
    Stage *stage = context->stage;
    Course onward = *course;
    onward.most_tilt = gentle_tilt(stage);
    const RouteStep *due = next_step(errands, context, route);
    const RouteStep *step = due ? take_stand(route, due, &stage->ball) : NULL;
    if (step == due) errands->step_ticks += MOVE_TICKS;

    uint64_t circuit = hash_circuit(stage);
    if (circuit) circuit = hash_point(circuit + !step, course->goal.x, course->goal.y);
    const Thing *sender = thing_find(stage, errands->errand.sender);
    bool overdue = sender && !step && errands->step_ticks > PATIENCE_TICKS;
    if (circuit != errands->circuit || overdue) {
        errands->circuit = circuit;
        navigator_forget(context->navigator);
        if (!step) {
            errands->errand = choose_errand(errands, context, &onward);
            errands->step_ticks = 0;
        }
    }
    if (!step && thing_find(stage, errands->errand.sender)) step = &errands->errand.step;
    if (step)
        take_step(context, step, &onward);
    else
        pilot_steer(context, &onward);
}

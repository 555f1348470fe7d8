#include "pilot/navigator.h"

#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "pilot/model.h"

enum {
    STRIDES_PER_MOVE = PILOT_HOLD_TICKS / MODEL_STRIDE_TICKS,
    PLAN_MOVES = MODEL_STRIDES / STRIDES_PER_MOVE,
    SHORT_RUN_MOVES = 4,
    MOVES_TRIED = 540,   // For each input. It bounds the time that a decision takes.
    PATIENCE_MOVES = 80, // Without getting nearer. After that it grows bolder.
};

#define CRUISE_SPEED 7.0F // Tiles a second, like the next three.
#define WIDEST_SWERVE 7.0F
#define WAITING_SPEED 2.0F
#define NUDGE_SPEED 3.0F
#define CAUTION_KEPT 0.9F     // With each move, once its patience is out.
#define RESPONSE_SECONDS 0.2F // In which it means to reach the velocity that it wants.
#define JERK_PRICE 7.0F       // For a change from level to full tilt.

// A move is the velocity wanted: x along the field's flow, and y across it. So a change to one
// move leaves those after it still following the way.
typedef struct {
    Vec2 moves[PLAN_MOVES];
    Model after[PLAN_MOVES + 1]; // The ball now, and after each move.
} Plan;

struct Navigator {
    PlanningWorld scene;
    Plan plan, trial;
    int spent; // Moves of the plan that have been played since it was last rolled out.
    Random random;
    bool routed;
    int32_t gold;  // As last seen.
    float nearest; // To the goal, so far.
    int stalled;   // Moves since then.
};

Navigator *navigator_create(void) {
    Navigator *navigator = memory_take(1, sizeof(Navigator));
    field_init(&navigator->scene.field);
    navigator_forget(navigator);
    return navigator;
}

void navigator_destroy(Navigator *navigator) {
    field_free(&navigator->scene.field);
    free(navigator);
}

void navigator_forget(Navigator *navigator) {
    navigator->routed = false;
    navigator->spent = PLAN_MOVES;
}

static Vec2 tilt_toward(Vec2 wanted, Vec2 velocity) {
    return vec2_limit(vec2_scale(vec2_sub(wanted, velocity), 1 / (BALL_GRAVITY * RESPONSE_SECONDS)),
                      1);
}

// Rolls the model through the plan from move `first`, and gives up once the price passes `limit`.
// Returns the number of the move that it stopped before.
static int roll_out(Plan *plan, PlanningWorld *scene, int first, float limit) {
    int move = first;
    for (Model model = plan->after[first]; move < PLAN_MOVES && model.price < limit;) {
        Vec2 wanted = vec2_rotate(plan->moves[move], model_flow(&model));
        Vec2 tilt = tilt_toward(model.arrived ? vec2(0, 0) : wanted, model.velocity);
        Vec2 jerk = vec2_sub(tilt, model.tilt);
        model.price += JERK_PRICE * vec2_dot(jerk, jerk);
        model.tilt = tilt;
        for (int i = 0; i < STRIDES_PER_MOVE; i++) model_stride(&model, scene);
        plan->after[++move] = model;
    }
    return move;
}

// Ways to change a run of moves. The first three make the run longer, and the first two then
// cruise on from its end. Every number from CHANGE_NUDGE on is a nudge.
enum { CHANGE_WAIT, CHANGE_DETOUR, CHANGE_DRIFT, CHANGE_SWERVE, CHANGE_NUDGE, CHANGE_LOTS = 8 };

// Changes a run of moves, more often an early one, and returns the first of them.
static int vary(Vec2 moves[PLAN_MOVES], Random *random) {
    int first = random_below(random, PLAN_MOVES - 2);
    first = random_below(random, first + 1);
    int end = first + 1 + random_below(random, SHORT_RUN_MOVES);
    float along = random_float(random, -1, 1);
    Vec2 change = vec2(along, random_float(random, -1, 1));
    int kind = random_below(random, CHANGE_LOTS);
    if (kind <= CHANGE_DRIFT) end += random_below(random, PLAN_MOVES);
    for (int i = first; i < PLAN_MOVES; i++) {
        Vec2 *move = &moves[i];
        if (i >= end) {
            if (kind <= CHANGE_DETOUR) *move = vec2(CRUISE_SPEED, 0);
        } else if (kind == CHANGE_WAIT) {
            *move = vec2_scale(change, WAITING_SPEED);
        } else if (kind == CHANGE_DETOUR || kind == CHANGE_SWERVE) {
            *move = vec2(CRUISE_SPEED / 2 + change.x * CRUISE_SPEED, change.y * WIDEST_SWERVE);
        } else {
            *move = vec2_limit(vec2_move(*move, change, NUDGE_SPEED), NAVIGATOR_TOP_SPEED);
        }
    }
    return first;
}

static void improve(Navigator *navigator) {
    Plan *plan = &navigator->plan;
    Plan *trial = &navigator->trial;
    for (int tried = roll_out(plan, &navigator->scene, 0, INFINITY); tried < MOVES_TRIED; tried++) {
        float price = plan->after[PLAN_MOVES].price;
        memcpy(trial->moves, plan->moves, sizeof plan->moves);
        int first = vary(trial->moves, &navigator->random);
        trial->after[first] = plan->after[first];
        int end = roll_out(trial, &navigator->scene, first, price);
        tried += end - first;
        if (end < PLAN_MOVES || trial->after[end].price >= price) continue;
        memcpy(trial->after, plan->after, first * sizeof(Model));
        *plan = *trial;
    }
}

// The ball can overhang the tile of a post, which has no cell. Then it goes by the nearest that
// has.
static Place footing(Stage *stage) {
    TileMap *map = stage->space.map;
    Place ball = stage->ball.mover.place;
    ball.offset = vec2_sub(ball.offset, vec2(0.5F, 0.5F));
    if (tile_is_open(map_kind(map, ball.tile))) return ball;
    Place best = {ball.tile, {2, 2}};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Place next = {map_step(map, ball.tile, side), vec2_sub(ball.offset, side_vector(side))};
        if (tile_is_open(map_kind(map, next.tile)) &&
            vec2_length(next.offset) < vec2_length(best.offset))
            best = next;
    }
    return best;
}

static void look_about(Navigator *navigator, const Course *course, const FieldCell *cell) {
    PlanningWorld *scene = &navigator->scene;
    for (int i = 0; i < MODEL_STRIDES; i++) {
        int ticks = (i + 1) * MODEL_STRIDE_TICKS;
        scene->threat_counts[i] =
            course->foresee ? course->foresee(course->context, ticks, scene->threats[i]) : 0;
    }
    navigator->stalled = cell->to_go < navigator->nearest ? 0 : navigator->stalled + 1;
    navigator->nearest = float_min(navigator->nearest, cell->to_go);
    scene->caution =
        navigator->stalled < PATIENCE_MOVES ? 1 : scene->caution * CAUTION_KEPT + 1e-6F;
}

Input navigator_steer(Navigator *navigator, Stage *stage, const Course *course) {
    PlanningWorld *scene = &navigator->scene;
    Plan *plan = &navigator->plan;
    if (!navigator->routed || !tile_equal(scene->field.course.goal, course->goal)) {
        field_begin(&scene->field, stage->space.map, course);
        planning_forget_colliders(scene);
        navigator->routed = true;
        navigator->nearest = INFINITY;
    }
    Vec2 velocity = ball_velocity(&stage->ball);
    Place ball = footing(stage);
    const FieldCell *cell = field_extend(&scene->field, ball.tile);
    if (!cell) {
        // Until the new route gets here, the old plan is still safe to play.
        navigator->routed = scene->field.paths.frontier_count > 0;
        if (navigator->spent == PLAN_MOVES)
            return input_from_tilt(tilt_toward(vec2(0, 0), velocity), false);
        return input_from_tilt(plan->after[++navigator->spent].tilt, false);
    }
    if (navigator->gold != stage->tally.gold) planning_forget_colliders(scene);
    navigator->gold = stage->tally.gold;
    look_about(navigator, course, cell);

    for (int i = 0, from = navigator->spent; i < PLAN_MOVES; i++, from++)
        plan->moves[i] = from < PLAN_MOVES ? plan->moves[from] : vec2(CRUISE_SPEED, 0);
    plan->after[0] = (Model){cell, ball.offset, .velocity = velocity, .tilt = stage->tilt};
    improve(navigator);
    navigator->spent = 1;
    return input_from_tilt(plan->after[1].tilt, false);
}

#include "pilot/variations.h"

#define WIDEST_SWERVE 6.0F // Tiles a second, like the next.
#define WIDEST_NUDGE 2.5F
#define NUDGE_SHARE 0.4F
#define MOST_SHARE 2.5F
enum { SHORT_RUN_MOVES = 4, NEAR_TROUBLE_MOVES = 7 };

static const Move CRUISE = {{1, 0}};
static const Move WAIT = {.button = true};

Move variations_onward(void *context, const Move *last) {
    (void)context, (void)last;
    return CRUISE;
}

static void fill(Plan *plan, int first, int end, Move move) {
    for (int i = int_max(first, 0); i < int_min(end, PLAN_MOVES); i++) plan->moves[i] = move;
}

static bool is_cruising(const Plan *plan) {
    for (const Move *move = plan->moves; move < plan->moves + PLAN_MOVES; move++)
        if (move->button || move->aim.x < 0.5F) return false;
    return true;
}

// Ways to change a run of moves. Those up to CHANGE_HOLD cruise on from its end, those up to
// CHANGE_DRIFT may be long, and every number from CHANGE_NUDGE on is a nudge.
enum {
    CHANGE_WAIT,
    CHANGE_DETOUR,
    CHANGE_PACE,
    CHANGE_RUN_UP,
    CHANGE_HOLD,
    CHANGE_DRIFT,
    CHANGE_SWERVE,
    CHANGE_NUDGE,
    CHANGE_LOTS = 10
};

static void change_at_random(Plan *plan, Random *random) {
    bool troubled = plan->trouble < PLAN_MOVES;
    int first = random_below(random, troubled ? plan->trouble + 1 : PLAN_MOVES - 2);
    if (troubled && random_percent(random, 50))
        first = int_max(plan->trouble - random_below(random, NEAR_TROUBLE_MOVES), 0);
    else
        first = random_below(random, first + 1);
    int end = first + 1 + random_below(random, SHORT_RUN_MOVES);
    float along = random_float(random, -1, 1);
    float across = random_float(random, -1, 1);
    int kind = troubled || plan->slow ? random_below(random, CHANGE_LOTS)
                                      : random_between(random, CHANGE_DRIFT, CHANGE_NUDGE);
    if (kind <= CHANGE_DRIFT && kind != CHANGE_RUN_UP) end += random_below(random, PLAN_MOVES);
    if (kind <= CHANGE_HOLD) fill(plan, end, PLAN_MOVES, CRUISE);

    if (kind == CHANGE_WAIT) {
        fill(plan, first, end, WAIT);
    } else if (kind == CHANGE_DETOUR || kind == CHANGE_SWERVE) {
        fill(plan, first, end, (Move){{0.5F + along, across * WIDEST_SWERVE}});
    } else if (kind == CHANGE_PACE) {
        fill(plan, first, end, (Move){{1.1F + along, 0}});
    } else if (kind == CHANGE_RUN_UP) {
        fill(plan, first, end + 1, (Move){{-1, across}});
        fill(plan, end + 1, PLAN_MOVES, (Move){{1.5F + along / 2, 0}});
    } else if (kind == CHANGE_HOLD) {
        fill(plan, first, end, (Move){{1 + along, across * WIDEST_SWERVE}, true});
    } else {
        for (Move *move = plan->moves + first; move < plan->moves + int_min(end, PLAN_MOVES);
             move++)
            move->aim = vec2(float_clamp(move->aim.x + along * NUDGE_SHARE, -1, MOST_SHARE),
                             move->aim.y + across * WIDEST_NUDGE);
    }
}

// The likeliest remedies come first: to go now, and to stop short.
void variations_vary(void *context, Plan *plan, int trial, Random *random) {
    (void)context;
    bool troubled = plan->trouble < PLAN_MOVES;
    if (trial == 0 && !is_cruising(plan)) {
        fill(plan, 0, PLAN_MOVES, CRUISE);
    } else if (troubled && trial % 6 == 5) {
        fill(plan, plan->trouble - 2 - trial / 3, PLAN_MOVES, WAIT);
    } else {
        change_at_random(plan, random);
    }
}

static Move random_swing(Random *random) {
    float along = random_float(random, -1, MOST_SHARE);
    return (Move){{along, random_float(random, -2, 2) * WIDEST_SWERVE}, true};
}

// Roll up, catch, back, forth, let go; and then either roll on or catch hold again.
void variations_swing(void *context, Plan *plan, int trial, Random *random) {
    if (trial % 2 == 0) {
        variations_vary(context, plan, trial / 2, random);
        return;
    }
    int caught = random_percent(random, 50) ? 0 : random_below(random, NEAR_TROUBLE_MOVES);
    int forth = caught + random_below(random, SHORT_RUN_MOVES);
    int release = forth + random_below(random, NEAR_TROUBLE_MOVES);
    fill(plan, 0, caught, (Move){{1, random_float(random, -1, 1) * WIDEST_SWERVE}});
    fill(plan, caught, forth, random_swing(random));
    fill(plan, forth, release, random_swing(random));
    fill(plan, release, PLAN_MOVES, CRUISE);
    if (random_percent(random, 50))
        fill(plan, release + 1 + random_below(random, SHORT_RUN_MOVES), PLAN_MOVES, WAIT);
}

Move variations_hang_on(void *context, const Move *last) {
    (void)context;
    return last && last->button ? WAIT : CRUISE;
}

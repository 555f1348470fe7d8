#include "pilot/planner.h"

#include <string.h>

enum {
    MOVES_PER_TICK = 70, // It bounds the time that a tick's thought takes.
    TROUBLED_TRIALS = 36,
    SLOW_TRIALS = 12,
};

#define HARM_PRICE 3000.0F
#define HARM_DISCOUNT 0.2F // For each move until it lands: one that is far off may yet be dodged.
#define LAST_MOVE_WEIGHT 8.0F // It stands for the rest of the journey.
#define JERK_PRICE 3.0F       // For a change from level to full tilt.
#define BUTTON_PRICE 1.0F     // For pressing it, or letting go.
#define SLOW_SPEED 1.5F       // Tiles a second.

void planner_free(Planner *planner) {
    snapshot_free(&planner->branch);
}

static Verdict play_move(const Planner *planner, Stage *stage, Input input, float *price) {
    Vec2 jerk = vec2_sub(input_tilt(input), stage->tilt);
    *price +=
        JERK_PRICE * vec2_dot(jerk, jerk) + (input.button != stage->button ? BUTTON_PRICE : 0);
    int blows = stage->tally.blows;
    for (int tick = 0; tick < MOVE_TICKS; tick++) {
        stage_tick(stage, input);
        if (stage->outcome == OUTCOME_WON) return VERDICT_ARRIVED;
        if (stage->tally.blows != blows || stage->ball.mover.falling) return VERDICT_FAILED;
        Verdict verdict = planner->policy->judge(planner->context, stage, price);
        if (verdict != VERDICT_GOING) return verdict;
    }
    return VERDICT_GOING;
}

// Plays `plan` from the branch and prices it. Returns how many moves that took.
static int roll_out(const Planner *planner, Stage *stage, Plan *plan) {
    const Policy *policy = planner->policy;
    snapshot_restore(&planner->branch);
    float start = policy->to_go(planner->context, stage);
    float to_go = start;
    plan->price = 0;
    plan->trouble = PLAN_MOVES;

    int played = 0;
    Verdict verdict = VERDICT_GOING;
    for (int move = 0; move < policy->moves; move++) {
        if (verdict == VERDICT_GOING) {
            Input input = policy->steer(planner->context, stage, plan->moves[move]);
            if (move == 0) plan->first = input;
            verdict = play_move(planner, stage, input, &plan->price);
            played++;
            if (verdict == VERDICT_GOING) to_go = policy->to_go(planner->context, stage);
            if (verdict == VERDICT_ARRIVED) to_go = -1;
            if (verdict == VERDICT_FAILED) {
                plan->price += HARM_PRICE / (1 + HARM_DISCOUNT * (float)move);
                plan->trouble = move;
                to_go = start;
            }
        }
        plan->price += (to_go - start) * (move + 1 == policy->moves ? LAST_MOVE_WEIGHT : 1);
    }
    float seconds = (float)(policy->moves * MOVE_TICKS) * TICK_SECONDS;
    plan->slow = to_go > 1 && start - to_go < SLOW_SPEED * seconds;
    return played;
}

void planner_begin(Planner *planner, Stage *stage, const Policy *policy, void *context) {
    Move *moves = planner->plan.moves;
    int known = planner->has_plan ? policy->moves - 1 : 0;
    for (int i = known; i < policy->moves; i++)
        moves[i] = policy->onward(context, i > 0 ? &moves[i - 1] : NULL);
    planner->policy = policy;
    planner->context = context;
    planner->trials = 0;
    snapshot_take(&planner->branch, stage->arena);
    roll_out(planner, stage, &planner->plan);
}

bool planner_is_restless(const Planner *planner) {
    if (!planner->policy) return false;
    const Plan *plan = &planner->plan;
    int worthwhile = plan->trouble < PLAN_MOVES ? TROUBLED_TRIALS : plan->slow ? SLOW_TRIALS : 0;
    return planner->trials < int_max(worthwhile, planner->policy->calm_trials);
}

void planner_improve(Planner *planner, Stage *stage) {
    for (int played = 0; played < MOVES_PER_TICK && planner_is_restless(planner);) {
        Plan trial = planner->plan;
        planner->policy->vary(planner->context, &trial, planner->trials++, &planner->random);
        played += roll_out(planner, stage, &trial);
        if (trial.price < planner->plan.price) planner->plan = trial;
    }
}

Input planner_commit(Planner *planner) {
    Plan *plan = &planner->plan;
    Input input = planner->policy ? plan->first : (Input){0};
    planner->has_plan = planner->policy;
    planner->policy = NULL;
    memmove(plan->moves, plan->moves + 1, sizeof plan->moves - sizeof(Move));
    snapshot_drop(&planner->branch);
    return input;
}

void planner_forget(Planner *planner) {
    planner->policy = NULL;
    planner_commit(planner);
}

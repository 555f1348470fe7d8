// Chooses inputs by trying them in the real simulation. It keeps a plan for the next second or so,
// plays changes to that plan from a snapshot, and keeps those that turn out cheaper. So it needs no
// physics of its own, and a new floor or thing is taken into account as soon as it exists.
#pragma once

#include "base/random.h"
#include "sim/stage.h"

enum { MOVE_TICKS = 6, PLAN_MOVES = 14 };

// What to do for MOVE_TICKS. The policy says what `aim` means.
typedef struct {
    Vec2 aim;
    bool button;
} Move;

typedef struct {
    Move moves[PLAN_MOVES];
    Input first; // What the first move comes to.
    float price; // Being one tile behind for one move costs 1.
    int trouble; // The move in which it comes to harm, or PLAN_MOVES.
    bool slow;   // It gets nowhere much.
} Plan;

typedef enum { VERDICT_GOING, VERDICT_ARRIVED, VERDICT_FAILED } Verdict;

// One way of playing. Each function is given `context`. A blow or a fall is priced by the planner.
typedef struct {
    int moves;       // How far to look, up to PLAN_MOVES.
    int calm_trials; // How many changes to try for each move while all is well.
    // Turns a move into an input, as the stage stands when it begins.
    Input (*steer)(void *context, const Stage *stage, Move move);
    // Adds the price of the tick that has just been played.
    Verdict (*judge)(void *context, const Stage *stage, float *price);
    // In tiles.
    float (*to_go)(void *context, const Stage *stage);
    // Changes `plan`, which is the best so far. `trial` counts from 0 for each move.
    void (*vary)(void *context, Plan *plan, int trial, Random *random);
    // The move with which a plan goes on after `last`, or with NULL begins.
    Move (*onward)(void *context, const Move *last);
} Policy;

// A zeroed Planner is ready.
typedef struct {
    const Policy *policy; // NULL while there is nothing to plan.
    void *context;
    Plan plan;
    bool has_plan;
    int trials; // For this move so far.
    Snapshot branch;
    Random random;
} Planner;

void planner_free(Planner *planner);

// Begins on the next move, from `stage` as it stands, which must be in rehearsal. This and
// planner_improve leave the stage in some future state.
void planner_begin(Planner *planner, Stage *stage, const Policy *policy, void *context);

// Whether more thought might pay.
bool planner_is_restless(const Planner *planner);

// One tick's share of the search.
void planner_improve(Planner *planner, Stage *stage);

// Ends the search, and takes the first move off the plan.
Input planner_commit(Planner *planner);

// Drops the plan, as when the ball is somewhere else.
void planner_forget(Planner *planner);

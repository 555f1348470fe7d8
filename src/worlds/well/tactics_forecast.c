#include "worlds/well/tactics_forecast.h"

#include "pilot/navigator.h"
#include "worlds/well/gen/moves.h"

enum { DECISIONS = 9, FIRST_LEG_DECISIONS = 4, MOST_FOES = 10 };

// What things are worth, in tiles of progress.
#define WORTH_STOMP 11.0F
#define WORTH_HIT 6.0F
#define WORTH_GOLD 0.7F
#define WORTH_SHOT (-0.25F)
#define WORTH_BLOCK 2.5F
#define WORTH_COMBO_ENDED (-2.0F)
#define WORTH_HARM (-150.0F)
#define WORTH_CLOSE_CALL (-4.0F) // For each tick of it.
#define PATIENCE 0.985F          // What is a tick later counts for this much.

#define CLOSE_CALL 0.3F     // Tiles.
#define FOE_SIGHT 8.0F      // Rows below. Half as far above.
#define STEER_PER_TILE 0.8F // Of full tilt.
#define STEER_LEAD 0.08F    // Seconds.

typedef struct {
    const Grid *grid;
    Vec2 at, velocity;
    Trigger trigger;
    int shots, shots_max;
    bool in_combo;
    Foe foes[MOST_FOES];
    int foe_count;
} Forecast;

Input well_plan_input(const WellPlan *plan, int decision, Vec2 ball, Vec2 velocity) {
    float column = decision < FIRST_LEG_DECISIONS ? plan->column : plan->next_column;
    float error = column - ball.x - velocity.x * STEER_LEAD;
    return input_from_tilt(vec2(error * STEER_PER_TILE, 0), plan->presses >> decision & 1);
}

static float fire(Forecast *forecast) {
    forecast->shots--;
    Vec2 shot = forecast->at;
    for (int tick = 1; tick < WELL_SHOT_TICKS; tick++) {
        shot.y += WELL_SHOT_SPEED * TICK_SECONDS;
        for (Foe *foe = forecast->foes; foe < forecast->foes + forecast->foe_count; foe++) {
            Vec2 then = vec2_move(foe->at, foe->velocity, (float)tick * TICK_SECONDS);
            float miss = vec2_length(vec2_sub(then, shot));
            if (foe->health == 0 || miss > WELL_SHOT_REACH - CLOSE_CALL / 2) continue;
            foe->health--;
            return WORTH_HIT;
        }
        TileKind kind = grid_get(forecast->grid, (int)shot.x, (int)shot.y);
        if (tile_is_solid(kind)) return kind == TILE_BLOCK ? WORTH_BLOCK : WORTH_SHOT;
    }
    return WORTH_SHOT;
}

// Moves the ball for a tick. Returns whether it is on the ground.
static bool fall(Forecast *forecast) {
    forecast->velocity.y += WELL_GRAVITY * TICK_SECONDS;
    forecast->velocity = vec2_scale(forecast->velocity, 1 - BALL_DRAG * TICK_SECONDS);
    forecast->at = vec2_move(forecast->at, forecast->velocity, TICK_SECONDS);
    bool grounded = false;
    for (int corner = 0; corner < 4; corner++) {
        Vec2 at = forecast->at;
        Vec2 cell = {floorf(at.x - 0.5F + (float)(corner & 1)),
                     floorf(at.y - 0.5F + (float)(corner >> 1))};
        if (!well_is_solid(forecast->grid, (int)cell.x, (int)cell.y)) continue;
        Vec2 out = {at.x - float_clamp(at.x, cell.x, cell.x + 1),
                    at.y - float_clamp(at.y, cell.y, cell.y + 1)};
        float depth = BALL_RADIUS - vec2_length(out);
        if (depth <= 0) continue;
        out = vec2_unit(out);
        forecast->at = vec2_move(at, out, depth);
        forecast->velocity =
            vec2_move(forecast->velocity, out, float_max(-vec2_dot(forecast->velocity, out), 0));
        grounded |= out.y < -WELL_GROUND_SLOPE;
    }
    return grounded;
}

static float meet_foes(Forecast *forecast) {
    float worth = 0;
    for (Foe *foe = forecast->foes; foe < forecast->foes + forecast->foe_count; foe++) {
        foe_move(foe, forecast->grid, forecast->at);
        Meeting meeting = foe_meet(foe, forecast->at, forecast->velocity, CLOSE_CALL);
        if (meeting == MEETING_STOMP) {
            well_rebound(&forecast->trigger, &forecast->velocity);
            forecast->shots = forecast->shots_max;
            foe->health = 0;
            worth += WORTH_STOMP;
        } else if (meeting == MEETING_HARM) {
            worth += WORTH_CLOSE_CALL;
            if (foe_meet(foe, forecast->at, forecast->velocity, 0) == MEETING_NONE) continue;
            foe->health = 0;
            worth += WORTH_HARM;
        }
    }
    return worth;
}

static float forecast_tick(Forecast *forecast, Input input) {
    float worth = 0;
    if (well_handle(&forecast->trigger, &forecast->velocity, input, forecast->shots > 0) ==
        ACTION_FIRE)
        worth += fire(forecast);
    if (fall(forecast)) {
        well_find_footing(&forecast->trigger);
        forecast->shots = forecast->shots_max;
        if (forecast->in_combo) worth += WORTH_COMBO_ENDED;
        forecast->in_combo = false;
    }
    return worth + meet_foes(forecast);
}

float well_plan_worth(const WellPlan *plan, const Stage *stage, const PathMap *route,
                      bool hunting) {
    const Well *well = stage->state;
    Forecast forecast = {&well->grid,           well_ball(stage),   ball_velocity(&stage->ball),
                         well->trigger,         stage->tally.shots, stage->tally.shots_max,
                         stage->tally.combo > 0};
    for (const Foe *foe = well->near; foe < well->near_end; foe++) {
        float below = foe->at.y - forecast.at.y;
        bool in_sight = foe->health > 0 && below > -FOE_SIGHT / 2 && below < FOE_SIGHT;
        if (in_sight && forecast.foe_count < MOST_FOES) forecast.foes[forecast.foe_count++] = *foe;
    }

    float worth = 0;
    float weight = 1;
    Tile last = stage->ball.mover.place.tile;
    for (int decision = 0; decision < DECISIONS; decision++) {
        Input input = well_plan_input(plan, decision, forecast.at, forecast.velocity);
        for (int tick = 0; tick < PILOT_HOLD_TICKS; tick++) {
            float gain = forecast_tick(&forecast, input);
            if (hunting || gain < 0) worth += weight * gain;
            weight *= PATIENCE;
        }
        Tile tile = {(int)forecast.at.x, (int)forecast.at.y, 0};
        const PathStep *from = paths_find(route, last);
        const PathStep *to = paths_find(route, tile);
        if (!from || !to) continue;
        worth += weight * (float)(from->distance - to->distance);
        if (hunting && from != to && grid_get(&well->grid, tile.x, tile.y) == TILE_GOLD)
            worth += WORTH_GOLD;
        last = tile;
    }
    return worth;
}

#include "things/guardians/intent_tactics.h"

#define LEAST_STRIDE 2.0F // Tiles, so that the ball does not slow for a spot that it only passes.

Vec2 way_round(const Stage *stage, Vec2 goal, Vec2 obstacle, float radius) {
    Vec2 ball = ball_spot(stage);
    Vec2 to_goal = vec2_sub(goal, ball);
    Vec2 inward = vec2_sub(obstacle, ball);
    float ahead = vec2_dot(inward, vec2_unit(to_goal));
    float aside = vec2_cross(vec2_unit(to_goal), inward);
    if (ahead <= 0 || ahead >= vec2_length(to_goal) || fabsf(aside) >= radius) return goal;
    // Along the tangent, on the side that the straight way already favours.
    float sine = float_min(radius / vec2_length(inward), 1);
    Vec2 turn = vec2(sqrtf(1 - sine * sine), aside > 0 ? -sine : sine);
    return vec2_move(ball, vec2_rotate(vec2_unit(inward), turn),
                     float_max(vec2_length(to_goal), LEAST_STRIDE));
}

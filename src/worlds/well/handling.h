// How the ball answers the tilt and the button in the Well.
#pragma once

#include "worlds/well/guns.h"

#define WELL_GRAVITY 34.0F     // Tiles a second squared.
#define WELL_TOP_FALL 10.0F    // This and the rest are tiles a second.
#define WELL_TOP_RUN 7.5F      // Across, at full tilt.
#define WELL_JUMP_SPEED 13.0F  // About two tiles high.
#define WELL_STOMP_SPEED 11.0F // Upward, off a foe.

#define WELL_GROUND_SLOPE 0.7F // The least that a surface faces upward, if it can be stood on.

// What the ball is in, or on. Zero is still air and dry stone.
typedef struct {
    bool wet;   // It sinks slowly.
    float flow; // Tiles a second at which it is carried to the right.
    bool icy;   // On the ground, it is slow to answer the tilt.
} Medium;

// What the button will do. Timers count down, and 0 is over.
typedef struct {
    bool held;
    bool jumped;            // The press that is held made a jump.
    int coyote_ticks;       // The ball can still jump, though it may have just left the ground.
    int input_buffer_ticks; // A press that could do nothing yet is remembered.
    int cooling_ticks;      // Until the next shot.
    float top_fall;         // If not 0, the last shot holds the fall to this while it cools.
} Trigger;

typedef enum { ACTION_NONE, ACTION_JUMP, ACTION_FIRE } Action;

// One tick of input, before gravity: changes `velocity`, and says what the button did. `gun` is
// NULL if it has nothing left to fire.
Action well_handle(Trigger *trigger, Vec2 *velocity, Input input, const Gun *gun, Medium medium);

// The ball is on the ground.
void well_find_footing(Trigger *trigger);

// The ball has stomped a foe.
void well_rebound(Trigger *trigger, Vec2 *velocity);

// The pilot's own idea of the ball: a point that follows the constants of sim/ball.h across a
// Field, slides along walls, and adds up the price of all that befalls it.
#pragma once

#include "pilot/field.h"

enum {
    MODEL_STRIDE_TICKS = 3,
    MODEL_STRIDES = 32, // How far it sees.
    MODEL_NOOKS = 512,
};

typedef struct {
    const FieldCell *cell;
    Vec2 offset; // From the cell's centre.
    Vec2 travel; // From where the real ball is.
    Vec2 velocity, tilt;
    int stride;
    uint64_t coins; // Those taken, by their cells' indices.
    bool arrived;
    float price; // In tiles still to go, summed over the strides.
} Model;

// What the ball could touch from within one cell, measured from its centre.
typedef struct {
    const FieldCell *cell;
    uint8_t walls; // A mask of side_bit.
    bool gold;
    int post_count;
    struct NookPost {
        Vec2 centre;
        float radius;
        float blow; // The price of touching it.
        bool solid;
    } posts[8]; // Spikes, bumpers, gates, and the corners of walls.
} CellColliders;

// What the model rolls through.
typedef struct {
    Field field;
    CellColliders nooks[MODEL_NOOKS]; // A cache, by the cell's index.
    Threat threats[MODEL_STRIDES][THREATS_MAX];
    int threat_counts[MODEL_STRIDES];
    float caution; // Scales the price of danger: 1, or less for a pilot that must get on.
} PlanningWorld;

// Call it whenever the field begins again or a tile changes.
void planning_forget_colliders(PlanningWorld *scene);

// Moves on by one stride under `model->tilt`.
void model_stride(Model *model, PlanningWorld *scene);

// The direction of the way, blended between cells.
Vec2 model_flow(const Model *model);

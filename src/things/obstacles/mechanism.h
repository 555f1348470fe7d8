// A moving obstacle as a drawing: a chain of links on joints, the pieces that they carry, and the
// pattern that a motor would give it. The physics, the picture and the autopilot all work from
// this, so none of them knows one kind of obstacle from another.
#pragma once

#include "base/vec.h"

enum {
    MECHANISM_MAX_LINKS = 3,
    MECHANISM_MAX_PIECES = 5,
    PIECE_FIXED = -1,
};

typedef enum {
    PIECE_RAIL,   // Lies flat: the ball rolls over it.
    PIECE_ROD,    // Passes overhead.
    PIECE_CHAIN,  // Likewise.
    PIECE_MOUNT,  // Solid, and stays where it is: a hub or a housing.
    PIECE_BLOCK,  // Solid.
    PIECE_SPIKES, // Solid, and hurts.
} PieceRole;

// A box or a circle.
typedef struct {
    uint8_t role;
    int8_t link; // The one that carries it, or PIECE_FIXED.
    bool round;  // Then its radius is half.x.
    Vec2 centre;
    Vec2 half;   // Along `angle`, and across.
    float angle; // Zero until it is posed.
} Piece;

static inline bool piece_is_solid(const Piece *piece) {
    return piece->role >= PIECE_MOUNT;
}

// From a point to a posed piece's edge. Negative inside it.
float piece_distance(const Piece *piece, Vec2 point);

typedef enum { GAIT_SPIN, GAIT_SWING, GAIT_STROKE } Gait; // A stroke rests at each end.

typedef struct {
    uint8_t kind;   // An index into OBSTACLE_KINDS.
    bool automated; // Driven by a motor; otherwise free, and moved by the tilt.
    Piece sweep;    // No piece ever leaves it. Measured from the room's corner, as is `anchor`.

    // The first joint. At position 0 its link points along `heading`.
    Vec2 anchor;
    float heading;
    bool on_rail;    // It slides along `heading`; otherwise it is a hinge.
    bool sheathed;   // What slides behind the anchor is inside a wall.
    float low, high; // The limits of its position. Both are 0 if it turns freely.

    uint8_t gait;
    bool reversed;
    uint16_t period, phase; // Ticks.

    // Each further link hangs by a free hinge from the end of the one before.
    int link_count;
    float link_length;

    // From the lowest to the topmost. Each is measured from its link's joint, x along the link.
    int piece_count;
    Piece pieces[MECHANISM_MAX_PIECES];
} Mechanism;

// An angle or a distance for each joint.
typedef struct {
    float joints[MECHANISM_MAX_LINKS];
} Stance;

// Where the first joint belongs `ahead` ticks after `tick`: on the motor's pattern, or at rest.
float mechanism_pattern(const Mechanism *mechanism, uint32_t tick, float ahead);

// Where a link's joint is, from the room's corner. Also gives the link's angle.
Vec2 mechanism_link(const Mechanism *mechanism, const Stance *stance, int link, float *angle);

// Writes the pieces as they stand, from the room's corner. Returns how many.
int mechanism_pose(const Mechanism *mechanism, const Stance *stance,
                   Piece pieces[MECHANISM_MAX_PIECES]);

// For the designs in gen/obstacles/. Every piece is centred on the line of its link.
void mechanism_add_box(Mechanism *mechanism, PieceRole role, int link, float from, float to,
                       float breadth);
void mechanism_add_circle(Mechanism *mechanism, PieceRole role, int link, float along,
                          float radius);

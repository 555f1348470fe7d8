// The part of Box2D that the game uses, in C. A Physics owns its bodies, and a body its shapes and
// joints. Units are tiles, seconds and radians. Results depend on the order in which things are
// created, so that order must be the same on every run.
#pragma once

#include "base/vec.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct Physics Physics;
typedef struct Body Body;
typedef struct Joint Joint;

// Whether two shapes that are touching should collide, given their tags.
typedef bool TouchFilter(void *context, uint32_t tag, uint32_t other_tag);

// It lives in the current arena. `filter` may be NULL.
Physics *physics_create(TouchFilter *filter, void *context);
void physics_destroy(Physics *physics);
void physics_step(Physics *physics, Vec2 gravity, float seconds);

// Makes `origin` the new (0, 0), moving everything to match.
void physics_shift_origin(Physics *physics, Vec2 origin);

// In every definition, zero is the default.
typedef struct {
    Vec2 position;
    float angle;
    float drag;      // The share of its speed that it loses each second.
    float spin_drag; // Likewise for its spin.
    bool fixed;      // It never moves.
    bool driven;     // It moves only as it is told, and nothing can stop it.
    bool upright;    // It never turns.
    bool weightless;
} BodyDef;

typedef struct {
    Vec2 position;
    float angle;
} Pose;

Body *body_create(Physics *physics, const BodyDef *def);
void body_destroy(Body *body);
Pose body_pose(const Body *body);
void body_set_pose(Body *body, Pose pose);
Vec2 body_velocity(const Body *body);
void body_set_velocity(Body *body, Vec2 velocity);

// One that is not present stands still and meets nothing.
void body_set_present(Body *body, bool present);
// Makes it that many times as heavy as its shapes are.
void body_scale_mass(Body *body, float factor);
// Sets it moving so as to reach `pose` in `seconds`.
void body_head_for(Body *body, Pose pose, float seconds);

typedef struct {
    float density;
    float bounce;   // The share of speed kept. Of two shapes that meet, the larger counts.
    bool deadens;   // Nothing bounces off it.
    uint16_t layer; // Two shapes collide if each `meets` the other's `layer`.
    uint16_t meets;
    int16_t group; // If not 0, it also collides with each shape of the same group.
    uint32_t tag;  // Comes back in a Touch.
} Material;

void body_add_circle(Body *body, const Material *material, Vec2 centre, float radius);
void body_add_box(Body *body, const Material *material, Vec2 centre, Vec2 half_size);

// An edge from points[1] to points[2], solid only from its left as seen on screen. The outer two
// points are where the wall leads on.
void body_add_edge(Body *body, const Material *material, const Vec2 points[4]);

typedef struct {
    uint32_t tag; // Of the other shape.
    Vec2 point;
    Vec2 normal;   // Toward the body that asked.
    Vec2 velocity; // Of the other shape, at the point.
} Touch;

// Writes at most `capacity` of the things that `body` touched in the last step. Returns how many.
int body_touches(Body *body, Touch *touches, int capacity);

typedef bool RayStopper(void *context, uint32_t tag);

// Finds the nearest shape on the line that meets some layer and that `stops` it.
bool physics_cast_ray(Physics *physics, Vec2 from, Vec2 to, RayStopper *stops, void *context,
                      Touch *touch);

typedef enum { JOINT_HINGE, JOINT_RAIL } JointKind;

// A joint's position is an angle or a distance, counted from how the bodies stood at its creation.
typedef struct {
    JointKind kind;
    Body *base; // To hold `body` to the ground, a fixed body near it: one far off costs precision.
    Body *body;
    Vec2 anchor;
    Vec2 axis;         // Of a rail.
    float low, high;   // The limits of its position, if they differ.
    float motor_force; // The most force or torque that joint_drive may use.
} JointDef;

Joint *joint_create(Physics *physics, const JointDef *def);
float joint_position(const Joint *joint);
void joint_drive(Joint *joint, float speed);

#ifdef __cplusplus
}
#endif

#include "things/obstacles/linkage.h"

#include "base/tick.h"
#include "base/trig.h"

// The ball's density is 1. It can shove a free obstacle, and barely jolts a driven one.
#define FREE_DENSITY 1.2F
#define DRIVEN_DENSITY 5.0F
#define CHAIN_DENSITY_GAIN 2.0F // Links much lighter than their load would stretch.
#define FREE_DRAG 1.6F          // The share of speed lost each second.
#define MOTOR_FORCE 1200.0F
#define CHAIN_STIFFNESS 12.0F // The torque that straightens a whirled chain.
#define CATCH_UP_RATE 12.0F   // The share of its joint error that a motor makes up each second.

static void add_pieces(Body *body, const Thing *owner, const Mechanism *mechanism, int link) {
    float density = mechanism->automated ? DRIVEN_DENSITY : FREE_DENSITY;
    for (const Piece *piece = mechanism->pieces; piece < mechanism->pieces + mechanism->piece_count;
         piece++) {
        if (piece->link != link || piece->role == PIECE_RAIL) continue;
        Material material =
            thing_material(owner, piece->role == PIECE_SPIKES ? TOUCH_HARM : TOUCH_WALL);
        material.density = piece->role == PIECE_CHAIN ? density * CHAIN_DENSITY_GAIN : density;
        if (!piece_is_solid(piece)) material.meets = 0;
        if (piece->round)
            body_add_circle(body, &material, piece->centre, piece->half.x);
        else
            body_add_box(body, &material, piece->centre, piece->half);
    }
}

static Pose link_pose(const Mechanism *mechanism, Vec2 corner, const Stance *stance, int link) {
    Pose pose;
    pose.position = vec2_add(corner, mechanism_link(mechanism, stance, link, &pose.angle));
    return pose;
}

static Body *create_link(Physics *physics, const Thing *owner, Vec2 corner,
                         const Mechanism *mechanism, int link) {
    Pose pose = link_pose(mechanism, corner, &(Stance){0}, link);
    Body *body = body_create(physics, &(BodyDef){.position = pose.position,
                                                 .angle = pose.angle,
                                                 .drag = mechanism->automated ? 0 : FREE_DRAG,
                                                 .spin_drag = mechanism->automated ? 0 : FREE_DRAG,
                                                 .fixed = link == PIECE_FIXED,
                                                 .weightless = mechanism->automated});
    add_pieces(body, owner, mechanism, link);
    return body;
}

void linkage_create(Linkage *linkage, const Space *space, const Thing *owner, Tile origin,
                    const Mechanism *mechanism, const Stance *joint_error, uint32_t tick) {
    Physics *physics = space->physics;
    Vec2 corner = space_position(space, (Place){origin});
    // Joints count from how they are made, so all is put together at position 0 and then posed.
    linkage->base = create_link(physics, owner, corner, mechanism, PIECE_FIXED);
    for (int i = 0; i < mechanism->link_count; i++) {
        linkage->links[i] = create_link(physics, owner, corner, mechanism, i);
        float force = i == 0 ? MOTOR_FORCE : CHAIN_STIFFNESS;
        linkage->joints[i] = joint_create(
            physics, &(JointDef){.kind = mechanism->on_rail ? JOINT_RAIL : JOINT_HINGE,
                                 .base = i == 0 ? linkage->base : linkage->links[i - 1],
                                 .body = linkage->links[i],
                                 .anchor = body_pose(linkage->links[i]).position,
                                 .axis = trig_direction(mechanism->heading),
                                 .low = i == 0 ? mechanism->low : 0,
                                 .high = i == 0 ? mechanism->high : 0,
                                 .motor_force = mechanism->automated ? force : 0});
    }
    Stance now = *joint_error;
    Stance next = *joint_error;
    now.joints[0] += mechanism_pattern(mechanism, tick, 0);
    next.joints[0] += mechanism_pattern(mechanism, tick, 1);
    for (int i = 0; i < mechanism->link_count; i++) {
        body_set_pose(linkage->links[i], link_pose(mechanism, corner, &now, i));
        body_head_for(linkage->links[i], link_pose(mechanism, corner, &next, i), TICK_SECONDS);
    }
}

void linkage_destroy(Linkage *linkage) {
    if (!linkage->base) return;
    for (int i = 0; i < MECHANISM_MAX_LINKS && linkage->links[i]; i++)
        body_destroy(linkage->links[i]);
    body_destroy(linkage->base);
    *linkage = (Linkage){0};
}

float linkage_difference(const Mechanism *mechanism, float a, float b) {
    return mechanism->on_rail ? a - b : trig_wrap(a - b);
}

Stance linkage_joint_error(const Linkage *linkage, const Mechanism *mechanism, uint32_t tick) {
    Stance joint_error = {0};
    for (int i = 0; i < mechanism->link_count; i++)
        joint_error.joints[i] =
            linkage_difference(mechanism, joint_position(linkage->joints[i]),
                               i == 0 ? mechanism_pattern(mechanism, tick, 0) : 0);
    return joint_error;
}

void linkage_drive(Linkage *linkage, const Mechanism *mechanism, const Stance *joint_error,
                   uint32_t tick) {
    float step = mechanism_pattern(mechanism, tick, 1) - mechanism_pattern(mechanism, tick, 0);
    for (int i = 0; i < mechanism->link_count; i++)
        joint_drive(linkage->joints[i],
                    (i == 0 ? step / TICK_SECONDS : 0) - CATCH_UP_RATE * joint_error->joints[i]);
}

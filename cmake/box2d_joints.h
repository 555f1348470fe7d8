// Included ahead of Box2D's b2_joint.cpp, whose factory names every kind of joint and so would
// link them all. The kinds that the game does not make become one that stops the program.
#pragma once

#include <box2d/box2d.h>
#include <stdlib.h>

struct UnusedJoint : b2PulleyJoint {
    explicit UnusedJoint(const void *) : b2PulleyJoint((abort(), nullptr)) {}
};

#define b2DistanceJoint UnusedJoint
#define b2FrictionJoint UnusedJoint
#define b2GearJoint UnusedJoint
#define b2MotorJoint UnusedJoint
#define b2MouseJoint UnusedJoint
#define b2PulleyJoint UnusedJoint
#define b2WeldJoint UnusedJoint
#define b2WheelJoint UnusedJoint

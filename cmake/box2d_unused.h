// Included ahead of Box2D's two factories, which name every kind of joint and of contact, and so
// would link them all. Asking for a kind listed here stops the program: to use one, remove its
// line.
#pragma once

#include <box2d/box2d.h>
#include <stdlib.h>

#include "dynamics/b2_chain_circle_contact.h"
#include "dynamics/b2_chain_polygon_contact.h"
#include "dynamics/b2_edge_polygon_contact.h"
#include "dynamics/b2_polygon_contact.h"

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

struct UnusedContact {
    static b2Contact *Create(b2Fixture *, int32, b2Fixture *, int32, b2BlockAllocator *) {
        abort();
    }
    static void Destroy(b2Contact *, b2BlockAllocator *) {}
};

// Whatever meets a box is round, and walls are edges.
#define b2ChainAndCircleContact UnusedContact
#define b2ChainAndPolygonContact UnusedContact
#define b2EdgeAndPolygonContact UnusedContact
#define b2PolygonContact UnusedContact

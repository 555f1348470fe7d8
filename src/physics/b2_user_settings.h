// The settings that Box2D asks for by this file's name. Its memory comes from the current arena.
#pragma once

#include <stdint.h>

#include "base/arena.h"

#define b2_lengthUnitsPerMeter 1.0f
#define b2_maxPolygonVertices 8

struct b2BodyUserData {
    struct Physics *physics = nullptr;
};
struct b2JointUserData {};
struct b2FixtureUserData {
    uint32_t tag = 0;
    bool deadens = false;
};

inline void *b2Alloc(int32_t size) {
    return arena_take(1, static_cast<size_t>(size));
}

inline void b2Free(void *memory) {
    arena_release(memory);
}

inline void b2Log(const char *, ...) {}

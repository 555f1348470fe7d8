// A round body that travels through a tile map: the ball, or something that hunts it.
//
// Each mover carries its own walls, traced from the few tiles around it and traced again whenever
// it enters another. So it meets only its own passage, on a flat map or a graph, and the physics
// holds a handful of edges however large the world is.
#pragma once

#include "map/patch.h"
#include "map/place.h"
#include "physics/physics.h"

// The physics, and the map that it is laid over.
typedef struct {
    Physics *physics;
    TileMap *map;
    Tile origin; // Its top-left corner is the physics' (0, 0).
} Space;

static inline Vec2 space_position(const Space *space, Place place) {
    return place_between((Place){space->origin}, place);
}

// Shifts the origin to `tile` if that is far from it, since floats are fine only near zero.
void space_centre_on(Space *space, Tile tile);

// Collision layers. The ball's walls and anything else that only the ball meets are LAYER_SOLID.
enum { LAYER_BALL = 1, LAYER_SOLID = 2, LAYER_FIRST_SPARE = 4 };

// The tags of shapes. A post's tag also tells its place in the mover's patch.
typedef enum { TOUCH_WALL, TOUCH_HARM, TOUCH_BUMPER } TouchKind;

typedef struct {
    float radius;
    float drag, bounce;
    bool weightless;
    uint16_t layer, walls_layer; // Each mover needs its own pair, or it meets another's walls.
} MoverDef;

typedef struct {
    MoverDef def;
    Body *body, *walls;
    Place place;
    Vec2 moved;   // In the last tick: drawing goes back along it to interpolate.
    float height; // Of its underside above the floor, in tiles. Below 0 it is falling out of sight.
    Patch patch;  // Around `place`.
} Mover;

void mover_create(Mover *mover, const Space *space, const MoverDef *def, Place place);
void mover_destroy(Mover *mover);

// Call after each physics step, to bring `place` and the walls up to date.
void mover_follow(Mover *mover, const Space *space);

// Call when a tile near the mover has changed.
void mover_refresh(Mover *mover, const Space *space);

// Sets it down at rest.
void mover_put(Mover *mover, const Space *space, Place place);

static inline TouchKind touch_kind(const Touch *touch) {
    return (TouchKind)(touch->tag & 0xFF);
}

// The tile of the post that was touched. Call before mover_follow.
Tile mover_touched_tile(const Mover *mover, const Touch *touch);

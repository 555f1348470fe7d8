// A body that travels through a tile map: the ball, a marble, a crate, a foe.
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
    // If not 0, the map is cut into squares of this size, and things cannot leave their own.
    int pen_tiles;
    Tile origin; // Its top-left corner is the physics' (0, 0).
} Space;

static inline Vec2 space_position(const Space *space, Place place) {
    return place_between((Place){space->origin}, place);
}

// Shifts the origin to `tile` if that is far from it, since floats are fine only near zero.
void space_centre_on(Space *space, Tile tile);

// Collision layers. Movers meet each other and fixtures; a mover's walls meet that mover alone.
enum { LAYER_MOVER = 1, LAYER_FIXTURE = 2 };

typedef enum { TOUCH_WALL, TOUCH_HARM, TOUCH_BUMPER, TOUCH_BEND } TouchKind;

// Whose a shape is. A thing's number is OWNER_THINGS plus its slot in the pool.
enum { OWNER_MAP, OWNER_BALL, OWNER_THINGS };

// A shape's tag tells its TouchKind, its owner and, for a post, its place among a mover's `near`.
enum { TAG_CELL_SHIFT = 4, TAG_OWNER_SHIFT = 8, TAG_FIELD = 0xF };

static inline uint32_t touch_tag(TouchKind kind, int owner) {
    return (uint32_t)kind | (uint32_t)owner << TAG_OWNER_SHIFT;
}

static inline int tag_owner(uint32_t tag) {
    return (int)(tag >> TAG_OWNER_SHIFT);
}

static inline TouchKind touch_kind(const Touch *touch) {
    return (TouchKind)(touch->tag & TAG_FIELD);
}

#define MOVER_TOP_SPEED 17.0F // Tiles a second.
#define MOVER_LARGEST_RADIUS (PATCH_MOST_REACH - 1.5F)

// Zero is the default.
typedef struct {
    float radius;     // Or half its width, if it is square.
    float density;    // The default is 1, as is the ball's.
    float drag;       // The share of its speed that it loses each second.
    float resistance; // Tiles a second squared: the least pull that moves it.
    float bounce;     // The share of its speed that it keeps off a wall.
    float keenness;   // The share by which the tilt moves it more than other things.
    float shelter;    // The share of water, wind and magnets that it does not feel.
    float slip;       // The least that any floor has for it.
    float skim_speed; // If not 0, from this speed it feels no holes.
    int float_ticks;  // For which it hangs over a gap before it falls.
    bool light;       // Sand does not slow it, and no floor gives way under it.
    bool spiked;      // Its brake bites on any floor.
    bool square;      // It never turns, and rides over holes.
    bool weightless;  // The tilt does not move it.
    bool flies;       // No floor acts on it.
    bool intangible;  // It meets only walls.
    bool harms;       // The ball, at a touch.
    bool bonded;      // What hurts it hurts the ball.
} MoverDef;

typedef struct Mover Mover;
struct Mover {
    MoverDef def;
    int owner;
    Body *body, *walls;
    Mover *next; // In its stage's list, which begins with the ball.

    Place place;
    Vec2 moved;    // In the last tick: drawing goes back along it to interpolate.
    Vec2 velocity; // As the last physics step began.
    float height;  // Of its underside above the floor, in tiles. At -1 it has fallen out of sight.
    float climb;   // Tiles a second upward, in a leap.
    bool falling;
    Place sink;       // The middle of what it is falling into.
    bool on_lip;      // Of a hole.
    int adrift_ticks; // For which it has hung over a gap.
    Vec2 reversed;    // A unit vector along which it feels the tilt backwards, or zero.

    // Things add to these before the physics, and they last for that tick.
    Vec2 push;    // Tiles a second squared.
    bool carried; // It is on something that moves at `floor_velocity`, and not on the floor.
    Vec2 floor_velocity;

    TileLayers near[3][3]; // [y][x], round `place`.
    Patch *patch;          // If not NULL, it is kept as the tiles round `place` too.
};

void mover_create(Mover *mover, const Space *space, const MoverDef *def, int owner, Place place);
// It keeps its place.
void mover_destroy(Mover *mover);

// Call after each physics step, to bring `place` and the walls up to date.
void mover_follow(Mover *mover, const Space *space);

// Call when a tile near the mover has changed.
void mover_refresh(Mover *mover, const Space *space);

// Sets it down on the floor, at rest.
void mover_put(Mover *mover, const Space *space, Place place);

// Sends it off along `direction` at no less than `speed`, keeping its motion across that.
void mover_throw(Mover *mover, Vec2 direction, float speed);

// The tile of the post that was touched. Call before mover_follow.
Tile mover_touched_tile(const Mover *mover, const Space *space, const Touch *touch);

// A tilt or gravity as the mover feels it. That is also the tilt which it feels as the one given.
static inline Vec2 mover_feels(const Mover *mover, Vec2 tilt) {
    return vec2_move(tilt, mover->reversed, -2 * vec2_dot(tilt, mover->reversed));
}

// Whether it rests its weight on what is under it.
static inline bool mover_is_grounded(const Mover *mover) {
    return mover->height == 0 && !mover->falling && !mover->def.flies;
}

static inline bool mover_is_skimming(const Mover *mover) {
    return mover->def.skim_speed > 0 && vec2_length(mover->velocity) >= mover->def.skim_speed;
}

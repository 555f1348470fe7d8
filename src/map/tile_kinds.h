// The table of all that stands still. A tile has a floor, and perhaps an item on it; each is a row
// of the table. The physics, the autopilot, levels and maps all work from the rows, so a new floor
// is a name here, a row in tile_kinds.c, and its look.
#pragma once

#include "map/side.h"

// Levels and links store these numbers: add only at the end.
typedef enum {
    TILE_FLOOR,
    TILE_WALL,
    TILE_BLOCK, // A wall that can be broken.
    TILE_SPIKE,
    TILE_BUMPER,
    TILE_GOLD,
    TILE_LANTERN,
    TILE_LANTERN_LIT,
    TILE_GATE_WELL,
    TILE_GATE_VAULT,
    TILE_GATE_CAVERN,
    TILE_GATE_CLEARED,
    TILE_KEY,
    TILE_EXIT,
    TILE_VOID, // Outside the tray.
    TILE_START,
    TILE_CHECKPOINT,
    TILE_CHECKPOINT_LIT,
    TILE_HOLE,
    TILE_PIT,
    TILE_BEND,     // An inside corner, rounded.
    TILE_ROUND,    // An outside corner, rounded.
    TILE_DIAGONAL, // Either, cut straight.
    TILE_CURRENT,
    TILE_SAND,
    TILE_SLOPE,
    TILE_BOWL,
    TILE_DOME,
    TILE_RAMP,
    TILE_BELT,
    TILE_BOOST,
    TILE_FILLED, // A pit with a crate in it.
    TILE_ICE,
    TILE_CRACKED,
    TILE_CRUMBLING,
    TILE_FALLEN,
    TILE_DARK,
    TILE_BLINKING,
    TILE_CHEST,
    TILE_CRAZED, // Ice, under lead.
    TILE_LAIR,   // The gate to a guardian.
    TILE_LAST_WELL,
    TILE_TRIAL,
    TILE_KIND_COUNT,
    TILE_NO_ITEM = TILE_FLOOR,
} TileKind;

typedef enum {
    COLLIDER_NONE,
    COLLIDER_SOLID,
    COLLIDER_POST,   // A circle within the tile: see post.h.
    COLLIDER_CORNER, // A wall in one corner of the tile: see corner.h.
} Collider;

typedef enum { GAP_NONE, GAP_HOLE, GAP_PIT } Gap;

// What a floor does to whatever rolls on it. Zero is plain stone. sim/surface.c acts on it.
typedef struct {
    float drag; // The share of speed lost each second, besides the body's own.
    float slip; // From 0 to 1: how much of its grip the floor lacks.
    float flow; // Tiles a second at which the floor itself moves along its direction.
    float push; // Tiles a second squared, along its direction.
    float sag;  // Tiles a second squared toward the middle of the patch of this floor, at its rim.
    float launch; // Seconds in the air for what rolls off its far side fast enough.
    Gap gap;
    int blink_ticks; // If not 0, it is a pit for part of each such period: see tile_presence.
} Surface;

typedef struct {
    const char *name; // As in a level's legend.
    // As in a level's rows and `plumb map`: one mark, or one for each direction from north on.
    const char *marks;
    int edition;  // That brought it, if it was not the first.
    bool item;    // It lies on a floor; otherwise it is one.
    bool derived; // Only play or a generator makes it: a level cannot name it.
    bool gate;    // One that has not been cleared.

    Collider collider;
    int bulge;  // Of a corner's face: 1 outward, 0 straight, -1 inward.
    bool harms; // At a touch.
    bool kicks;

    Surface surface;
    TileKind trodden; // If not 0, what it becomes under a weight.
    int ticks;        // If not 0, it becomes `then` this long after it appears.
    TileKind then;

    int cost; // How much farther the autopilot would roll to avoid it, in tenths of a tile.
} TileRow;

extern const TileRow TILE_KINDS[TILE_KIND_COUNT];

// All that is on one tile. Zero is bare floor.
typedef struct {
    uint8_t floor, item; // TileKinds.
    uint8_t direction;   // The floor's, as a Side.
    uint8_t unused;      // So that it is copied as one word.
} TileLayers;

// The item if there is one, or else the floor.
static inline TileKind layers_top(TileLayers layers) {
    return (TileKind)(layers.item ? layers.item : layers.floor);
}

static inline bool tile_is_solid(TileKind kind) {
    return TILE_KINDS[kind].collider == COLLIDER_SOLID;
}

// A post stands on the floor, and the ball bounces off it.
static inline bool tile_is_post(TileKind kind) {
    return TILE_KINDS[kind].collider == COLLIDER_POST;
}

static inline bool tile_is_corner(TileKind kind) {
    return TILE_KINDS[kind].collider == COLLIDER_CORNER;
}

static inline bool tile_is_gate(TileKind kind) {
    return TILE_KINDS[kind].gate;
}

// Whether it means something only in the Labyrinth.
static inline bool tile_is_landmark(TileKind kind) {
    return tile_is_gate(kind) || kind == TILE_GATE_CLEARED || kind == TILE_LANTERN ||
           kind == TILE_CHEST;
}

// Whether nothing stands in the way of a ball at its middle. There may be no floor.
static inline bool tile_is_open(TileKind kind) {
    return TILE_KINDS[kind].collider == COLLIDER_NONE || TILE_KINDS[kind].bulge < 0;
}

// A floor takes the place of all that was there. An item keeps the floor, unless that is a wall.
static inline TileLayers layers_put(TileLayers layers, TileKind kind) {
    if (!TILE_KINDS[kind].item) return (TileLayers){.floor = (uint8_t)kind};
    if (tile_is_solid(layers.floor)) layers.floor = TILE_FLOOR;
    layers.item = (uint8_t)kind;
    return layers;
}

static inline TileLayers layers_of(TileKind kind) {
    return layers_put((TileLayers){0}, kind);
}

// The sides that nothing can cross, as a mask of side_bit. A corner's wall lies along the side of
// its direction and the next one clockwise.
static inline int layers_closed_sides(TileLayers layers) {
    if (tile_is_corner(layers.floor))
        return sides_turn(side_bit(SIDE_NORTH) | side_bit(SIDE_EAST), layers.direction);
    return tile_is_solid(layers.floor) ? ALL_SIDES : 0;
}

// Whether a floor has a direction that must be given.
bool tile_is_directed(TileKind kind);

// The mark of its top layer.
char layers_mark(TileLayers layers);

// What a mark stands for in a level. False if it stands for nothing.
bool layers_marked(char mark, TileLayers *layers);

// TILE_KIND_COUNT if a level may not use that name.
TileKind tile_named(const char *name);

// How a blinking floor stands at `tick`: from 1 as it appears down to 0 as it goes, and then from
// 0 to -1 while it is gone. Its direction is its phase, in quarters. Any other floor gives 1.
float tile_presence(TileLayers layers, uint32_t tick);

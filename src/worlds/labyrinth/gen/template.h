// One room's template. template_json.h reads it, and survey.h works out the rest. A Template owns
// nothing, and may be copied.
#pragma once

#include "base/error.h"
#include "level/route.h"
#include "map/shape.h"
#include "sim/thing.h"
#include "worlds/labyrinth/gen/room.h"

enum {
    TEMPLATE_MAX_BYTES = 16384,
    TEMPLATE_NAME_SIZE = 48, // With its NUL.
    TEMPLATE_MAX_GOLD = 8,
    TEMPLATE_MAX_SPOTS = 8,
    TEMPLATE_MAX_THINGS = 24,
    TEMPLATE_USUAL_WEIGHT = 10,
    TEMPLATE_MAX_WEIGHT = 1000,
};

// Where a moving obstacle may stand: see worlds/labyrinth/gen/spot.h.
typedef struct {
    uint8_t x, y, width, height;
    uint8_t wall;  // The Side that is against a wall, or SIDE_COUNT.
    uint8_t kinds; // A bit for each of OBSTACLE_KINDS that suits it.
} Spot;

typedef enum {
    ROLE_CALM,
    ROLE_DEMANDING, // It needs timing, the brake or a steady line.
    ROLE_PUZZLE,    // It opens its way on or a chest, and stays solved.
    ROLE_COUNT
} Role;

// The opening is the rooms that lie this many steps from the origin, or fewer.
enum { RING_COUNT = 5, NO_OPENING = -1, LAST_OPENING = 4 };

struct Template {
    char name[TEMPLATE_NAME_SIZE];
    RoomTiles tiles; // Its spikes and bumpers are those that may appear, and its gold is apart.
    uint8_t doors;
    bool spawn_point;
    uint16_t weight;
    uint8_t edition;   // That which brought it.
    RoomCell landmark; // Where a lantern or a gate would stand.
    RoomCell refuge;   // Out of reach of every obstacle.
    int8_t gold_count; // Negative until the survey, if the file gave none.
    RoomCell gold[TEMPLATE_MAX_GOLD];
    bool chest;        // The first of its gold is one.
    int8_t spot_count; // Negative, too, if the file gave none.
    Spot spots[TEMPLATE_MAX_SPOTS];

    uint8_t ring;   // That it belongs to, or 0 for all.
    int8_t opening; // The only steps from the origin at which it is laid, or NO_OPENING.
    Role role;
    bool drawn;        // In `rows`, and not as a `layout` of numbers.
    bool certain;      // Its spikes and bumpers are not left to chance.
    uint8_t novelties; // How many of its floors and things no inner ring has.
    uint8_t ousted;    // A bit for each Shape that a player's own templates make instead.
    int thing_count;
    ThingDef things[TEMPLATE_MAX_THINGS];
    Route route;
    uint16_t solution; // The signal that solves its puzzle, or 0 if filling its pits does.
};

// One with no tiles but floor, and the usual value of all else.
static inline Template template_blank(void) {
    return (Template){.weight = TEMPLATE_USUAL_WEIGHT,
                      .edition = 1,
                      .opening = NO_OPENING,
                      .gold_count = -1,
                      .spot_count = -1};
}

// Puts a tile's row and column in front of the error. Returns false.
static inline bool blame_cell(Error *error, RoomCell cell) {
    return error_prefix(error, "row %d, column %d (counting from 0): ", cell.y, cell.x);
}

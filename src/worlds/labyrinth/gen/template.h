// One room's template, read from JSON and checked. docs/templates.md describes the format. A
// Template owns nothing, and may be copied.
#pragma once

#include "worlds/labyrinth/gen/room.h"

enum {
    TEMPLATE_MAX_BYTES = 16384,
    TEMPLATE_NAME_SIZE = 48, // With its NUL.
    TEMPLATE_MAX_GOLD = 8,
    TEMPLATE_MAX_SPOTS = 8,
    TEMPLATE_USUAL_WEIGHT = 10,
    TEMPLATE_MAX_WEIGHT = 1000,
};

// What a room's doors make, however it is turned.
typedef enum {
    SHAPE_DEAD_END,
    SHAPE_STRAIGHT,
    SHAPE_CORNER,
    SHAPE_T,
    SHAPE_CROSS,
    SHAPE_COUNT
} Shape;

static inline Shape shape_of(int doors) {
    int count = __builtin_popcount((unsigned)doors);
    if (count == 2) return sides_turn(doors, 2) == doors ? SHAPE_STRAIGHT : SHAPE_CORNER;
    return count < 2 ? SHAPE_DEAD_END : (Shape)count;
}

// Where a moving obstacle may stand: see worlds/labyrinth/gen/spot.h.
typedef struct {
    uint8_t x, y, width, height;
    uint8_t wall;  // The Side that is against a wall, or SIDE_COUNT.
    uint8_t kinds; // A bit for each of OBSTACLE_KINDS that suits it.
} Spot;

typedef struct {
    char name[TEMPLATE_NAME_SIZE];
    RoomTiles tiles; // Its spikes and bumpers are those that may appear.
    uint8_t doors;
    bool spawn_point;
    uint16_t weight;
    RoomCell landmark; // Where a lantern or a gate would stand.
    RoomCell refuge;   // Out of reach of every obstacle.
    int8_t gold_count; // Negative until the survey, if the file gave none.
    RoomCell gold[TEMPLATE_MAX_GOLD];
    int8_t spot_count; // Likewise.
    Spot spots[TEMPLATE_MAX_SPOTS];
} Template;

typedef enum {
    FAULT_NONE,
    FAULT_NAME,      // Empty, or too long.
    FAULT_TOO_LARGE, // More than TEMPLATE_MAX_BYTES.
    FAULT_ENCODING,  // It holds a NUL, as UTF-16 does.
    FAULT_SYNTAX,    // At `row` and `column` of the text, from 1.
    FAULT_TRAILING,  // Likewise: something follows the template.
    FAULT_NOT_OBJECT,
    FAULT_UNKNOWN_KEY,
    FAULT_REPEATED_KEY,
    FAULT_MISSING_KEY,
    FAULT_VALUE,      // `key` holds the wrong kind of thing, or its `item` does.
    FAULT_ROW_COUNT,  // There are `found` rows.
    FAULT_ROW_LENGTH, // `row` has `found` numbers, or -1 if it is not a list.
    FAULT_TILE,
    FAULT_SIDE_HOLE,  // The `side` is closed but for this tile.
    FAULT_SIDE_WALL,  // The `side` is open, so it needs a wall here.
    FAULT_SIDE_FLOOR, // ...or floor.
    FAULT_SIDE_JAMB,  // ...or anything but a wall.
    FAULT_NO_DOORS,
    FAULT_DOOR_CUT_OFF, // The door on `side` cannot be reached from that on side `found`.
    FAULT_NO_INSIDE,    // The doors lead nowhere.
    FAULT_GOLD_OFF_FLOOR,
    FAULT_GOLD_CUT_OFF,
    FAULT_GOLD_REPEATED,
    FAULT_SPOT_BLOCKED, // The spot `item`, or its lane, has a wall here.
    FAULT_SPOT_DOORWAY, // Its lane is in a doorway.
    FAULT_SPOT_MISFIT,  // The kind `found` cannot stand in it; or no kind can, if that is -1.
} Fault;

// Why a template was refused. Rows, columns and items count from 0, and are -1 if beside the point.
typedef struct {
    Fault fault;
    char key[32]; // Cut short if need be; empty if no key is at fault.
    int item, row, column;
    Side side;
    int found;
} TemplateError;

// Reads `size` bytes of JSON. If it returns false, `error` says why and `template` is of no use.
bool template_read(Template *template, const char *name, const char *json, size_t size,
                   TemplateError *error);

// A plain hall with these doors, which no change to templates/ can alter.
void template_stand_in(Template *template, int doors);

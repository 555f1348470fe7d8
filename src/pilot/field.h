// The way to one goal from each tile about it: how far there is to go, and in what direction.
//
// It is a Dijkstra map, smoothed so that the way runs at any angle, and it is filled only as far
// as the ball. Cells are joined by the map's own links, so a field keeps to its passage where
// tiles share coordinates. It owns its cells.
#pragma once

#include "map/paths.h"
#include "map/place.h"
#include "pilot/course.h"

typedef struct FieldCell FieldCell;
struct FieldCell {
    FieldCell *beside[SIDE_COUNT]; // NULL where the ball may not go.
    float to_go;                   // In tiles, tolls included.
    Vec2 flow;                     // A unit vector, or zero at the goal.
    bool shunned;                  // It is so dear that the way only leads out of it.
    bool settled;                  // Until it is, nothing else here is known.
};

typedef struct {
    PathMap paths;
    FieldCell *cells; // One for each of the paths' steps.
    Course course;
    int settled_to; // The greatest distance settled so far.
} Field;

void field_init(Field *field);
void field_free(Field *field);
void field_begin(Field *field, TileMap *map, const Course *course);

// Fills a bounded part of the field. Returns the cell of `tile`, or NULL if it is not reached yet.
const FieldCell *field_extend(Field *field, Tile tile);

static inline int field_index(const Field *field, const FieldCell *cell) {
    return (int)(cell - field->cells);
}

static inline Tile field_tile(const Field *field, const FieldCell *cell) {
    return field->paths.steps[field_index(field, cell)].tile;
}

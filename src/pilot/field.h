// The way to one goal from each tile about it: how far there is to go, in what direction, and how
// fast it can be taken.
//
// It is a Dijkstra map, smoothed so that the way runs at any angle, and it is filled only as far
// as the traveller. Cells are joined by the map's own links, so a field keeps to its passage where
// tiles share coordinates. It owns its cells.
#pragma once

#include "map/paths.h"
#include "sim/stage.h"

// How much farther the pilot would roll to avoid `tile`, in tenths of a tile, or PATH_BLOCKED.
typedef int Toll(void *context, Tile tile);

// What a world's tactics tell the navigator: where to go, and what the tiles do not show.
typedef struct {
    Tile goal;  // The route is worked out afresh when this changes.
    Toll *toll; // Optional, like the rest.
    void *context;
    // A loose thing to take there by the tilt, with the ball anchored. By default the ball goes.
    ThingHandle cargo;
    float most_tilt; // If not 0, it tilts no farther than this share.
} Course;

typedef struct FieldCell FieldCell;
struct FieldCell {
    FieldCell *beside[SIDE_COUNT]; // NULL where the ball may not go.
    float to_go;                   // In tiles, tolls included.
    Vec2 flow;                     // A unit vector, or zero at the goal.
    float pace;                    // The speed at which the bends ahead can be taken.
    float run_up;                  // The speed that a leap ahead needs, or 0.
    bool shunned;                  // It is so dear that the way only leads out of it.
    bool perilous;                 // The way on leads over a hole, or through a burning beam.
    bool inlet;                    // The way goes on from its middle, somewhere else.
    bool settled;                  // Until it is, nothing else here is known.
};

typedef struct {
    PathMap paths;
    FieldCell *cells; // One for each of the paths' steps.
    const Stage *stage;
    Course course;
    int narrows_toll; // For a tile between two gaps, in tenths of a tile.
    int settled_to;   // The greatest distance settled so far.
} Field;

void field_init(Field *field);
void field_free(Field *field);

void field_begin(Field *field, const Stage *stage, const Course *course);

// Fills a bounded part of the field, toward `tile` and a little beyond.
void field_extend(Field *field, Tile tile);

// A point of the field.
typedef struct {
    const FieldCell *cell; // NULL if the field does not reach there.
    Vec2 offset;           // From the cell's centre.
} FieldPoint;

// A mover can overhang a tile that has no cell. Then it goes by the nearest that has.
FieldPoint field_locate(const Field *field, Place place);

// The direction of the way, blended between cells.
Vec2 field_flow(FieldPoint point);

float field_to_go(FieldPoint point);

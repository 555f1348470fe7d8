#include "pilot/tolls.h"

// For each that is beside a tile.
enum { WALL_TOLL = 3, POST_TOLL = 9, GAP_TOLL = 7 };

enum { ANCHORED_BALL_TOLL = 50 }; // To what it hauls.

enum {
    LONGEST_LEAP = 5,    // Tiles.
    THING_REACH = 10,    // Tiles from a thing or its span, beyond which it has no say.
    STRONGEST_PUSH = 28, // Tiles a second squared, against which a full tilt can still climb.
};

static const TileRow *floor_at(TileMap *map, Tile tile) {
    return &TILE_KINDS[map_layers(map, tile).floor];
}

int tolls_leap(TileMap *map, Tile tile, Side heading) {
    for (int length = 1; length <= LONGEST_LEAP && floor_at(map, tile)->surface.gap; length++) {
        tile = map_step(map, tile, side_opposite(heading));
        TileLayers layers = map_layers(map, tile);
        if (TILE_KINDS[layers.floor].surface.launch > 0 && layers.direction == heading)
            return length;
    }
    return 0;
}

Side tolls_leap_heading(TileMap *map, Tile tile) {
    Side heading = 0;
    while (heading < SIDE_COUNT && !tolls_leap(map, tile, heading)) heading++;
    return heading;
}

bool tolls_is_exposed(TileMap *map, Tile tile) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Tile next = map_step(map, tile, side);
        if (floor_at(map, next)->surface.gap || TILE_KINDS[map_kind(map, next)].harms) return true;
    }
    return false;
}

static int neighbours_toll(const Field *field, TileMap *map, Tile tile) {
    int toll = 0;
    int gaps = 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Tile next = map_step(map, tile, side);
        TileLayers layers = map_layers(map, next);
        if (tile_is_solid(layers.floor)) toll += WALL_TOLL;
        if (tile_is_post(layers.item)) toll += POST_TOLL;
        if (TILE_KINDS[layers.floor].surface.gap) gaps |= side_bit(side);
        if (gaps & side_bit(side)) toll += GAP_TOLL;
        if (tile_is_gate(layers.item) && !tile_equal(next, field->course.goal))
            toll += TILE_KINDS[layers.item].cost;
    }
    bool narrows = gaps & sides_turn(gaps, 2) && !floor_at(map, tile)->surface.gap;
    return toll + (narrows ? field->narrows_toll : 0);
}

static bool has_say(const Thing *thing, const Course *course, Tile tile) {
    const ThingKind *kind = thing->kind;
    if (!kind->toll || (kind->tolls_ball_only && course->cargo.generation)) return false;
    return (float)(tiles_apart(tile, thing->def.at.tile) -
                   int_max(kind->toll_reach, THING_REACH)) <= vec2_length(thing->def.span);
}

bool tolls_far_end(const Field *field, Tile tile, Tile *far) {
    for (const Thing *thing = NULL; (thing = things_next(field->stage, thing));) {
        if (!thing->kind->joins || !thing_is_signalled(field->stage, thing, true)) continue;
        Tile ends[] = {thing->def.at.tile, thing_far_end(&thing->def).tile};
        *far = ends[tile_equal(tile, ends[0])];
        if (tile_equal(tile, ends[0]) || tile_equal(tile, ends[1])) return true;
    }
    return false;
}

// The way leads out of such a tile, and never across it.
static bool is_outlet(const Field *field, Tile tile) {
    Tile far;
    const PathStep *step =
        tolls_far_end(field, tile, &far) ? paths_find(&field->paths, tile) : NULL;
    return step && step->toward != SIDE_COUNT;
}

int tolls_cost(void *context, TileMap *map, Tile tile) {
    const Field *field = context;
    const Course *course = &field->course;
    TileLayers layers = map_layers(map, tile);
    if (tile_is_solid(layers.floor) || tile_is_post(layers.item)) return PATH_BLOCKED;
    int toll = course->toll ? course->toll(course->context, tile) : 0;
    if (toll == PATH_BLOCKED) return PATH_BLOCKED;

    int cost = TILE_KINDS[layers.item].cost;
    if (course->cargo.generation && tile_equal(tile, field->stage->ball.mover.place.tile))
        cost += ANCHORED_BALL_TOLL;
    if (tolls_leap_heading(map, tile) == SIDE_COUNT) cost += TILE_KINDS[layers.floor].cost;
    for (const Thing *thing = NULL; cost >= 0 && (thing = things_next(field->stage, thing));) {
        if (has_say(thing, course, tile)) cost = thing->kind->toll(thing, tile, cost);
    }
    if (cost < 0 || (floor_at(map, tile)->surface.gap && cost >= TILE_KINDS[TILE_PIT].cost))
        return PATH_BLOCKED;
    return STEP_COST + cost + toll + neighbours_toll(field, map, tile);
}

static bool opposes(TileMap *map, Tile tile, Side heading) {
    TileLayers layers = map_layers(map, tile);
    Side leap = tolls_leap_heading(map, tile);
    return (leap != SIDE_COUNT && leap != heading) ||
           (TILE_KINDS[layers.floor].surface.push > STRONGEST_PUSH &&
            layers.direction == side_opposite(heading));
}

bool tolls_allow(void *field, Tile tile, Tile next, Side side) {
    TileMap *map = ((const Field *)field)->paths.map;
    const Stage *stage = ((const Field *)field)->stage;
    for (const Thing *thing = NULL; (thing = things_next(stage, thing));)
        if (thing->kind->opposes && thing->kind->opposes(thing, next, side_opposite(side)))
            return false;
    return map_is_passable(map, tile, side) && !opposes(map, tile, side_opposite(side)) &&
           !opposes(map, next, side_opposite(side)) && !is_outlet(field, tile);
}

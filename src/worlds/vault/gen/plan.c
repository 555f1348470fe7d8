#include "worlds/vault/gen/plan.h"

#include "base/random.h"
#include "map/doors.h"
#include "map/paths.h"

enum {
    SIZE = VAULT_ROOM_AREAS,
    AREA_COUNT = SIZE * SIZE,
    OPENING_PERCENT = 38, // For each side that no neighbour has decided.
    SHORTEST_LOOP = 4,    // Steps of the lap that a short cut's two must stand for.
};

// Every room is carved as the top-left one, and then turned into its corner.
static const Tile START = {0, SIZE - 1};
static const Tile END = {SIZE - 1, 0};

typedef struct {
    DoorMap doors;
    Area areas[SIZE][SIZE];
    bool decided[SIZE][SIZE];
    Tile queue[AREA_COUNT];
    int queued;
    Random random;
    PathMap *paths;
    Tile route[AREA_COUNT];
    int route_length;
    bool mended;
} Carving;

static Area *area_at(Carving *carving, Tile at) {
    return &carving->areas[at.y][at.x];
}

static int travel_at(DoorMap *doors, int32_t x, int32_t y) {
    return ((Carving *)doors)->areas[y][x].travel;
}

static bool is_inside(Tile at) {
    return at.x >= 0 && at.y >= 0 && at.x < SIZE && at.y < SIZE;
}

// Opens both sides of an edge, so that travel always agrees.
static void open_side(Carving *carving, Tile at, Side side) {
    Tile next = tile_beside(at, side);
    if (area_at(carving, next)->travel == 0) carving->queue[carving->queued++] = next;
    area_at(carving, at)->travel |= side_bit(side);
    area_at(carving, next)->travel |= side_bit(side_opposite(side));
}

static void open_terminal(Carving *carving, Tile at, Side inward) {
    int sides = random_between(&carving->random, 1, 3);
    if (sides & 1) open_side(carving, at, inward);
    if (sides & 2) open_side(carving, at, side_turn(inward, 1));
    area_at(carving, at)->terminal = carving->decided[at.y][at.x] = true;
}

static void work_queue(Carving *carving) {
    for (int i = 0; i < carving->queued; i++) {
        Tile at = carving->queue[i];
        carving->decided[at.y][at.x] = true;
        for (Side side = 0; side < SIDE_COUNT; side++) {
            Tile next = tile_beside(at, side);
            if (is_inside(next) && !carving->decided[next.y][next.x] &&
                random_percent(&carving->random, OPENING_PERCENT))
                open_side(carving, at, side);
        }
    }
}

static void flood_from(Carving *carving, Tile source) {
    paths_begin(carving->paths, &carving->doors.map, source, NULL, NULL);
    paths_fill(carving->paths);
}

// Returns whether any area is joined to both the start and the end.
static bool record_joins(Carving *carving) {
    const PathMap *paths = carving->paths;
    flood_from(carving, START);
    for (const PathStep *step = paths->steps; step < paths->steps + paths->count; step++)
        area_at(carving, step->tile)->joined_to_start = true;
    flood_from(carving, END);
    for (const PathStep *step = paths->steps; step < paths->steps + paths->count; step++) {
        area_at(carving, step->tile)->joined_to_end = true;
        area_at(carving, step->tile)->onward = step->toward;
    }
    return area_at(carving, START)->joined_to_end;
}

static void add_travel(Carving *carving) {
    for (;;) {
        int draw = random_below(&carving->random, AREA_COUNT * SIDE_COUNT);
        Tile at = {draw % SIZE, draw / SIZE % SIZE};
        Side side = (Side)(draw / AREA_COUNT);
        int travel = area_at(carving, at)->travel;
        if (travel != 0 && !(travel & side_bit(side)) && is_inside(tile_beside(at, side))) {
            open_side(carving, at, side);
            return;
        }
    }
}

static void mark_route(Carving *carving) {
    Side heading = SIDE_NORTH;
    for (Tile at = START; is_inside(at); at = tile_beside(at, heading)) {
        Area *area = area_at(carving, at);
        area->on_route = true;
        area->inward = heading;
        carving->route[carving->route_length++] = at;
        heading = area->onward;
    }
}

static void carve_room(Carving *carving) {
    open_terminal(carving, START, SIDE_NORTH);
    open_terminal(carving, END, SIDE_SOUTH);
    work_queue(carving);
    for (; !record_joins(carving); carving->mended = true) add_travel(carving);

    area_at(carving, START)->travel |= side_bit(SIDE_SOUTH);
    area_at(carving, END)->travel |= side_bit(SIDE_EAST);
    area_at(carving, END)->onward = SIDE_EAST;
    mark_route(carving);
}

// Joins two steps of the route, if just one solid area lies straight between them.
static bool cut_across(Carving *carving, int from, int to) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Tile between = tile_beside(carving->route[from], side);
        if (!tile_equal(tile_beside(between, side), carving->route[to])) continue;
        Area *area = area_at(carving, between);
        if (area->travel != 0) return false;
        *area = (Area){.onward = side,
                       .inward = side,
                       .joined_to_start = true,
                       .joined_to_end = true,
                       .short_cut = true};
        open_side(carving, carving->route[from], side);
        open_side(carving, between, side);
        for (int i = from + 1; i < to; i++) area_at(carving, carving->route[i])->bypassed = true;
        return true;
    }
    return false;
}

// Across the longest loop that allows one.
static bool add_short_cut(Carving *carving) {
    for (int loop = carving->route_length - 1; loop >= SHORTEST_LOOP; loop--)
        for (int from = 0; from + loop < carving->route_length; from++)
            if (cut_across(carving, from, from + loop)) return true;
    return false;
}

// So that there is room to line up for a short cut, and to land after it.
static bool meets_short_cut(Carving *carving, Tile at) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Tile next = tile_beside(at, side);
        if (area_at(carving, at)->travel & side_bit(side) && is_inside(next) &&
            area_at(carving, next)->short_cut)
            return true;
    }
    return false;
}

static Tile turn_into_room(Tile at, int room) {
    for (int turn = 0; turn < room; turn++) at = (Tile){VAULT_AREAS - 1 - at.y, at.x};
    return at;
}

static void place_room(Carving *carving, VaultPlan *plan, int room, int tunnel_percent) {
    plan->mended_rooms += carving->mended;
    for (int i = 0; i < AREA_COUNT; i++) {
        Tile at = {i % SIZE, i / SIZE};
        Area area = *area_at(carving, at);
        plan->route_areas += area.on_route;
        plan->route_turns += area.on_route && area_turn(&area) != 0;
        bool through = area.travel != 0 && !area.terminal && !area_is_dead_end(&area) &&
                       !area.short_cut && !meets_short_cut(carving, at);
        area.tunnel = through && random_percent(&carving->random, tunnel_percent);
        area.travel = sides_turn(area.travel, room);
        area.onward = side_turn(area.onward, room);
        area.inward = side_turn(area.inward, room);
        at = turn_into_room(at, room);
        plan->areas[at.y][at.x] = area;
    }
}

void vault_plan(VaultPlan *plan, uint64_t seed, int tunnel_percent, bool short_cuts) {
    *plan = (VaultPlan){0};
    PathMap paths;
    paths_init(&paths, AREA_COUNT);
    for (int room = 0; room < VAULT_ROOMS; room++) {
        Carving carving;
        int draft = 0;
        do {
            carving = (Carving){.doors = door_map(travel_at),
                                .random = random_stream(seed, room, draft++, "travel"),
                                .paths = &paths};
            carve_room(&carving);
        } while (short_cuts && !add_short_cut(&carving));
        place_room(&carving, plan, room, tunnel_percent);
    }
    paths_free(&paths);
}

Tile vault_start_area(int room) {
    return turn_into_room(START, room);
}

Side vault_entry_heading(int room) {
    return side_turn(SIDE_NORTH, room);
}

#include "worlds/well/gen/side_rooms.h"

#include "base/random.h"
#include "worlds/well/gen/moves.h"

enum {
    SIDE_ROOMS_EDITION = 2,
    PORCH_WIDTH = 2,
    PORCH_AIR = 3, // Rows over it.
    // Of the shaft's rows, where each door may be.
    FIRST_DOOR_ROW = 6,
    DOOR_RANGE = 44,
    DOOR_SPACING = DOOR_RANGE + SIDE_ROOM_ROWS + 1,
    PRICE_PERCENT_PER_SHAFT = 12,
    PRICE_STEP = 5,
    HIGHEST_PRICE = 995,
};

// A ledge of stone, with clear air over it.
static bool is_porch(const Grid *grid, int way, int y) {
    for (int in = 0; in < PORCH_WIDTH; in++) {
        int x = way < 0 ? in : WELL_WIDTH - 1 - in;
        if (grid_get(grid, x, y + 1) != TILE_WALL) return false;
        for (int up = 0; up < PORCH_AIR; up++)
            if (well_is_solid(grid, x, y - up)) return false;
    }
    return true;
}

// Draws one of the porches from `first_row` on, and prefers a high one. False if there is none.
static bool place_door(SideRoom *room, const Grid *grid, Random *random, int first_row) {
    int total = 0;
    for (int down = 0; down < DOOR_RANGE; down++) {
        for (int way = -1; way <= 1; way += 2) {
            if (!is_porch(grid, way, first_row + down) ||
                !random_prefers(random, DOOR_RANGE - down, &total))
                continue;
            room->way = way;
            room->row = first_row + down;
        }
    }
    return total > 0;
}

// Each pair comes from one shuffle, so that three shafts offer all six.
static void stock_armoury(SideRoom *room, const ShaftPlan *plan) {
    enum { SHAFTS_PER_SHUFFLE = FOUND_GUNS / 2 };
    Random random = random_stream(plan->seed, 0, plan->index / SHAFTS_PER_SHUFFLE, "well guns");
    Gear guns[FOUND_GUNS] = {0};
    for (int i = 0; i < FOUND_GUNS; i++) {
        int other = random_below(&random, i + 1);
        guns[i] = guns[other];
        guns[other] = (Gear)(GEAR_BLUNDERBUSS + i);
    }
    int first = plan->index % SHAFTS_PER_SHUFFLE * 2;
    room->stalls[0].ware = guns[first];
    room->stalls[2].ware = guns[first + 1];
}

// A heart, and two other fittings.
static void stock_fittings(SideRoom *room, Random *random) {
    enum { OTHERS = GEAR_COUNT - GEAR_CASING };
    int one = random_below(random, OTHERS);
    int another = (one + random_between(random, 1, OTHERS - 1)) % OTHERS;
    room->stalls[0].ware = GEAR_HEART;
    room->stalls[1].ware = (Gear)(GEAR_CASING + one);
    room->stalls[2].ware = (Gear)(GEAR_CASING + another);
}

static void set_prices(SideRoom *room, int shaft) {
    for (Stall *stall = room->stalls; stall < room->stalls + SIDE_ROOM_WARES; stall++) {
        int price = gear_price(stall->ware) * (100 + PRICE_PERCENT_PER_SHAFT * shaft) / 100;
        stall->price = int_min(price - price % PRICE_STEP, HIGHEST_PRICE);
    }
}

static void furnish(SideRoom *room, const ShaftPlan *plan, Random *random) {
    for (int up = DOOR_ROWS; up < SIDE_ROOM_ROWS; up++) room->cells[up][0] = layers_of(TILE_WALL);
    if (room->kind == SIDE_ROOM_ARMOURY)
        stock_armoury(room, plan);
    else
        stock_fittings(room, random);
    if (room->kind == SIDE_ROOM_SHOP) set_prices(room, plan->index);
    for (int out = 1; out < SIDE_ROOM_DEPTH && room->kind == SIDE_ROOM_HOARD; out++)
        for (int up = 0; up < (out % 2 ? 3 : 1); up++) room->cells[up][out] = layers_of(TILE_GOLD);
}

void side_rooms_add(SideRoom rooms[SIDE_ROOMS], const Grid *grid, const ShaftPlan *plan) {
    Random random = random_stream(plan->seed, 0, plan->index, "well rooms");
    // The first shaft has a hoard, since the ball has little yet to spend.
    const SideRoomKind kinds[SIDE_ROOMS] = {SIDE_ROOM_ARMOURY,
                                            plan->index % 4 ? SIDE_ROOM_SHOP : SIDE_ROOM_HOARD};
    for (int i = 0; i < SIDE_ROOMS; i++) {
        rooms[i] = (SideRoom){0};
        int first_row = WELL_LANDING_ROWS + FIRST_DOOR_ROW + i * DOOR_SPACING;
        if (plan->edition < SIDE_ROOMS_EDITION || plan->lair ||
            !place_door(&rooms[i], grid, &random, first_row))
            continue;
        rooms[i].kind = kinds[i];
        rooms[i].row += plan->index * WELL_PITCH;
        furnish(&rooms[i], plan, &random);
    }
}

TileLayers *side_room_cell(SideRoom *room, Tile tile) {
    int out = room->way < 0 ? -1 - tile.x : tile.x - WELL_WIDTH;
    int up = room->row - tile.y;
    bool inside = out >= 0 && out < SIDE_ROOM_DEPTH && up >= 0 && up < SIDE_ROOM_ROWS;
    return room->kind && inside ? &room->cells[up][out] : NULL;
}

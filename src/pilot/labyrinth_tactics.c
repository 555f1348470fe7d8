#include "pilot/tactics.h"
#include "pilot/tour.h"
#include "sim/dash.h"
#include "sim/gates.h"
#include "sim/upgrades.h"

enum { HARD = 3, FAR_ROOMS = 1 << 24 };

typedef struct {
    Tour tour; // First, so that the dash can share `stop`.
    RoomAt gate;
    int gate_number; // 1 + how many had been cleared when it was chosen.
} Memory;

// The seed picks one of eight directions.
static Tile far_away(uint64_t seed) {
    Side side = (Side)(seed >> 8 & 3);
    Tile way = tile_beside((Tile){0}, side);
    if (seed >> 10 & 1) way = tile_beside(way, side_turn(side, 1));
    return room_corner((RoomAt){way.x * FAR_ROOMS, way.y * FAR_ROOMS});
}

// The arrow points to the nearest gate as the crow flies, which can change back and forth along a
// winding way. So it keeps to the one that it set out for.
static Tile choose_gate(Memory *memory, Labyrinth *labyrinth) {
    int number = labyrinth->progress->gates_cleared + 1;
    if (memory->gate_number != number) memory->gate = gates_nearest(labyrinth).room;
    memory->gate_number = number;
    const Mouth *mouth = underground_mouth(&labyrinth->underground, memory->gate);
    return mouth ? mouth->tile : room_corner(memory->gate);
}

static Tile choose_goal(Seat *seat) {
    Labyrinth *labyrinth = seat->stage->state;
    Maze *maze = &labyrinth->maze;
    const RoomAt origin = {0, 0};
    if (seat->errand == ERRAND_GATES) return choose_gate(seat->memory, labyrinth);
    if (seat->errand == ERRAND_ROUND_TRIP) {
        seat->turned_back |= chunk_difficulty(maze->seed, chunk_of(labyrinth->room)) == HARD;
        seat->errand_done |= seat->turned_back && room_equal(labyrinth->room, origin);
    }
    return seat->turned_back ? room_corner(origin) : far_away(maze->seed);
}

static Input explore(Seat *seat) {
    const Progress *progress = ((Labyrinth *)seat->stage->state)->progress;
    Input input = tour_steer(seat->memory, seat->navigator, seat->stage, choose_goal(seat));
    Offer offer = upgrades_offer(progress);
    if (offer.count > 0 && offer.affordable)
        input.command = (Command){COMMAND_UPGRADE, progress->gates_cleared % offer.count};
    return input;
}

static Input dash(Seat *seat) {
    return tour_steer(seat->memory, seat->navigator, seat->stage,
                      ((Dash *)seat->stage->state)->exit);
}

static void stop(void *tour) {
    tour_free(tour);
}

const Tactics LABYRINTH_TACTICS = {sizeof(Memory), explore, stop};
const Tactics DASH_TACTICS = {sizeof(Tour), dash, stop};

#include "pilot/tactics.h"
#include "worlds/labyrinth/dash.h"
#include "worlds/labyrinth/gates.h"
#include "worlds/labyrinth/tactics/tour.h"
#include "worlds/labyrinth/upgrades.h"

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

static const RoomAt ORIGIN = {0, 0};

static void follow_round_trip(PilotContext *context) {
    const Labyrinth *labyrinth = context->stage->state;
    if (context->goal != GOAL_ROUND_TRIP) return;
    context->turned_back |=
        chunk_difficulty(labyrinth->maze.seed, chunk_of(labyrinth->room)) == HARD;
    context->goal_reached |= context->turned_back && room_equal(labyrinth->room, ORIGIN);
}

static Tile choose_goal(PilotContext *context) {
    Labyrinth *labyrinth = context->stage->state;
    if (context->goal == GOAL_GATES) return choose_gate(context->memory, labyrinth);
    return context->turned_back ? room_corner(ORIGIN) : far_away(labyrinth->maze.seed);
}

static void explore(PilotContext *context) {
    const Progress *progress = ((Labyrinth *)context->stage->state)->progress;
    Offer offer = upgrades_offer(progress);
    if (offer.count > 0 && offer.affordable)
        context->command = (Command){COMMAND_UPGRADE, progress->gates_cleared % offer.count};
    tour_steer(context->memory, context, choose_goal(context));
}

static void dash(PilotContext *context) {
    tour_steer(context->memory, context, ((Dash *)context->stage->state)->exit);
}

static void stop(void *tour) {
    tour_free(tour);
}

const Tactics LABYRINTH_TACTICS = {sizeof(Memory), explore, stop, follow_round_trip};
const Tactics DASH_TACTICS = {sizeof(Tour), dash, stop};

#include "worlds/labyrinth/tactics/tactics.h"

#include "worlds/labyrinth/dash.h"
#include "worlds/labyrinth/gen/landmarks.h"
#include "worlds/labyrinth/labyrinth.h"
#include "worlds/labyrinth/offers.h"
#include "worlds/labyrinth/tactics/tour.h"

enum { HARD = 3, FAR_ROOMS = 1 << 24 };

// The seed picks one of eight directions.
static Tile far_away(uint64_t seed) {
    Side side = (Side)(seed >> 8 & 3);
    Tile way = tile_beside((Tile){0}, side);
    if (seed >> 10 & 1) way = tile_beside(way, side_turn(side, 1));
    return room_corner((RoomAt){way.x * FAR_ROOMS, way.y * FAR_ROOMS});
}

static const RoomAt ORIGIN = {0, 0};

static void follow_round_trip(PilotContext *context) {
    const Roaming *roaming = context->stage->state;
    if (context->goal != GOAL_ROUND_TRIP) return;
    context->turned_back |= chunk_difficulty(roaming->maze.seed, chunk_of(roaming->room)) == HARD;
    context->goal_reached |= context->turned_back && room_equal(roaming->room, ORIGIN);
}

static Tile choose_goal(PilotContext *context) {
    const Roaming *roaming = context->stage->state;
    bool hunted = ((const Labyrinth *)context->stage->state)->hunt.awake;
    if (context->goal == GOAL_GATES || hunted) return roaming->aim.goal;
    return context->turned_back ? room_corner(ORIGIN) : far_away(roaming->maze.seed);
}

static void explore(PilotContext *context) {
    const Progress *progress = ((Roaming *)context->stage->state)->progress;
    Offer offer = offers_next(progress);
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

const Tactics LABYRINTH_TACTICS = {sizeof(Tour), explore, stop, follow_round_trip};
const Tactics DASH_TACTICS = {sizeof(Tour), dash, stop};

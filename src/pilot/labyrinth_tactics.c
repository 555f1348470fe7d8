#include "gen/landmarks.h"
#include "pilot/tactics.h"
#include "pilot/tour.h"
#include "sim/dash.h"
#include "sim/upgrades.h"

enum { HARD = 3, FAR_ROOMS = 1 << 24 };

// The seed picks one of eight directions.
static Tile far_away(uint64_t seed) {
    Side side = (Side)(seed >> 8 & 3);
    Tile way = tile_beside((Tile){0}, side);
    if (seed >> 10 & 1) way = tile_beside(way, side_turn(side, 1));
    return room_corner((RoomAt){way.x * FAR_ROOMS, way.y * FAR_ROOMS});
}

static Tile choose_goal(Seat *seat) {
    Labyrinth *labyrinth = seat->stage->state;
    Maze *maze = &labyrinth->maze;
    const RoomAt origin = {0, 0};
    if (seat->errand == ERRAND_GATES) return seat->stage->aim.tile;
    if (seat->errand == ERRAND_ROUND_TRIP) {
        seat->turned_back |= chunk_difficulty(maze->seed, chunk_of(labyrinth->room)) == HARD;
        seat->errand_done |= seat->turned_back && room_equal(labyrinth->room, origin);
    }
    return seat->turned_back ? room_tile(origin, room_cell(ROOM_TILES / 2, ROOM_TILES / 2))
                             : far_away(maze->seed);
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

const Tactics LABYRINTH_TACTICS = {sizeof(Tour), explore, stop};
const Tactics DASH_TACTICS = {sizeof(Tour), dash, stop};

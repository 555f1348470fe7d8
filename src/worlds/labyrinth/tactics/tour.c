#include "worlds/labyrinth/tactics/tour.h"

#include "worlds/labyrinth/gen/contents.h"
#include "worlds/labyrinth/gen/orientation.h"
#include "worlds/labyrinth/gen/survey.h"
#include "worlds/labyrinth/roaming.h"

enum { BACKING_TILES = 3 };

static int toll(void *context, Tile tile) {
    const Tour *tour = context;
    RoomAt room = room_of(tile);
    for (int i = 0; i < TOUR_ROOMS; i++)
        if (room_equal(room, tour->rooms[i])) return 0;
    return PATH_BLOCKED;
}

static bool is_worth_a_visit(Stage *stage, Tile tile) {
    TileKind kind = map_kind(stage->space.map, tile);
    return kind == TILE_LANTERN ||
           (kind == TILE_LANTERN_LIT && stage->tally.hearts < stage->tally.hearts_max);
}

static bool is_unsolved(const Room *room) {
    return room->template->role == ROLE_PUZZLE && !room->solved;
}

static bool find_chest(Maze *maze, const Room *room, Tile *chest) {
    *chest = room_tile(room->at, orient_cell(room->template->gold[0], room->orientation));
    return map_kind(&maze->map, *chest) == TILE_CHEST;
}

// The far door of the next room, unless the goal, a lantern, a chest or a puzzle comes first.
static Tile choose_waypoint(Tour *tour, Maze *maze, Tile goal) {
    Tile waypoint = goal;
    for (int i = TOUR_HERE; i < TOUR_BEYOND; i++) {
        RoomAt room = tour->rooms[i];
        const Room *contents = maze_room(maze, room);
        Tile landmark = contents->safe;
        Tile chest;
        if (i > TOUR_HERE && is_unsolved(contents)) break;
        if (i == TOUR_HERE && find_chest(maze, contents, &chest)) return chest;
        if (is_worth_a_visit(tour->stage, landmark)) return landmark;
        Side door = itinerary_door(&tour->itinerary, room);
        if (door == SIDE_COUNT) {
            bool there = room_equal(room, room_of(goal)) &&
                         tile_is_open(map_kind(tour->stage->space.map, goal));
            return there ? goal : landmark;
        }
        room = tour->rooms[i + 1] = room_beside(room, door);
        waypoint = room_tile(room, side_cell(side_opposite(door), DOOR_FIRST + 1, 0));
    }
    return waypoint;
}

void tour_steer(Tour *tour, PilotContext *context, Tile goal) {
    Stage *stage = context->stage;
    Roaming *roaming = stage->state;
    RoomAt *rooms = tour->rooms;
    // Backing into the last room, to let something pass, is no reason for a new route.
    bool backed = !room_equal(roaming->room, rooms[TOUR_HERE]) &&
                  room_equal(roaming->room, rooms[TOUR_BEHIND]) &&
                  tiles_outside(rooms[TOUR_HERE], stage->ball.mover.place) < BACKING_TILES;
    if (!tour->stage || (!backed && !room_equal(roaming->room, rooms[TOUR_HERE]))) {
        rooms[TOUR_BEHIND] = rooms[TOUR_HERE];
        rooms[TOUR_HERE] = roaming->room;
        tour->errands = (Errands){0};
        const Room *room = maze_room(&roaming->maze, roaming->room);
        contents_route(room, &tour->route);
        if (room->solved) tour->route.count = 0;
    }
    tour->stage = stage;
    rooms[TOUR_NEXT] = rooms[TOUR_BEYOND] = rooms[TOUR_HERE];
    itinerary_update(&tour->itinerary, &roaming->maze, rooms[TOUR_HERE], room_of(goal));
    Course course = {choose_waypoint(tour, &roaming->maze, goal), toll, tour};
    // A puzzle's loose things wait for the ball, so it must not anchor just short of the door.
    if (backed && is_unsolved(maze_room(&roaming->maze, rooms[TOUR_HERE]))) {
        for (Side side = 0; side < SIDE_COUNT; side++)
            if (room_equal(room_beside(rooms[TOUR_HERE], side), roaming->room))
                course.goal = doorway(rooms[TOUR_HERE], side).tile;
        pilot_steer(context, &course);
        return;
    }
    errands_steer(&tour->errands, context, &tour->route, &course);
}

void tour_free(Tour *tour) {
    itinerary_free(&tour->itinerary);
}

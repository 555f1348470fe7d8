#include "worlds/labyrinth/tactics/tour.h"

#include "worlds/labyrinth/gen/survey.h"
#include "worlds/labyrinth/labyrinth.h"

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

// The far door of the next room, unless the goal or a lantern comes first.
static Tile choose_waypoint(Tour *tour, Maze *maze, Tile goal) {
    Tile waypoint = goal;
    for (int i = TOUR_HERE; i < TOUR_BEYOND; i++) {
        RoomAt room = tour->rooms[i];
        Tile landmark = maze_room(maze, room)->safe;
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
    Labyrinth *labyrinth = stage->state;
    RoomAt *rooms = tour->rooms;
    // Backing into the last room, to let something pass, is no reason for a new route.
    if (!tour->stage || !room_equal(labyrinth->room, rooms[TOUR_BEHIND])) {
        if (!room_equal(labyrinth->room, rooms[TOUR_HERE])) rooms[TOUR_BEHIND] = rooms[TOUR_HERE];
        rooms[TOUR_HERE] = labyrinth->room;
    }
    tour->stage = stage;
    itinerary_update(&tour->itinerary, &labyrinth->maze, rooms[TOUR_HERE], room_of(goal));
    Course course = {choose_waypoint(tour, &labyrinth->maze, goal), toll, tour};
    pilot_steer(context, &course);
}

void tour_free(Tour *tour) {
    itinerary_free(&tour->itinerary);
}

#include "worlds/labyrinth/aim.h"

#include "worlds/labyrinth/gen/survey.h"

void aim_at(Aim *aim, Stage *stage, Maze *maze, Tile goal) {
    RoomAt room = room_of(stage->ball.mover.place.tile);
    itinerary_update(&aim->itinerary, maze, room, room_of(goal));
    Side door = itinerary_door(&aim->itinerary, room);
    aim->goal = goal;
    stage->has_aim = true;
    stage->aim = door == SIDE_COUNT ? place_centre(goal)
                                    : doorway(room_beside(room, door), side_opposite(door));
}

void aim_free(Aim *aim) {
    itinerary_free(&aim->itinerary);
}

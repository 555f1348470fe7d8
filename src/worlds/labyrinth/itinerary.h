// The way through the Labyrinth from room to room, by their doors alone.
//
// The rooms of a chunk are joined inside it and every border has a door, so a search of at most
// four chunks always finds the next stretch, however far off the goal is. An Itinerary starts
// zeroed, and owns its tables.
#pragma once

#include "map/doors.h"
#include "map/paths.h"
#include "worlds/labyrinth/gen/maze.h"

typedef struct {
    DoorMap rooms;
    Maze *maze;
    PathMap paths;
    RoomAt goal, waypoint;
    ChunkAt from; // The search keeps between this and the waypoint's.
} Itinerary;

// Makes sure that it leads from `room` toward `goal`.
void itinerary_update(Itinerary *itinerary, Maze *maze, RoomAt room, RoomAt goal);

// The door to take from a room on the way, or SIDE_COUNT at the end of the stretch.
Side itinerary_door(const Itinerary *itinerary, RoomAt room);

void itinerary_free(Itinerary *itinerary);

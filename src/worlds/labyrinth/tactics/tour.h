// Takes the ball to any tile of the Labyrinth, however far: room by room along an Itinerary, with
// the navigator shown only the rooms at hand. It stops by the lanterns that it needs.
// A Tour starts zeroed, and owns its itinerary.
#pragma once

#include "pilot/tactics.h"
#include "worlds/labyrinth/tactics/itinerary.h"

enum { TOUR_BEHIND, TOUR_HERE, TOUR_NEXT, TOUR_BEYOND, TOUR_ROOMS };

typedef struct {
    Itinerary itinerary;
    Stage *stage;
    RoomAt rooms[TOUR_ROOMS]; // Those that the route may use.
} Tour;

// The stage's state must begin with a Labyrinth. A `goal` in a wall, such as a room's corner,
// stands for that room's lantern, gate or safe tile.
void tour_steer(Tour *tour, PilotContext *context, Tile goal);

void tour_free(Tour *tour);

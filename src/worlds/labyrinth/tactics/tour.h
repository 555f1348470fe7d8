// Takes the ball to any tile of the Labyrinth, however far: room by room along an Itinerary, with
// the navigator shown only the rooms at hand. It stops by the lanterns that it needs, and solves
// each puzzle that it comes to. A Tour starts zeroed, and owns its itinerary.
#pragma once

#include "pilot/errands.h"
#include "worlds/labyrinth/itinerary.h"

enum { TOUR_BEHIND, TOUR_HERE, TOUR_NEXT, TOUR_BEYOND, TOUR_ROOMS };

typedef struct {
    Itinerary itinerary;
    Stage *stage;
    RoomAt rooms[TOUR_ROOMS]; // Those that the route may use.
    Errands errands;          // In the room that it is in.
    Route route;              // Likewise.
} Tour;

// The stage's state must begin with a Roaming. A `goal` in a wall, such as a room's corner,
// stands for that room's lantern, gate or safe tile.
void tour_steer(Tour *tour, PilotContext *context, Tile goal);

void tour_free(Tour *tour);

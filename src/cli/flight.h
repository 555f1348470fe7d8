// A run played by the autopilot and watched for faults, for `plumb pilot`, the tests and the soak.
// A Flight owns its stage and its pilot.
#pragma once

#include "pilot/pilot.h"

enum { FLIGHT_STUCK_SECONDS = 40, FLIGHT_STUCK_TILES = 6 };

typedef enum {
    FLIGHT_GOING,
    FLIGHT_FINISHED,
    FLIGHT_LOST,
    FLIGHT_STUCK,     // For FLIGHT_STUCK_SECONDS it kept within FLIGHT_STUCK_TILES of one place.
    FLIGHT_OFF_FLOOR, // The ball is inside a wall, or its place or speed is not a number.
    FLIGHT_OVERDUE,   // It used up the time that flight_run gave it.
} FlightStatus;

typedef struct {
    Stage *stage; // The outermost one.
    Pilot *pilot;
    FlightStatus status;
    Input input;       // That of the last tick.
    int blows, deaths; // In whichever stage was active.
    Place anchor;      // Where the ball last got to, and when.
    uint32_t anchor_tick;
} Flight;

void flight_start(Flight *flight, const Rules *rules, const Setup *setup, Errand errand);
void flight_free(Flight *flight);

// Plays one tick. Returns whether the flight is still going.
bool flight_tick(Flight *flight);

// Plays until the flight ends or the stage is `seconds` old.
FlightStatus flight_run(Flight *flight, int seconds);

// How it stands and where the ball is, as one line in a buffer that the next call reuses.
const char *flight_describe(const Flight *flight);

// The largest numbers that a file may hold. The simulation trusts what it is given, so these leave
// it room to add and subtract them without overflow.
#pragma once

enum {
    LIMIT_ROOMS = 1 << 23,    // From the origin, along each axis.
    LIMIT_COUNT = 1000000000, // Of gold, rooms or ticks.
    LIMIT_STREAK = 1000000,
    LIMIT_SMALL = 100, // Of hearts or shields.
    LIMIT_CHARM = 9,   // Levels of one.
};

// Which template suits which room. Demanding rooms alternate with calm ones and puzzles, each ring
// favours its own rooms, and a ring shows its things one at a time before it mixes them. All of it
// follows from the seed and the room's place, so the order of exploring does not matter.
#pragma once

#include "worlds/labyrinth/gen/template.h"

// What a room asks of its template.
typedef struct {
    int doors;
    Role role;
    int ring;
    int opening; // Its steps from the origin, if it is to teach. Otherwise NO_OPENING.
    bool mixes;  // It lies deep enough in its ring for two of that ring's things at once.
    bool lantern, gate;
} Need;

// `difficulty` is as in a Maze.
Need pacing_need(uint64_t seed, int difficulty, RoomAt at, int doors, uint64_t lanterns,
                 RoomAt gate);

// By how much to multiply the weight of a template that has the doors. 0 if it will not do, or
// is of the opening.
int pacing_favour(const Need *need, const Template *template);

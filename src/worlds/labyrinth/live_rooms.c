#include "worlds/labyrinth/live_rooms.h"

#include "things/obstacles/obstacle.h"

_Static_assert(LIVE_SIZE *LIVE_SIZE *ROOM_MAX_THINGS <= THINGS_MAX, "the pool must hold them");

static int rooms_apart(RoomAt a, RoomAt b) {
    return tiles_apart(room_as_tile(a), room_as_tile(b));
}

static LiveRoom *slot_of(LiveRooms *live, RoomAt at) {
    return &live->rooms[floor_mod(at.y, LIVE_SIZE) * LIVE_SIZE + floor_mod(at.x, LIVE_SIZE)];
}

// Wakes its things, lets them sleep, or takes them away, as suits its distance from the ball.
static void suit_distance(LiveRoom *room, Stage *stage, RoomAt centre) {
    int apart = rooms_apart(room->at, centre);
    for (int i = 0; i < room->count; i++) {
        Thing *thing = thing_find(stage, room->things[i]);
        if (!thing) continue;
        thing_set_dormant(stage, thing, apart > 1);
        if (apart > LIVE_REACH) thing_remove(thing);
    }
    if (apart > LIVE_REACH) *room = (LiveRoom){0};
}

static void fill(LiveRoom *slot, Stage *stage, const Room *room) {
    *slot = (LiveRoom){.filled = true, .at = room->at};
    for (int i = 0; i < room->obstacle_count; i++)
        slot->things[slot->count++] =
            obstacle_spawn(stage, &room->obstacles[i], room_corner(room->at))->handle;
}

void live_rooms_follow(LiveRooms *live, Stage *stage, Maze *maze, RoomAt centre) {
    if (live->whole && room_equal(live->centre, centre)) return;
    // After one step, the new rooms are still out of sight and can be filled one a tick.
    bool jumped = !slot_of(live, centre)->filled || rooms_apart(live->centre, centre) > 1;
    live->centre = centre;
    for (LiveRoom *room = live->rooms; room < live->rooms + COUNT_OF(live->rooms); room++)
        if (room->filled) suit_distance(room, stage, centre);

    int allowed = jumped ? COUNT_OF(live->rooms) : !stage->rehearsal;
    live->whole = true;
    for (int i = 0; i < COUNT_OF(live->rooms); i++) {
        RoomAt at = {centre.x + i % LIVE_SIZE - LIVE_REACH, centre.y + i / LIVE_SIZE - LIVE_REACH};
        LiveRoom *slot = slot_of(live, at);
        if (slot->filled) continue;
        if (rooms_apart(at, centre) > 1 && allowed-- <= 0) {
            live->whole = false;
            continue;
        }
        fill(slot, stage, maze_room(maze, at));
        suit_distance(slot, stage, centre);
    }
    live->whole |= stage->rehearsal;
}

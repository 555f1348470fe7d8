#include "worlds/labyrinth/live_rooms.h"

#include "sim/things_tick.h"
#include "things/obstacles/obstacle.h"
#include "worlds/labyrinth/gen/contents.h"

enum { LIVE_AREA = LIVE_SIZE * LIVE_SIZE };
static_assert(ROOM_MAX_THINGS * LIVE_AREA <= THINGS_MAX, "the pool must hold them");
static_assert(TEMPLATE_MAX_THINGS * LIVE_AREA < SIGNAL_COUNT, "each needs a signal of its own");

enum { RESETTING_TILES = 3 }; // How far the ball must be from a puzzle that it has given up.

static int slot_number(RoomAt at) {
    return floor_mod(at.y, LIVE_SIZE) * LIVE_SIZE + floor_mod(at.x, LIVE_SIZE);
}

// The stage's number for one of a template's signals.
static uint16_t room_signal(RoomAt at, int signal) {
    return signal ? (uint16_t)(slot_number(at) * TEMPLATE_MAX_THINGS + signal) : 0;
}

static void hold_signal(LiveRoom *slot, Stage *stage, int signal) {
    signal_hold(stage, slot->held_signal, false);
    slot->held_signal = room_signal(slot->at, signal);
    signal_hold(stage, slot->held_signal, true);
}

// What the room's things have made, such as shot, goes with them.
static void empty(LiveRoom *slot, Stage *stage) {
    for (int i = 0; i < slot->count; i++) {
        Thing *thing = thing_find(stage, slot->things[i]);
        if (thing) thing_remove(thing);
    }
    for (Thing *thing = NULL; (thing = things_next(stage, thing));)
        if (thing->mover.body && room_equal(room_of(thing->mover.place.tile), slot->at))
            thing_remove(thing);
    things_sweep(stage, false);
    hold_signal(slot, stage, 0);
    *slot = (LiveRoom){0};
}

// Wakes its things or lets them sleep, as suits its distance from the ball.
static void suit_distance(LiveRoom *slot, Stage *stage, RoomAt centre) {
    int apart = rooms_apart(slot->at, centre);
    slot->disturbed |= apart == 0;
    for (int i = 0; i < slot->count; i++) {
        Thing *thing = thing_find(stage, slot->things[i]);
        if (!thing) continue;
        bool waits = slot->unsolved && !slot->disturbed && thing->kind->loose.radius > 0;
        thing_set_dormant(stage, thing, apart > 1 || waits);
    }
}

static void keep(LiveRoom *slot, const Thing *thing) {
    if (thing) slot->things[slot->count++] = thing->handle;
}

static void fill(LiveRoom *slot, Stage *stage, Maze *maze, RoomAt at) {
    const Room *room = maze_room(maze, at);
    const Template *template = room->template;
    if (template->thing_count > 0) maze_reset_room(maze, at);
    *slot = (LiveRoom){true, at, .unsolved = template->role == ROLE_PUZZLE && !room->solved};
    if (room->solved) hold_signal(slot, stage, template->solution);
    for (int i = 0; i < room->obstacle_count; i++)
        keep(slot, obstacle_spawn(stage, &room->obstacles[i], room_corner(at)));
    for (int i = 0; i < template->thing_count; i++) {
        ThingDef def;
        if (!contents_thing(room, i, &def)) continue;
        def.signal = room_signal(at, def.signal);
        keep(slot, thing_spawn(stage, &def));
    }
}

static bool is_solved(const Stage *stage, const Room *room) {
    const Template *template = room->template;
    if (template->solution) {
        for (const Thing *thing = NULL; (thing = things_next(stage, thing));)
            if (thing->kind->wiring == WIRING_LISTENS &&
                thing->def.signal == room_signal(room->at, template->solution))
                return thing_is_signalled(stage, thing, false) != thing->def.inverted;
        return false;
    }
    return contents_pits_are_filled(room);
}

static void reset(LiveRoom *slot, Stage *stage, Maze *maze, RoomAt centre) {
    RoomAt at = slot->at;
    empty(slot, stage);
    fill(slot, stage, maze, at);
    suit_distance(slot, stage, centre);
    for (int i = 0; i < slot->count; i++) {
        const Thing *thing = thing_find(stage, slot->things[i]);
        if (thing->kind->loose.radius > 0) thing_cue(stage, thing, CUE_RETURN, 0);
    }
}

static void watch_puzzle(LiveRoom *slot, Stage *stage, Maze *maze, RoomAt centre) {
    const Room *room = maze_room(maze, slot->at);
    if (is_solved(stage, room)) {
        slot->unsolved = false;
        hold_signal(slot, stage, room->template->solution);
        maze_solve_room(maze, slot->at);
        stage_announce(stage, EVENT_SOLVED, 0);
    } else if (tiles_outside(slot->at, stage->ball.mover.place) > RESETTING_TILES &&
               !stage->rehearsal) {
        reset(slot, stage, maze, centre);
    }
}

static void move_centre(LiveRooms *live, Stage *stage, Maze *maze, RoomAt centre) {
    // After one step, the new rooms are still out of sight and can be filled one a tick.
    bool jumped = !live->rooms[slot_number(centre)].filled || rooms_apart(live->centre, centre) > 1;
    live->centre = centre;
    for (LiveRoom *slot = live->rooms; slot < live->rooms + LIVE_AREA; slot++) {
        if (slot->filled && rooms_apart(slot->at, centre) > LIVE_REACH) empty(slot, stage);
        if (slot->filled) suit_distance(slot, stage, centre);
    }

    int allowed = jumped ? LIVE_AREA : !stage->rehearsal;
    live->whole = true;
    for (int i = 0; i < LIVE_AREA; i++) {
        RoomAt at = {centre.x + i % LIVE_SIZE - LIVE_REACH, centre.y + i / LIVE_SIZE - LIVE_REACH};
        LiveRoom *slot = &live->rooms[slot_number(at)];
        if (slot->filled) continue;
        if (rooms_apart(at, centre) > 1 && allowed-- <= 0) {
            live->whole = false;
            continue;
        }
        fill(slot, stage, maze, at);
        suit_distance(slot, stage, centre);
    }
    live->whole |= stage->rehearsal;
}

void live_rooms_renew(LiveRooms *live, Stage *stage, Maze *maze, RoomAt at) {
    LiveRoom *slot = &live->rooms[slot_number(at)];
    if (slot->filled && room_equal(slot->at, at)) reset(slot, stage, maze, live->centre);
}

void live_rooms_follow(LiveRooms *live, Stage *stage, Maze *maze, RoomAt centre) {
    if (!live->whole || !room_equal(live->centre, centre)) move_centre(live, stage, maze, centre);
    for (LiveRoom *slot = live->rooms; slot < live->rooms + LIVE_AREA; slot++)
        if (slot->unsolved && slot->disturbed) watch_puzzle(slot, stage, maze, centre);
}

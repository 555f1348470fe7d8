#include "worlds/labyrinth/roaming.h"

#include "base/hash.h"
#include "worlds/labyrinth/gen/survey.h"
#include "worlds/labyrinth/lanterns.h"
#include "worlds/labyrinth/outfit.h"

enum { RETURN_TICKS = 12 }; // After a fall, in which to level the phone.

void roaming_open(Stage *stage) {
    Roaming *roaming = stage->state;
    Setup *setup = &stage->setup;
    roaming->progress = setup->progress;
    if (!roaming->progress) {
        roaming->unsaved = (Progress){.seed = setup->seed, .layouts = layouts_create()};
        roaming->progress = &roaming->unsaved;
    }
    Progress *progress = roaming->progress;
    maze_init(&roaming->maze, progress->seed, setup->difficulty,
              templates_of_edition(setup->templates, setup->edition), progress->layouts);
    // An imported save may hold what play could not have made.
    outfit_limit(progress);
    if (!maze_has_lantern(&roaming->maze, progress->lantern)) progress->lantern = (RoomAt){0, 0};
    if (setup->progress) setup->loadout = progress->loadout;
}

// The saved place may be inside a wall by now, if the templates have changed.
static Place starting_place(Maze *maze, const Progress *progress) {
    if (!progress->begun) return lanterns_home(maze, progress);
    Tile safe = maze_safe_tile(maze, progress->ball.tile);
    return tile_equal(safe, progress->ball.tile) ? progress->ball : place_centre(safe);
}

void roaming_begin(Stage *stage, TileMap *map) {
    Roaming *roaming = stage->state;
    roaming->entry = starting_place(&roaming->maze, roaming->progress);
    roaming->room = room_of(roaming->entry.tile);
    stage_begin(stage, map, roaming->entry);
    stage->space.pen_tiles = ROOM_TILES;
    live_rooms_follow(&roaming->live, stage, &roaming->maze, roaming->room);
}

void roaming_stop(Stage *stage) {
    Roaming *roaming = stage->state;
    aim_free(&roaming->aim);
    if (roaming->progress == &roaming->unsaved) progress_free(&roaming->unsaved);
}

static Place entry_into(RoomAt room, RoomAt from, const Stage *stage) {
    for (Side side = 0; side < SIDE_COUNT && !events_have(&stage->events, EVENT_ARRIVE); side++)
        if (room_equal(room_beside(room, side), from)) return doorway(room, side);
    return stage->ball.mover.place;
}

bool roaming_follow(Stage *stage) {
    Roaming *roaming = stage->state;
    RoomAt room = room_of(stage->ball.mover.place.tile);
    bool crossed = !room_equal(room, roaming->room);
    if (crossed) {
        roaming->entry = entry_into(room, roaming->room, stage);
        stage->ball.tether_spent = false;
    }
    roaming->room = room;
    // Collapsing waits for a tick that has no new rooms to build.
    if (!crossed && !stage->rehearsal) maze_prepare(&roaming->maze, room);
    live_rooms_follow(&roaming->live, stage, &roaming->maze, room);
    return crossed;
}

Place roaming_resting_place(Stage *stage) {
    Roaming *roaming = stage->state;
    bool calm = maze_room(&roaming->maze, roaming->room)->template->role == ROLE_CALM;
    return calm ? stage->ball.mover.place : roaming->entry;
}

Place roaming_after_fall(Stage *stage) {
    stage->ball.held_ticks = RETURN_TICKS;
    return ((Roaming *)stage->state)->entry;
}

uint64_t roaming_hash(const Stage *stage, uint64_t hash) {
    const Progress *progress = ((const Roaming *)stage->state)->progress;
    return hash_point(hash, progress->banked, progress->dropped);
}

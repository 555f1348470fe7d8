#include "worlds/labyrinth/itinerary.h"

enum { MOST_ROOMS = 4 * CHUNK_AREA };

// Asking the maze would furnish the room, which only a chunk that is not yet collapsed needs.
static int doors_at(DoorMap *rooms, int32_t x, int32_t y) {
    Maze *maze = ((Itinerary *)rooms)->maze;
    RoomAt room = {x, y};
    const Chunk *chunk = maze_find_chunk(maze, chunk_of(room));
    return chunk ? chunk->rooms[room_index(room)].doors : maze_room(maze, room)->doors;
}

static int room_cost(void *context, TileMap *map, Tile room) {
    const Itinerary *itinerary = context;
    ChunkAt at = chunk_of((RoomAt){room.x, room.y});
    ChunkAt from = itinerary->from;
    ChunkAt to = chunk_of(itinerary->waypoint);
    bool between = (at.x == from.x || at.x == to.x) && (at.y == from.y || at.y == to.y);
    return between && map_kind(map, room) == TILE_FLOOR ? 1 : PATH_BLOCKED;
}

// The nearest to `room` that is within a chunk of `chunk`, along one axis.
static int within_reach(int room, int chunk) {
    return int_clamp(room, (chunk - 1) * CHUNK_ROOMS, (chunk + 2) * CHUNK_ROOMS - 1);
}

void itinerary_update(Itinerary *itinerary, Maze *maze, RoomAt room, RoomAt goal) {
    PathMap *paths = &itinerary->paths;
    ChunkAt here = chunk_of(room);
    if (!itinerary->maze) {
        *itinerary = (Itinerary){.rooms = door_map(doors_at), .maze = maze};
        paths_init(paths, MOST_ROOMS);
    } else if (room_equal(goal, itinerary->goal)) {
        bool stretch_done = !room_equal(itinerary->waypoint, goal) &&
                            chunk_equal(here, chunk_of(itinerary->waypoint));
        if (!stretch_done && paths_reach(paths, room_as_tile(room))) return;
    }
    itinerary->goal = goal;
    itinerary->from = here;
    itinerary->waypoint = (RoomAt){within_reach(goal.x, here.x), within_reach(goal.y, here.y)};
    paths_begin(paths, &itinerary->rooms.map, room_as_tile(itinerary->waypoint), room_cost,
                itinerary);
    paths_reach(paths, room_as_tile(room));
}

Side itinerary_door(const Itinerary *itinerary, RoomAt room) {
    const PathStep *step = paths_find(&itinerary->paths, room_as_tile(room));
    return step ? (Side)step->toward : SIDE_COUNT;
}

void itinerary_free(Itinerary *itinerary) {
    paths_free(&itinerary->paths);
}

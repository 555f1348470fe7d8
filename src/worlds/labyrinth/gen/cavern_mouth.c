#include "worlds/labyrinth/gen/cavern_mouth.h"

#include "map/paths.h"
#include "map/post.h"
#include "worlds/labyrinth/gen/survey.h"

enum {
    SEARCHED_TILES = 1000,           // About ten rooms.
    FARTHEST_TILES = 3 * ROOM_TILES, // Across and down. At a mouth, its gate must count as near.
    APRON_TILES = 2,                 // Before a mouth, where no obstacle may reach.
};

static bool is_swept(Maze *maze, Tile tile) {
    const Room *room = maze_room(maze, room_of(tile));
    Vec2 centre = room_offset(room->at, place_centre(tile));
    for (int i = 0; i < room->obstacle_count; i++)
        if (piece_distance(&room->obstacles[i].sweep, centre) < BALL_RADIUS) return true;
    return false;
}

// The wall must run on past both jambs, or a ball beside the mouth would meet two maps at once.
bool cavern_mouth_fits(Maze *maze, Mouth mouth) {
    Tile middle = mouth_front(&mouth, 0);
    if (maze_room(maze, room_of(mouth_front(&mouth, 1)))->template->role != ROLE_CALM) return false;
    for (int right = -2; right <= 2; right++) {
        if (map_kind(&maze->map, tile_toward(middle, mouth.out, 0, right)) != TILE_WALL)
            return false;
        if (int_abs(right) < 2 &&
            !survey_is_firm(map_layers(&maze->map, tile_toward(middle, mouth.out, 1, right))))
            return false;
        for (int ahead = 1; ahead <= APRON_TILES; ahead++)
            if (is_swept(maze, tile_toward(middle, mouth.out, ahead, right))) return false;
    }
    Tile landing = mouth_front(&mouth, APRON_TILES);
    return tile_equal(maze_safe_tile(maze, landing), landing);
}

bool cavern_mouth_find(Maze *maze, Tile near, Mouth *mouth) {
    PathMap paths;
    paths_init(&paths, SEARCHED_TILES);
    paths_begin(&paths, &maze->map, near, NULL, NULL);
    bool found = false;
    for (const PathStep *step; !found && (step = paths_advance(&paths));) {
        if (int_abs(step->tile.x - near.x) + int_abs(step->tile.y - near.y) >= FARTHEST_TILES)
            continue;
        for (Side out = 0; out < SIDE_COUNT && !found; out++) {
            *mouth = (Mouth){tile_toward(step->tile, out, -1, 0), out};
            found = cavern_mouth_fits(maze, *mouth);
        }
    }
    paths_free(&paths);
    return found;
}

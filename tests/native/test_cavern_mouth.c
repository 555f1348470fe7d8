// Where in the Labyrinth a cavern's mouth may open.
#include <string.h>

#include "base/trig.h"
#include "check.h"
#include "gen/cavern_mouth.h"
#include "map/place.h"
#include "map/post.h"
#include "rooms.h"

static bool is_stamped_from(Maze *maze, RoomAt room, const Template *template) {
    int name = layouts_find(maze->layouts, chunk_of(room))->rooms[room_index(room)].name;
    return strcmp(layouts_name(maze->layouts, name), template->name) == 0;
}

// Its surroundings differ with the seed. The gate's own room often has the wall that is needed.
static void a_gate_in_any_template_has_a_mouth_nearby(void) {
    const TemplateSet *templates = templates_built_in();
    for (int i = 0; i < templates->count; i++) {
        int tried = 0;
        for (int seed = 0; tried < check_cases(2, 100); seed++) {
            Maze *maze = rooms_open_maze(seed, 1 + seed % 3, NULL);
            for (int index = 0; index < CHUNK_AREA; index++) {
                const Room *room = maze_room(maze, chunk_room((ChunkAt){i, 3}, index));
                if (!is_stamped_from(maze, room->at, &templates->all[i])) continue;
                Tile gate = room->safe;
                Mouth mouth;
                CHECK_THAT(cavern_mouth_find(maze, gate, &mouth), "%s, seed %d",
                           templates->all[i].name, seed);
                CHECK(int_abs(mouth.tile.x - gate.x) + int_abs(mouth.tile.y - gate.y) <
                      3 * ROOM_TILES);
                tried++;
            }
            rooms_close_maze(maze);
        }
    }
}

// Whether a ball that waits on `tile` could be touched, with the first joint anywhere in its range.
static bool is_in_harms_way(Maze *maze, Tile tile) {
    enum { POSES = 32 };
    const Room *room = maze_room(maze, room_of(tile));
    Vec2 ball = room_offset(room->at, place_centre(tile));
    for (int i = 0; i < room->obstacle_count * (POSES + 1); i++) {
        const Mechanism *mechanism = &room->obstacles[i / (POSES + 1)];
        float share = (float)(i % (POSES + 1)) / POSES;
        float position = mechanism->gait == GAIT_SPIN
                             ? share * TAU
                             : float_lerp(mechanism->low, mechanism->high, share);
        Piece pieces[MECHANISM_MAX_PIECES];
        for (int k = mechanism_pose(mechanism, &(Stance){{position}}, pieces) - 1; k >= 0; k--)
            if (piece_is_solid(&pieces[k]) && piece_distance(&pieces[k], ball) < BALL_RADIUS)
                return true;
    }
    return false;
}

static void no_obstacle_can_block_a_mouth_or_strike_a_ball_coming_out(void) {
    int beside_obstacles = 0;
    for (int seed = 0; seed < check_cases(4, 300); seed++) {
        Maze *maze = rooms_open_maze(seed, 3, NULL);
        for (int index = 0; index < CHUNK_AREA; index++) {
            Tile near = maze_room(maze, chunk_room((ChunkAt){4, 4}, index))->safe;
            Mouth mouth;
            CHECK(cavern_mouth_find(maze, near, &mouth));
            for (int i = 0; i < 6; i++) {
                Tile tile = tile_toward(mouth.tile, mouth.out, 1 + i / 3, i % 3 - 1);
                CHECK_THAT(!is_in_harms_way(maze, tile), "seed %d, tile %d,%d", seed, tile.x,
                           tile.y);
            }
            beside_obstacles +=
                maze_room(maze, room_of(mouth_front(&mouth, 1)))->obstacle_count > 0;
        }
        rooms_close_maze(maze);
    }
    CHECK(beside_obstacles > 0);
}

int main(void) {
    a_gate_in_any_template_has_a_mouth_nearby();
    no_obstacle_can_block_a_mouth_or_strike_a_ball_coming_out();
}

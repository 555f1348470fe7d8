// Where in the Labyrinth a cavern's mouth may open.
#include "base/trig.h"
#include "check.h"
#include "map/post.h"
#include "rooms.h"
#include "worlds/labyrinth/gen/cavern_mouth.h"
#include "worlds/labyrinth/gen/landmarks.h"

static void nearly_every_gate_has_a_mouth_within_three_rooms(void) {
    enum { ACROSS = 20 }; // Chunks.
    int gates = 0;
    int mouthless = 0;
    for (int seed = 0; seed < check_cases(1, 100); seed++) {
        Maze *maze = rooms_open_maze(seed, 0, NULL);
        for (int i = 0; i < ACROSS * ACROSS; i++, gates++) {
            ChunkAt chunk = {i % ACROSS - ACROSS / 2, i / ACROSS - ACROSS / 2};
            Tile gate = maze_room(maze, chunk_gate(seed, chunk).room)->safe;
            Mouth mouth;
            if (cavern_mouth_find(maze, gate, &mouth))
                CHECK(int_abs(mouth.tile.x - gate.x) + int_abs(mouth.tile.y - gate.y) <=
                      3 * ROOM_TILES);
            else
                mouthless++;
        }
        rooms_close_maze(maze);
    }
    CHECK_THAT(mouthless <= gates / 400, "%d of %d gates have no wall for a mouth", mouthless,
               gates);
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
            if (!cavern_mouth_find(maze, near, &mouth)) continue;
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
    nearly_every_gate_has_a_mouth_within_three_rooms();
    no_obstacle_can_block_a_mouth_or_strike_a_ball_coming_out();
}

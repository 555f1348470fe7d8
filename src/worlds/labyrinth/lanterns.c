#include "worlds/labyrinth/lanterns.h"

#include "worlds/labyrinth/gold.h"

Place lanterns_home(Maze *maze, const Progress *progress) {
    return place_centre(maze_room(maze, progress->lantern)->safe);
}

void lanterns_heal(Stage *stage) {
    stage_heal(stage, stage->tally.hearts_max);
    stage->tally.shields = stage->setup.loadout.level[CHARM_SHIELD];
    stage->ball.ember_spent = false;
}

void lanterns_rest(Stage *stage, Maze *maze, Progress *progress, Tile lantern) {
    progress->lantern = room_of(lantern);
    bool unlit = map_kind(stage->space.map, lantern) == TILE_LANTERN;
    if (unlit) {
        maze_light_lantern(maze, progress->lantern);
        stage_announce_at(stage, EVENT_LANTERN, lantern, 0);
    }
    int32_t gold = gold_bank(progress);
    if (gold > 0) stage_announce_at(stage, EVENT_BANK, lantern, gold);
    if (unlit || !loadout_has_handicap(&progress->loadout, HANDICAP_COLD)) lanterns_heal(stage);
}

bool lanterns_are_near(const Stage *stage, const Progress *progress) {
    return !stage->inner && stage->ball.held_ticks == 0 &&
           room_equal(room_of(stage->ball.mover.place.tile), progress->lantern);
}

bool lanterns_travel(Stage *stage, Maze *maze, Progress *progress, RoomAt to) {
    const Chunk *chunk = maze_find_chunk(maze, chunk_of(to));
    if (!lanterns_are_near(stage, progress) || !chunk || !(chunk->lit & room_bit(to))) return false;
    progress->lantern = to;
    stage_put_ball(stage, lanterns_home(maze, progress));
    return true;
}

RoomAt lanterns_nearest(Maze *maze, RoomAt room) {
    RoomAt nearest = {0, 0};
    for (int reach = CHUNK_ROOMS; reach >= 0; reach--)
        for (int dx = -reach; dx <= reach; dx++)
            for (int side = -1; side <= 1; side += 2) {
                RoomAt at = {room.x + dx, room.y + side * (reach - int_abs(dx))};
                if (maze_has_lantern(maze, at)) nearest = at;
            }
    return nearest;
}

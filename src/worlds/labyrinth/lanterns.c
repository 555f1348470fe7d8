#include "worlds/labyrinth/lanterns.h"

#include "worlds/labyrinth/gold.h"

Place lanterns_home(Maze *maze, const Progress *progress) {
    return place_centre(maze_room(maze, progress->lantern)->safe);
}

void lanterns_heal(Stage *stage) {
    stage_heal(stage, stage->tally.hearts_max);
    stage->tally.shields = stage->setup.perks.level[PERK_SHIELD];
}

void lanterns_rest(Stage *stage, Maze *maze, Progress *progress, Tile lantern) {
    progress->lantern = room_of(lantern);
    if (map_kind(stage->space.map, lantern) == TILE_LANTERN) {
        maze_light_lantern(maze, progress->lantern);
        stage_announce_at(stage, EVENT_LANTERN, lantern, 0);
    }
    int32_t gold = gold_bank(progress);
    if (gold > 0) stage_announce_at(stage, EVENT_BANK, lantern, gold);
    lanterns_heal(stage);
}

bool lanterns_can_travel(const Stage *stage, const Progress *progress) {
    return !stage->inner && stage->ball.held_ticks == 0 &&
           room_equal(room_of(stage->ball.mover.place.tile), progress->lantern);
}

void lanterns_travel(Stage *stage, Maze *maze, Progress *progress, RoomAt to) {
    const Chunk *chunk = maze_find_chunk(maze, chunk_of(to));
    if (!lanterns_can_travel(stage, progress) || !chunk || !(chunk->lit & room_bit(to))) return;
    progress->lantern = to;
    stage_put_ball(stage, lanterns_home(maze, progress));
}

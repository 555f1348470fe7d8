#include "sim/labyrinth.h"

static void start(Stage *stage) {
    Labyrinth *labyrinth = stage->state;
    const Setup *setup = &stage->setup;
    labyrinth->progress = setup->progress;
    if (!labyrinth->progress) {
        labyrinth->unsaved = (Progress){.seed = setup->seed, .layouts = layouts_create()};
        labyrinth->progress = &labyrinth->unsaved;
    }
    Progress *progress = labyrinth->progress;
    Maze *maze = &labyrinth->maze;
    maze_init(maze, progress->seed, setup->difficulty, setup->templates, progress->layouts);
    if (!progress->begun) progress->ball = place_centre(maze_room(maze, progress->lantern)->safe);
    progress->begun = true;
    Tile safe = maze_safe_tile(maze, progress->ball.tile);
    if (!tile_equal(safe, progress->ball.tile)) progress->ball = place_centre(safe);
    labyrinth->room = room_of(progress->ball.tile);
    stage_begin(stage, &maze->map, progress->ball);
}

static void stop(Stage *stage) {
    Labyrinth *labyrinth = stage->state;
    if (labyrinth->progress == &labyrinth->unsaved) progress_free(&labyrinth->unsaved);
}

static void settle(Stage *stage, Input input) {
    (void)input;
    Labyrinth *labyrinth = stage->state;
    if (stage->outcome == OUTCOME_LOST) {
        stage->outcome = OUTCOME_PLAYING;
        stage->tally.hearts = stage->tally.hearts_max;
        const Room *home = maze_room(&labyrinth->maze, labyrinth->progress->lantern);
        stage_put_ball(stage, place_centre(home->safe));
    }
    Place ball = labyrinth->progress->ball = stage->ball.mover.place;
    labyrinth->room = room_of(ball.tile);
    maze_prepare(&labyrinth->maze, labyrinth->room);
}

const Rules LABYRINTH_RULES = {
    .state_size = sizeof(Labyrinth), .start = start, .stop = stop, .settle = settle};

// For tests of the Labyrinth's generator: templates written as pictures, and mazes to look into.
#pragma once

#include "worlds/labyrinth/gen/maze.h"
#include "worlds/labyrinth/gen/template_json.h"

// Twelve rows of twelve marks, as `plumb map` prints them: # . ^ o
typedef const char *const Picture[ROOM_TILES];

// A hall with doors north and south.
extern Picture HALL;

// The JSON of a template with that layout. `more` follows the layout, as `, "weight": 2` might.
// It is good until the next call.
const char *rooms_json(Picture picture, const char *more);

// The same for a template that is drawn in `rows`, with any marks.
const char *rooms_drawn_json(Picture picture, const char *more);

// Each must be accepted.
Template rooms_read(const char *name, const char *json);
Template rooms_template(const char *name, Picture picture, const char *more);

// It must be refused, with a message that holds `words`.
void rooms_check_refused(const char *json, const char *words);

// A maze with a store of its own. With no `templates` it has the built-in ones.
Maze *rooms_open_maze(uint64_t seed, int difficulty, const TemplateSet *templates);
void rooms_close_maze(Maze *maze);

int rooms_count_tiles(const Room *room, TileKind kind);

// Steps through doors from the room `from` to each room of `area`, row by row, or -1.
void rooms_count_steps(Maze *maze, Bounds area, RoomAt from, int *steps);

// Adds to `layouts` a chunk of bare halls in which one room is `template`, unturned, and returns
// that room. It holds no lantern or gate. The template must be among those of the maze.
RoomAt rooms_lay_template(LayoutStore *layouts, ChunkAt chunk, const Template *template);

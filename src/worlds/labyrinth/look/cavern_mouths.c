#include "worlds/labyrinth/look/cavern_mouths.h"

#include "view/terrain.h"
#include "worlds/caverns/look_cells.h"
#include "worlds/caverns/look_mouths.h"
#include "worlds/labyrinth/labyrinth.h"

bool cavern_may_show(const Stage *labyrinth) {
    const Underground *underground = &((const Labyrinth *)labyrinth->state)->passage.underground;
    return underground->cavern &&
           tiles_apart(labyrinth->ball.mover.place.tile, underground->cavern->def.entrance.tile) <
               2 * ROOM_TILES;
}

void cavern_cells_from_above(const Stage *labyrinth, Tile first, int count, Cell *cells) {
    const Underground *underground = &((const Labyrinth *)labyrinth->state)->passage.underground;
    terrain_flat_cells(labyrinth, first, count, cells);
    if (!underground->stage) return;

    // Until the ball is close, only the mouth itself differs from the maze.
    Tile mouth = underground->cavern->def.entrance.tile;
    Place ball = labyrinth->ball.mover.place;
    int from = 0;
    if (int_abs(ball.tile.x - mouth.x) + int_abs(ball.tile.y - mouth.y) >= SIGHT_REACH) {
        int aside = 1 - int_abs(first.y - mouth.y);
        from = int_max(mouth.x - aside - first.x, 0);
        count = int_min(mouth.x + aside + 1 - first.x, count);
    }
    if (from < count)
        cavern_cells(underground->stage->state, ball, (Tile){first.x + from, first.y}, count - from,
                     cells + from);
}

void cavern_paint_from_above(DrawContext *scene) {
    const Underground *underground = &((const Labyrinth *)scene->stage->state)->passage.underground;
    if (underground->stage && !scene->stage->inner)
        cavern_paint_mouths(scene, &underground->cavern->graph);
}

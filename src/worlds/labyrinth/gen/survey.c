#include "worlds/labyrinth/gen/survey.h"

#include <string.h>

#include "map/grid.h"
#include "map/paths.h"
#include "worlds/labyrinth/gen/spot.h"

enum {
    LAST = ROOM_TILES - 1,
    AMPLE_CLEARANCE = 2, // Tiles from a landmark to the nearest wall.
    TRAIL_COINS = 4,
    // Each outweighs the next, and the last outweighs any distance from the centre.
    CLEARANCE_SCORE = 1000,
    CROWDED_SCORE = 500,
};

RoomCell side_cell(Side side, int along, int depth) {
    int across = side == SIDE_EAST || side == SIDE_SOUTH ? LAST - depth : depth;
    return side_dx(side) ? room_cell(across, along) : room_cell(along, across);
}

static Side first_door(int doors) {
    return (Side)__builtin_ctz((unsigned)doors);
}

static void count_steps(const RoomTiles tiles, RoomCell from, RoomSteps steps) {
    Grid grid;
    PathMap paths;
    grid_init(&grid, ROOM_TILES, ROOM_TILES, TILE_WALL);
    for (int y = 0; y < ROOM_TILES; y++)
        for (int x = 0; x < ROOM_TILES; x++) grid_set(&grid, x, y, tiles[y][x]);
    paths_init(&paths, ROOM_TILES * ROOM_TILES);
    paths_begin(&paths, &grid.map, (Tile){from.x, from.y, 0}, NULL, NULL);
    memset(steps, -1, sizeof(RoomSteps));
    for (const PathStep *step; (step = paths_advance(&paths));)
        steps[step->tile.y][step->tile.x] = (int16_t)step->distance;
    paths_free(&paths);
    grid_free(&grid);
}

void survey_steps(const RoomTiles tiles, int doors, RoomSteps steps) {
    count_steps(tiles, side_cell(first_door(doors), DOOR_FIRST + 1, 0), steps);
}

bool fault_at(TemplateError *error, Fault fault, RoomCell cell) {
    error->fault = fault;
    error->row = (int)cell.y;
    error->column = (int)cell.x;
    return false;
}

static Fault open_side_fault(int along, TileKind kind) {
    if (along < DOOR_FIRST - 1 || along > DOOR_LAST + 1)
        return kind == TILE_WALL ? FAULT_NONE : FAULT_SIDE_WALL;
    if (along < DOOR_FIRST || along > DOOR_LAST)
        return kind == TILE_WALL ? FAULT_SIDE_JAMB : FAULT_NONE;
    return kind == TILE_FLOOR ? FAULT_NONE : FAULT_SIDE_FLOOR;
}

// A side that is neither closed nor open is blamed as whichever it is nearer to being.
static bool read_side(Template *template, Side side, TemplateError *error) {
    struct {
        int count;
        Fault fault;
        RoomCell cell;
    } flaws[2] = {0}; // As a closed side, and as an open one. Each ends up with its first.
    for (int along = LAST; along >= 0; along--) {
        RoomCell cell = side_cell(side, along, 0);
        TileKind kind = template->tiles[cell.y][cell.x];
        const Fault faults[2] = {kind == TILE_WALL ? FAULT_NONE : FAULT_SIDE_HOLE,
                                 open_side_fault(along, kind)};
        for (int open = 0; open < 2; open++) {
            if (!faults[open]) continue;
            flaws[open].count++;
            flaws[open].fault = faults[open];
            flaws[open].cell = cell;
        }
    }
    int open = flaws[1].count <= flaws[0].count;
    template->doors |= open << side;
    error->side = side;
    return flaws[open].count == 0 || fault_at(error, flaws[open].fault, flaws[open].cell);
}

static bool infer_doors(Template *template, TemplateError *error) {
    for (Side side = 0; side < SIDE_COUNT; side++)
        if (!read_side(template, side, error)) return false;
    if (!template->doors) error->fault = FAULT_NO_DOORS;
    return template->doors != 0;
}

static bool check_doors_joined(const Template *template, RoomSteps steps, TemplateError *error) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        RoomCell door = side_cell(side, DOOR_FIRST, 0);
        if (!(template->doors & side_bit(side)) || steps[door.y][door.x] >= 0) continue;
        error->side = side;
        error->found = (int)first_door(template->doors);
        return fault_at(error, FAULT_DOOR_CUT_OFF, door);
    }
    return true;
}

static bool check_gold(const Template *template, RoomSteps steps, TemplateError *error) {
    for (int i = 0; i < template->gold_count; i++) {
        RoomCell coin = template->gold[i];
        Fault fault = steps[coin.y][coin.x] < 0 ? FAULT_GOLD_CUT_OFF : FAULT_NONE;
        if (template->tiles[coin.y][coin.x] != TILE_FLOOR) fault = FAULT_GOLD_OFF_FLOOR;
        for (int j = 0; j < i; j++)
            if (memcmp(&template->gold[j], &coin, sizeof coin) == 0) fault = FAULT_GOLD_REPEATED;
        if (fault) return fault_at(error, fault, coin);
    }
    return true;
}

// How well a tile would do for a lantern, a gate or a ball at rest: first by the room round it,
// then by having no spike beside it, then by being central. It is above zero, unless it plainly
// cannot be more than `to_beat`.
static int comfort(const Template *template, int x, int y, int to_beat) {
    int reach = int_min(int_min(int_min(x, y), LAST - int_max(x, y)), AMPLE_CLEARANCE);
    int off_centre = (2 * x - LAST) * (2 * x - LAST) + (2 * y - LAST) * (2 * y - LAST);
    if (CLEARANCE_SCORE * (1 + reach) - off_centre <= to_beat) return 0;
    int clearance = reach;
    bool crowded = false;
    for (int dy = -reach; dy <= reach; dy++) {
        for (int dx = -reach; dx <= reach; dx++) {
            TileKind kind = template->tiles[y + dy][x + dx];
            int away = int_max(int_abs(dx), int_abs(dy));
            if (kind == TILE_WALL) clearance = int_min(clearance, away - 1);
            if (kind == TILE_SPIKE && away == 1) crowded = true;
        }
    }
    return CLEARANCE_SCORE * (1 + clearance) - CROWDED_SCORE * crowded - off_centre;
}

// A room with a landmark has no obstacles, so only the refuge need keep out of the spots. No spot
// takes in a doorway, so there is always a refuge.
static bool find_safe_tiles(Template *template, RoomSteps steps, TemplateError *error) {
    int best_landmark = 0;
    int best_refuge = 0;
    for (int y = 0; y < ROOM_TILES; y++) {
        for (int x = 0; x < ROOM_TILES; x++) {
            if (steps[y][x] < 0) continue;
            int score = comfort(template, x, y, int_min(best_landmark, best_refuge));
            if (score > best_landmark && int_min(x, y) > 0 && int_max(x, y) < LAST) {
                best_landmark = score;
                template->landmark = room_cell(x, y);
            }
            for (int i = 0; i < template->spot_count; i++)
                if (spot_holds(&template->spots[i], x, y)) score = 0;
            if (score > best_refuge) {
                best_refuge = score;
                template->refuge = room_cell(x, y);
            }
        }
    }
    if (best_landmark == 0) error->fault = FAULT_NO_INSIDE;
    return best_landmark > 0;
}

// A dead end gets a hoard round its landmark. Any other room gets a trail from its first door to
// there, which shows the way in.
static void derive_gold(Template *template, RoomSteps from_door) {
    RoomSteps steps;
    count_steps(template->tiles, template->landmark, steps);
    bool hoard = shape_of(template->doors) == SHAPE_DEAD_END;
    int whole_way = from_door[template->landmark.y][template->landmark.x];
    template->gold_count = 0;
    for (int away = 1; away <= (hoard ? TEMPLATE_MAX_GOLD : TRAIL_COINS); away++) {
        int limit = hoard ? TEMPLATE_MAX_GOLD : away;
        for (int y = 1; y < LAST; y++)
            for (int x = 1; x < LAST; x++)
                if (steps[y][x] == away && template->gold_count < limit &&
                    (hoard || from_door[y][x] == whole_way - away))
                    template->gold[template->gold_count++] = room_cell(x, y);
    }
}

bool survey_template(Template *template, TemplateError *error) {
    if (!infer_doors(template, error)) return false;
    RoomSteps steps;
    survey_steps(template->tiles, template->doors, steps);
    if (!check_doors_joined(template, steps, error) || !check_gold(template, steps, error) ||
        !spots_survey(template, error) || !find_safe_tiles(template, steps, error))
        return false;
    if (template->gold_count < 0) derive_gold(template, steps);
    return true;
}

#include "worlds/labyrinth/gen/survey.h"

#include <string.h>

#include "map/grid.h"
#include "map/paths.h"
#include "worlds/labyrinth/gen/orientation.h"
#include "worlds/labyrinth/gen/spot.h"

enum {
    LAST = ROOM_TILES - 1,
    AMPLE_CLEARANCE = 2, // Tiles from a landmark to the nearest wall.
    TRAIL_COINS = 4,
    // Each outweighs the next, and the last outweighs any distance from the centre.
    CLEARANCE_SCORE = 1000,
    CROWDED_SCORE = 500,
};

#define AT_WORST "with every spike and bumper present, the ball cannot "
#define NO_DIAGONALS " (a diagonal gap does not count)"

const char *side_name(Side side) {
    static const char *const NAMES[SIDE_COUNT] = {"north", "east", "south", "west"};
    return NAMES[side];
}

RoomCell side_cell(Side side, int along, int depth) {
    int across = side == SIDE_EAST || side == SIDE_SOUTH ? LAST - depth : depth;
    return side_dx(side) ? room_cell(across, along) : room_cell(along, across);
}

Place doorway(RoomAt room, Side side) {
    Vec2 offset = side_dx(side) ? vec2(0.5F, 0) : vec2(0, 0.5F);
    return (Place){room_tile(room, side_cell(side, ROOM_TILES / 2, 0)), offset};
}

bool survey_is_firm(TileLayers layers) {
    const TileRow *floor = &TILE_KINDS[layers.floor];
    const Surface *surface = &floor->surface;
    return floor->collider == COLLIDER_NONE && !tile_is_post(layers.item) && !floor->trodden &&
           !floor->ticks && !surface->gap && !surface->blink_ticks && surface->flow == 0 &&
           surface->push == 0 && surface->sag == 0;
}

static Side first_door(int doors) {
    return (Side)__builtin_ctz((unsigned)doors);
}

static void count_steps(const RoomTiles tiles, RoomCell from, RoomSteps steps) {
    Grid grid;
    PathMap paths;
    grid_init(&grid, ROOM_TILES, ROOM_TILES, TILE_WALL);
    for (int y = 0; y < ROOM_TILES; y++)
        for (int x = 0; x < ROOM_TILES; x++) grid.cells[y * ROOM_TILES + x] = tiles[y][x];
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

// What is wrong with a tile of a closed side, or NULL.
static const char *closed_side_flaw(TileKind kind) {
    if (kind == TILE_WALL) return NULL;
    return "has a gap that is no door: it must be all wall, or open from position 3 to 8";
}

static const char *narrow_side_flaw(int along, TileKind kind) {
    if (along < DOOR_FIRST - 1 || along > DOOR_LAST + 1)
        return kind == TILE_WALL ? NULL : "is open, so it needs # at positions 0-2 and 9-11";
    bool middle = along > DOOR_FIRST && along < DOOR_LAST;
    return !middle || kind == TILE_FLOOR ? NULL : "is open, so it needs . at positions 5 and 6";
}

static const char *open_side_flaw(int along, TileKind kind) {
    if (along < DOOR_FIRST - 1 || along > DOOR_LAST + 1)
        return kind == TILE_WALL ? NULL : "is not all 1s, so it needs 1s at positions 0-2 and 9-11";
    if (along < DOOR_FIRST || along > DOOR_LAST)
        return kind == TILE_WALL ? "is not all 1s, so it may have no 1 at position 3 or 8" : NULL;
    return kind == TILE_FLOOR ? NULL : "is not all 1s, so it needs 0s at positions 4-7";
}

typedef struct {
    int count;
    const char *first;
    RoomCell cell; // Of the first.
} Flaws;

static void note_flaw(Flaws *flaws, const char *flaw, RoomCell cell) {
    if (flaw && flaws->count++ == 0) *flaws = (Flaws){1, flaw, cell};
}

// A side that is neither closed nor open is blamed as whichever it is nearer to being.
static bool read_side(Template *template, Side side, Error *error) {
    Flaws if_closed = {0};
    Flaws if_open = {0};
    for (int along = 0; along < ROOM_TILES; along++) {
        RoomCell cell = side_cell(side, along, 0);
        TileKind kind = layers_top(template->tiles[cell.y][cell.x]);
        note_flaw(&if_closed, closed_side_flaw(kind), cell);
        note_flaw(&if_open, (template->drawn ? narrow_side_flaw : open_side_flaw)(along, kind),
                  cell);
    }
    bool open = if_open.count <= if_closed.count;
    if (open) template->doors |= side_bit(side);
    Flaws flaws = open ? if_open : if_closed;
    if (flaws.count == 0) return true;
    error_set(error, "the %s side %s", side_name(side), flaws.first);
    return blame_cell(error, flaws.cell);
}

static bool infer_doors(Template *template, Error *error) {
    for (Side side = 0; side < SIDE_COUNT; side++)
        if (!read_side(template, side, error)) return false;
    if (template->doors) return true;
    error_set(error, "all four sides are closed, so the room has no door");
    return false;
}

static bool check_doors_joined(const Template *template, RoomSteps steps, Error *error) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        RoomCell door = side_cell(side, DOOR_FIRST + template->drawn, 0);
        if (!(template->doors & side_bit(side)) || steps[door.y][door.x] >= 0) continue;
        error_set(error, AT_WORST "pass from the %s door to the %s door" NO_DIAGONALS,
                  side_name(first_door(template->doors)), side_name(side));
        return blame_cell(error, door);
    }
    return true;
}

// What is wrong with one of the template's coins, or NULL.
static const char *gold_flaw(const Template *template, RoomSteps steps, int index) {
    RoomCell coin = template->gold[index];
    for (int i = 0; i < index; i++)
        if (memcmp(&template->gold[i], &coin, sizeof coin) == 0) return "this gold is listed twice";
    TileLayers layers = template->tiles[coin.y][coin.x];
    if (layers.item || tile_is_solid(layers.floor)) return "gold must lie on floor (0)";
    return steps[coin.y][coin.x] < 0 ? AT_WORST "reach this gold" NO_DIAGONALS : NULL;
}

static bool check_gold(const Template *template, RoomSteps steps, Error *error) {
    for (int i = 0; i < template->gold_count; i++) {
        const char *flaw = gold_flaw(template, steps, i);
        if (!flaw) continue;
        error_set(error, "%s", flaw);
        return blame_cell(error, template->gold[i]);
    }
    return true;
}

static bool holds_thing(const Template *template, int x, int y) {
    for (int i = 0; i < template->thing_count; i++)
        if (tile_equal(template->things[i].at.tile, (Tile){x, y})) return true;
    return false;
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
            TileLayers layers = template->tiles[y + dy][x + dx];
            int away = int_max(int_abs(dx), int_abs(dy));
            if (!survey_is_firm((TileLayers){layers.floor}) ||
                holds_thing(template, x + dx, y + dy))
                clearance = int_min(clearance, away - 1);
            if (layers.item == TILE_SPIKE && away == 1) crowded = true;
        }
    }
    return CLEARANCE_SCORE * (1 + clearance) - CROWDED_SCORE * crowded - off_centre;
}

// A room with a landmark has no obstacles, so only the refuge need keep out of the spots. No spot
// takes in a doorway, so there is always a refuge.
static bool find_safe_tiles(Template *template, RoomSteps steps, Error *error) {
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
    return best_landmark > 0 || error_set(error, AT_WORST "get past the doorway");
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

// A thing with two ends may be a way between them, as a portal is.
static void follow_spans(const Template *template, RoomSteps steps) {
    for (int turn = 0; turn < 2 * template->thing_count; turn++) {
        const ThingDef *def = &template->things[turn % template->thing_count];
        Vec2 far = vec2_add(place_between((Place){0}, def->at), def->span);
        RoomCell ends[] = {room_cell_of(def->at.tile), room_cell((int)far.x, (int)far.y)};
        bool reached = steps[ends[0].y][ends[0].x] >= 0;
        if (reached == (steps[ends[1].y][ends[1].x] >= 0)) continue;
        RoomSteps beyond;
        count_steps(template->tiles, ends[reached], beyond);
        for (int y = 0; y < ROOM_TILES; y++)
            for (int x = 0; x < ROOM_TILES; x++)
                if (steps[y][x] < 0) steps[y][x] = beyond[y][x];
    }
}

void survey_room(const Room *room, RoomSteps steps) {
    const Template *template = room->template;
    if (!template->drawn) {
        survey_steps(room->tiles, room->doors, steps);
        return;
    }
    RoomSteps written;
    survey_steps(template->tiles, template->doors, written);
    follow_spans(template, written);
    for (int y = 0; y < ROOM_TILES; y++) {
        for (int x = 0; x < ROOM_TILES; x++) {
            RoomCell cell = orient_cell(room_cell(x, y), room->orientation);
            bool taken =
                tile_is_solid(room->tiles[cell.y][cell.x].floor) || holds_thing(template, x, y);
            steps[cell.y][cell.x] = taken ? -1 : written[y][x];
        }
    }
}

bool survey_template(Template *template, Error *error) {
    if (!infer_doors(template, error)) return false;
    RoomSteps steps;
    survey_steps(template->tiles, template->doors, steps);
    follow_spans(template, steps);
    if (!check_doors_joined(template, steps, error) || !check_gold(template, steps, error) ||
        !spots_survey(template, error) || !find_safe_tiles(template, steps, error))
        return false;
    if (template->gold_count < 0) derive_gold(template, steps);
    return true;
}

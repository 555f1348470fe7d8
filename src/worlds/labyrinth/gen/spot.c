#include "worlds/labyrinth/gen/spot.h"

#include "worlds/labyrinth/gen/orientation.h"

enum { DEFAULT_SPOTS = 3 };

bool spots_clash(const Spot *a, const Spot *b) {
    return a->x <= b->x + b->width && b->x <= a->x + a->width && a->y <= b->y + b->height &&
           b->y <= a->y + a->height;
}

Spot spot_orient(const Spot *spot, int orientation) {
    RoomCell a = orient_cell(room_cell(spot->x, spot->y), orientation);
    RoomCell b =
        orient_cell(room_cell(spot->x + spot->width - 1, spot->y + spot->height - 1), orientation);
    return (Spot){int_min(a.x, b.x),
                  int_min(a.y, b.y),
                  int_abs(a.x - b.x) + 1,
                  int_abs(a.y - b.y) + 1,
                  spot->wall == SIDE_COUNT ? SIDE_COUNT : orient_side(spot->wall, orientation),
                  spot->kinds};
}

bool spot_fits(const Spot *spot, const ObstacleKind *kind, Side heading) {
    bool stands = spot->wall == SIDE_COUNT
                      ? kind->stands & STANDS_IN_OPEN
                      : kind->stands & STANDS_AT_WALL && heading == side_opposite(spot->wall);
    return stands && (side_dx(heading) ? spot->width : spot->height) >= kind->least_depth &&
           (side_dx(heading) ? spot->height : spot->width) >= kind->least_breadth;
}

static int fitting_kinds(const Spot *spot) {
    int kinds = 0;
    for (int kind = 0; kind < OBSTACLE_KIND_COUNT; kind++)
        for (Side heading = 0; heading < SIDE_COUNT; heading++)
            kinds |= spot_fits(spot, OBSTACLE_KINDS[kind], heading) << kind;
    return kinds;
}

// The sides of the spot beyond which a tile lies.
static int sides_beyond(const Spot *spot, int x, int y) {
    return (y < spot->y) << SIDE_NORTH | (x >= spot->x + spot->width) << SIDE_EAST |
           (y >= spot->y + spot->height) << SIDE_SOUTH | (x < spot->x) << SIDE_WEST;
}

static Side find_wall(const Template *template, const Spot *spot) {
    int broken = 0;
    for (int y = spot->y - 1; y <= spot->y + spot->height; y++) {
        for (int x = spot->x - 1; x <= spot->x + spot->width; x++) {
            int sides = sides_beyond(spot, x, y);
            if (!(sides & (sides - 1)) && template->tiles[y][x].floor != TILE_WALL) broken |= sides;
        }
    }
    return (Side)__builtin_ctz(~(unsigned)broken);
}

// What is wrong with the spot's lane, and where; or NULL. With `bare`, not even a spike or a bumper
// may be in the way.
static const char *lane_flaw(const Template *template, const Spot *spot, bool bare, RoomCell *at) {
    for (int y = spot->y - 1; y <= spot->y + spot->height; y++) {
        for (int x = spot->x - 1; x <= spot->x + spot->width; x++) {
            if (sides_beyond(spot, x, y) >> spot->wall & 1) continue;
            *at = room_cell(x, y);
            TileKind kind = layers_top(template->tiles[y][x]);
            if (bare ? kind != TILE_FLOOR : kind == TILE_WALL)
                return "this wall is in the way: a spot needs a lane a tile wide all round it, "
                       "except along one side that is all wall";
            if (int_min(x, y) == 0 || int_max(x, y) == ROOM_TILES - 1)
                return "the lane round this spot lies in a doorway; move the spot a tile inward";
        }
    }
    return NULL;
}

// Adds the most central spot of that size that lies on bare floor and suits the template's shape.
static void add_default(Template *template, int width, int height) {
    int suited = 0;
    for (int kind = 0; kind < OBSTACLE_KIND_COUNT; kind++)
        suited |= (OBSTACLE_KINDS[kind]->suits >> shape_of(template->doors) & 1) << kind;
    Spot best = {0};
    int least = 2 * ROOM_TILES;
    for (int y = 1; y + height < ROOM_TILES; y++) {
        for (int x = 1; x + width < ROOM_TILES; x++) {
            Spot spot = {x, y, width, height};
            int off_centre =
                int_abs(2 * x + width - ROOM_TILES) + int_abs(2 * y + height - ROOM_TILES);
            if (off_centre >= least) continue;
            spot.wall = find_wall(template, &spot);
            bool free = !lane_flaw(template, &spot, true, &(RoomCell){0});
            for (int i = 0; i < template->spot_count; i++)
                free = free && !spots_clash(&spot, &template->spots[i]);
            spot.kinds = free ? suited & fitting_kinds(&spot) : 0;
            if (!spot.kinds) continue;
            best = spot;
            least = off_centre;
        }
    }
    if (best.kinds) template->spots[template->spot_count++] = best;
}

static bool check_kinds(Spot *spot, Error *error) {
    static const char *const STANDS[] = {[STANDS_IN_OPEN] = "with floor all round",
                                         [STANDS_AT_WALL] = "against a wall",
                                         [STANDS_IN_OPEN | STANDS_AT_WALL] = "anywhere"};
    int fitting = fitting_kinds(spot);
    if (!spot->kinds) spot->kinds = fitting;
    for (int i = 0; i < OBSTACLE_KIND_COUNT; i++) {
        const ObstacleKind *kind = OBSTACLE_KINDS[i];
        if (spot->kinds & ~fitting & 1 << i)
            return error_set(error, "a %s needs a spot %s, at least %d deep and %d broad",
                             kind->name, STANDS[kind->stands], kind->least_depth,
                             kind->least_breadth);
    }
    return spot->kinds || error_set(error, "this spot is too small for any obstacle");
}

static bool check_spot(const Template *template, Spot *spot, Error *error) {
    spot->wall = find_wall(template, spot);
    RoomCell at = {0};
    const char *flaw = lane_flaw(template, spot, false, &at);
    if (!flaw) return check_kinds(spot, error) || blame_cell(error, room_cell(spot->x, spot->y));
    error_set(error, "%s", flaw);
    return blame_cell(error, at);
}

bool spots_survey(Template *template, Error *error) {
    static const uint8_t SIZES[][2] = {{4, 4}, {4, 3}, {3, 4}, {6, 1}, {1, 6}, {3, 2},
                                       {2, 3}, {4, 1}, {1, 4}, {2, 1}, {1, 2}};
    if (template->spot_count < 0) {
        template->spot_count = 0;
        for (int i = 0; i < COUNT_OF(SIZES) && template->spot_count < DEFAULT_SPOTS; i++)
            add_default(template, SIZES[i][0], SIZES[i][1]);
        return true;
    }
    for (int i = 0; i < template->spot_count; i++)
        if (!check_spot(template, &template->spots[i], error))
            return error_prefix(error, "spot %d: ", i);
    return true;
}

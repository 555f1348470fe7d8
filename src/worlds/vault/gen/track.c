#include "worlds/vault/gen/track.h"

#include "base/random.h"
#include "map/corner.h"
#include "worlds/vault/gen/pieces.h"

enum { LAST = AREA_TILES - 1, HARD = 3 };

// By difficulty: the chance that an area takes a risky piece.
static const uint8_t RISKY_PERCENT[] = {25, 70, 90};

enum { OWN_RING_WEIGHT = 3 }; // Behind a gate, what its ring has brought is the likeliest.

// How a piece lies on an area.
typedef struct {
    Tile area;
    Side heading;
    bool mirrored;
} Laying;

static Side laid_side(const Laying *laying, Side drawn) {
    return side_turn(laying->heading, laying->mirrored ? -(int)drawn : (int)drawn);
}

static Tile laid_tile(const Laying *laying, int x, int y) {
    Tile at = {laying->mirrored ? LAST - x : x, y};
    for (Side side = SIDE_NORTH; side < laying->heading; side++) at = (Tile){LAST - at.y, at.x};
    return (Tile){laying->area.x * AREA_TILES + at.x, laying->area.y * AREA_TILES + at.y};
}

static void lay(Grid *grid, const Piece *piece, const Laying *laying) {
    for (int i = 0; i < AREA_TILES * AREA_TILES; i++) {
        int x = i % AREA_TILES;
        int y = i / AREA_TILES;
        TileLayers layers;
        if (piece->rows[y][x] == ' ' || !layers_marked(piece->rows[y][x], &layers)) continue;
        if (tile_is_directed(layers.floor)) layers.direction = laid_side(laying, layers.direction);
        grid->map.set(&grid->map, laid_tile(laying, x, y), layers);
    }
}

static bool fits(const Piece *piece, const Laying *laying, int travel) {
    const char edges[SIDE_COUNT] = {piece->rows[0][LAST / 2], piece->rows[LAST / 2][LAST],
                                    piece->rows[LAST][LAST / 2], piece->rows[LAST / 2][0]};
    for (Side side = 0; side < SIDE_COUNT; side++)
        if (edges[side] == '#' && travel & side_bit(laid_side(laying, side))) return false;
    return true;
}

static PieceShape shape_of(const Area *area) {
    if (area->short_cut) return PIECE_SHORT_CUT;
    if (area->tunnel) return PIECE_TUNNEL;
    return area_turn(area) ? PIECE_BEND : PIECE_STRAIGHT;
}

// Returns the piece, or NULL if none suits. With `calm` it is not a risky one.
static const Piece *furnish(Grid *grid, Area *area, Tile at, const TrackDef *def, bool calm) {
    if (area->tunnel && area_turn(area)) return NULL;
    Random random = random_stream(def->seed, at.x, at.y, "track");
    bool coin = random_percent(&random, 50);
    Laying laying = {at, area->inward, area_turn(area) ? area_turn(area) != 1 : coin};
    bool risky = random_percent(&random, RISKY_PERCENT[def->difficulty - 1]);
    risky = area->short_cut || (risky && !calm && !area->tunnel);

    const Piece *chosen = NULL;
    int weights = 0;
    for (const Piece *piece = PIECES; piece < PIECES + PIECE_COUNT; piece++) {
        if (piece->shape == shape_of(area) && piece->risky == risky &&
            (def->ring == 0 || piece->ring <= def->ring) && fits(piece, &laying, area->travel) &&
            random_prefers(&random, piece->ring == def->ring ? OWN_RING_WEIGHT : 1, &weights))
            chosen = piece;
    }
    if (chosen) lay(grid, chosen, &laying);
    area->sharp = chosen && chosen->shape == PIECE_BEND && risky;
    return chosen;
}

static bool is_wall(const Grid *grid, Tile tile, Side side, int ahead, int right) {
    tile = tile_toward(tile, side, ahead, right);
    return grid_layers(grid, tile.x, tile.y).floor == TILE_WALL;
}

static bool is_bare(const Grid *grid, Tile tile, Side side, int ahead, int right) {
    tile = tile_toward(tile, side, ahead, right);
    return grid_get(grid, tile.x, tile.y) == TILE_FLOOR;
}

// What suits `tile` if walls meet it on `side` and on the next side clockwise, or else TILE_FLOOR.
// A curve needs a wall to lead into it on both hands: beside a door, a slant funnels the ball in.
static TileKind corner_for(const Grid *grid, Tile tile, Side side) {
    if (!is_wall(grid, tile, side, 1, 0) || !is_wall(grid, tile, side, 0, 1) ||
        !is_bare(grid, tile, side, -1, 0) || !is_bare(grid, tile, side, 0, -1))
        return TILE_FLOOR;
    if (is_wall(grid, tile, side, 0, 0)) return TILE_ROUND;
    if (!is_bare(grid, tile, side, 0, 0)) return TILE_FLOOR;
    bool led_in = is_wall(grid, tile, side, 1, -1) && is_wall(grid, tile, side, -1, 1);
    return led_in ? TILE_BEND : TILE_DIAGONAL;
}

static void shape_corners(Grid *grid, const VaultPlan *plan, TileKind wanted) {
    for (int i = 0; i < VAULT_TILES * VAULT_TILES; i++) {
        Tile tile = grid_tile(grid, i);
        const Area *area = &plan->areas[area_of(tile).y][area_of(tile).x];
        for (Side side = 0; side < SIDE_COUNT && area->travel && !area->short_cut; side++)
            if (corner_for(grid, tile, side) == wanted)
                grid->cells[i] = (TileLayers){.floor = wanted, .direction = side};
    }
}

void vault_lay_track(Grid *grid, VaultPlan *plan, const TrackDef *def) {
    // The lap begins on a clear floor, and only on hard does a risk follow straight on a boost.
    Tile at = vault_start_area(0);
    const Piece *last = NULL;
    for (int i = 1; i < plan->route_areas; i++) {
        at = tile_beside(at, plan->areas[at.y][at.x].onward);
        bool calm = last && last->fast && def->difficulty < HARD;
        last = furnish(grid, &plan->areas[at.y][at.x], at, def, calm);
    }
    for (int i = 0; i < VAULT_AREAS * VAULT_AREAS; i++) {
        at = (Tile){i % VAULT_AREAS, i / VAULT_AREAS};
        Area *area = &plan->areas[at.y][at.x];
        if (area->short_cut) furnish(grid, area, at, def, false);
    }
    for (int i = 0; i < VAULT_TILES * VAULT_TILES; i++)
        if (tile_is_corner(grid->cells[i].floor))
            grid->cells[i].direction = corner_direction(&grid->map, grid_tile(grid, i));
    shape_corners(grid, plan, TILE_BEND);
    shape_corners(grid, plan, TILE_DIAGONAL);
    shape_corners(grid, plan, TILE_ROUND);
}

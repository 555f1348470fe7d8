#include "view/terrain.h"

#include <assert.h>
#include <string.h>

#include "map/bed.h"
#include "view/scenery.h"
#include "view/things.h"

enum { NEIGHBOURS = 8, LONGEST_RUN = 24 }; // Tiles each way: farther than a screen shows.

#define FLOOR_SPILL 0.25F // For the lip of a hole, and the shadow of a ramp.
#define FLOOR_REACH                                                                                \
    (0.5F + FLOOR_SPILL) // From the middle of a tile to the edge of its quad, at most.

// Clockwise from the north.
static const int8_t AROUND_X[NEIGHBOURS] = {0, 1, 1, 1, 0, -1, -1, -1};
static const int8_t AROUND_Y[NEIGHBOURS] = {-1, -1, 0, 1, 1, 1, 0, -1};

void terrain_init(Terrain *terrain) {
    memset(terrain->measured, TILE_KIND_COUNT, sizeof terrain->measured); // Like no real tile.
}

void terrain_flat_cells(const Stage *stage, Tile first, int count, Cell *row) {
    for (Cell *cell = row; cell < row + count; cell++, first.x++)
        *cell = (Cell){first, map_layers(stage->space.map, first), 255};
}

static const Cell *neighbour(const Cell *cell, int i) {
    return cell + (ptrdiff_t)AROUND_Y[i] * TERRAIN_SIZE + AROUND_X[i];
}

static void include(Bounds *bounds, int x, int y) {
    if (bounds->width == 0) *bounds = (Bounds){x, y, 1, 1};
    int left = int_min(bounds->x, x);
    int top = int_min(bounds->y, y);
    *bounds = (Bounds){left, top, int_max(bounds->x + bounds->width, x + 1) - left,
                       int_max(bounds->y + bounds->height, y + 1) - top};
}

// The void stops the ball as a wall does, so where the ball can touch it, it is drawn as one.
static void fence(Cell *cell) {
    for (int i = 0; i < NEIGHBOURS && cell->layers.floor == TILE_VOID; i++) {
        TileKind floor = neighbour(cell, i)->layers.floor;
        if (floor != TILE_VOID && floor != TILE_WALL) cell->layers.floor = TILE_WALL;
    }
}

// Darkness is a floor, so it lends itself to the walls, holes and other floors beside it.
static bool is_dark(const Cell *cell) {
    bool dark = cell->layers.floor == TILE_DARK;
    for (int i = 0; i < NEIGHBOURS && cell->layers.floor != TILE_FLOOR; i++)
        dark |= neighbour(cell, i)->layers.floor == TILE_DARK;
    return dark;
}

static void write_window(Terrain *terrain, DrawList *list, const Cell *cell, int x, int y) {
    TileKind floor = cell->layers.floor;
    TerrainTexel texel = {is_dark(cell) ? 255 : 0,
                          floor == TILE_WALL      ? 255
                          : tile_is_corner(floor) ? 128
                                                  : 0,
                          cell->light, cell->depth};
    if (memcmp(&list->terrain[y][x], &texel, sizeof texel) != 0) {
        list->terrain[y][x] = texel;
        include(&list->terrain_changed, x, y);
    }

    Neighbourhood around;
    around.tiles[1][1] = cell->shape;
    for (int i = 0; i < NEIGHBOURS; i++)
        around.tiles[1 + AROUND_Y[i]][1 + AROUND_X[i]] = neighbour(cell, i)->shape;
    if (memcmp(&terrain->measured[y][x], &around, sizeof around) == 0) return;
    terrain->measured[y][x] = around;
    field_write(list, x, y, &around);
    include(&list->field_changed, x, y);
}

static int run_length(TileMap *map, Tile tile, Side side) {
    return bed_run(map, tile, side, LONGEST_RUN);
}

// The tile in the middle of the run that goes through `tile` toward `side` and away from it.
static Tile run_middle(TileMap *map, Tile tile, Side side) {
    int steps = (run_length(map, tile, side) - run_length(map, tile, side_opposite(side))) / 2;
    for (int i = 0; i < int_abs(steps); i++)
        tile = map_step(map, tile, steps > 0 ? side : side_opposite(side));
    return tile;
}

// A round patch is measured where it is widest, so that all its tiles draw the same ellipse.
static void measure_run(TileMap *map, Tile tile, bool round, FloorQuad *quad) {
    Tile row = round ? run_middle(map, tile, SIDE_SOUTH) : tile;
    Tile column = round ? run_middle(map, tile, SIDE_EAST) : tile;
    Vec2 before =
        vec2((float)run_length(map, row, SIDE_WEST), (float)run_length(map, column, SIDE_NORTH));
    Vec2 after =
        vec2((float)run_length(map, row, SIDE_EAST), (float)run_length(map, column, SIDE_SOUTH));
    quad->from_middle = vec2_scale(vec2_sub(before, after), 0.5F);
    quad->half_size = vec2_move(vec2(0.5F, 0.5F), vec2_add(before, after), 0.5F);
}

static TileLayers bed_of(TileMap *map, const Cell *cell) {
    return tile_is_inset(cell->layers.floor) ? bed_at(map, cell->tile) : cell->layers;
}

static FloorQuad floor_quad(TileMap *map, const Cell *cell, TileLayers layers) {
    FloorQuad quad = {.kind = layers.floor, .direction = layers.direction};
    for (int i = 0; i < NEIGHBOURS; i++) {
        const Cell *other = neighbour(cell, i);
        bool both_pits = cell->shape.floor == TILE_PIT && other->shape.floor == TILE_PIT;
        if (both_pits || other->layers.floor == quad.kind || bed_of(map, other).floor == quad.kind)
            quad.joins |= 1 << i;
    }
    const Surface *surface = &TILE_KINDS[quad.kind].surface;
    if (surface->gap == GAP_HOLE || surface->launch > 0) quad.spill = FLOOR_SPILL;
    // Only a floor that moves the ball shows which way, and from where.
    if (surface->sag != 0 || surface->push != 0 || surface->flow != 0)
        measure_run(map, cell->tile, surface->sag != 0, &quad);
    return quad;
}

static bool has_own_shader(TileKind floor) {
    return floor == TILE_VOID || (floor != TILE_FLOOR && floor != TILE_DARK &&
                                  TILE_KINDS[floor].collider == COLLIDER_NONE);
}

static void keep(Terrain *terrain, TileMap *map, const Cell *cell) {
    if (cell->light == 0) return;
    TileKind floor = cell->layers.floor;
    const TileLayers layers[] = {cell->layers, bed_of(map, cell)};
    for (int i = 0; i < (layers[1].floor == floor ? 1 : 2); i++)
        if (has_own_shader(layers[i].floor))
            terrain->floors[terrain->floor_count++] =
                (TerrainFloor){cell->tile, floor_quad(map, cell, layers[i])};
    if (cell->layers.item || floor == TILE_BLOCK || (floor == TILE_WALL && scenery_at(cell->tile)))
        terrain->things[terrain->thing_count++] = *cell;
}

// The outermost cells are there only to be neighbours.
static void read_tiles(Terrain *terrain, DrawContext *scene, const Look *look) {
    Bounds area = terrain->area = scene->tiles;
    assert(area.width <= TERRAIN_SIZE && area.height <= TERRAIN_SIZE);
    for (int y = 0; y < area.height; y++)
        (look->cells ? look->cells : terrain_flat_cells)(scene->stage, (Tile){area.x, area.y + y},
                                                         area.width, terrain->cells[y]);
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            Cell *cell = &terrain->cells[y][x];
            if (x > 0 && y > 0 && x < area.width - 1 && y < area.height - 1) fence(cell);
            cell->shape = field_shape(cell->layers);
        }
    }
    terrain->thing_count = terrain->floor_count = 0;
    for (int y = 1; y < area.height - 1; y++) {
        for (int x = 1; x < area.width - 1; x++) {
            write_window(terrain, scene->list, &terrain->cells[y][x],
                         floor_mod(area.x + x, TERRAIN_SIZE), floor_mod(area.y + y, TERRAIN_SIZE));
            keep(terrain, scene->stage->space.map, &terrain->cells[y][x]);
        }
    }
}

static Vec2 floor_place(const DrawContext *scene, const TerrainFloor *floor) {
    return scene_place(scene, place_centre(floor->tile));
}

// Holes come last, since they lie on other floors.
static int rank(TileKind kind) {
    return kind == TILE_HOLE ? TILE_KIND_COUNT - 1 : (int)kind - (kind > TILE_HOLE);
}

// Sorts them by kind as it goes, since each kind is a draw call.
static void paint_floors(const Terrain *terrain, DrawContext *scene) {
    const TerrainFloor *end = terrain->floors + terrain->floor_count;
    int next[TILE_KIND_COUNT + 1] = {0};
    for (const TerrainFloor *floor = terrain->floors; floor < end; floor++)
        next[rank(floor->quad.kind) + 1] +=
            scene_shows(scene, floor_place(scene, floor), FLOOR_REACH);
    for (int kind = 0; kind < TILE_KIND_COUNT; kind++) next[kind + 1] += next[kind];
    scene->list->floor_count = next[TILE_KIND_COUNT];
    assert(scene->list->floor_count <= DRAW_MAX_FLOORS);

    for (const TerrainFloor *floor = terrain->floors; floor < end; floor++) {
        FloorQuad quad = floor->quad;
        quad.at = floor_place(scene, floor);
        quad.presence = tile_presence((TileLayers){.floor = quad.kind, .direction = quad.direction},
                                      scene->stage->tick);
        if (scene_shows(scene, quad.at, FLOOR_REACH))
            scene->list->floors[next[rank(quad.kind)]++] = quad;
    }
}

void terrain_paint(Terrain *terrain, DrawContext *scene, const Look *look) {
    scene->list->terrain_changed = scene->list->field_changed = (Bounds){0};
    bool shimmering = look->shimmers && look->shimmers(scene->stage);
    if (terrain->stale || shimmering || memcmp(&terrain->area, &scene->tiles, sizeof(Bounds)) != 0)
        read_tiles(terrain, scene, look);
    terrain->stale = shimmering;
    paint_floors(terrain, scene);
    for (const Cell *cell = terrain->things; cell < terrain->things + terrain->thing_count;
         cell++) {
        if (cell->layers.floor == TILE_WALL)
            scenery_paint(scene, cell->tile);
        else
            things_paint(scene, cell->tile, layers_top(cell->layers));
    }
}

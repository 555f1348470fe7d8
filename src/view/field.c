#include "view/field.h"

#include "map/corner.h"

enum { MAX_FACES = 9 * (CORNER_MAX_POINTS + 1) };

typedef struct {
    Vec2 from, to;
} Face;

typedef struct {
    Face list[MAX_FACES];
    int count;
} Faces;

static const Vec2 MIDDLE = {0.5F, 0.5F};

TileLayers field_shape(TileLayers layers) {
    const Surface *surface = &TILE_KINDS[layers.floor].surface;
    if (tile_is_corner(layers.floor))
        return (TileLayers){.floor = layers.floor, .direction = layers.direction};
    if (layers.floor == TILE_WALL) return layers_of(TILE_WALL);
    if (surface->gap == GAP_PIT || surface->blink_ticks) return layers_of(TILE_PIT);
    return layers_of(surface->gap == GAP_HOLE ? TILE_HOLE : TILE_FLOOR);
}

static void add_faces(Faces *faces, const Neighbourhood *around, int x, int y) {
    TileLayers tile = around->tiles[y][x];
    Vec2 corner = vec2((float)x - 1, (float)y - 1);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        int next_x = x + side_dx(side);
        int next_y = y + side_dy(side);
        if (!(layers_closed_sides(tile) & side_bit(side))) continue;
        if (next_x < 0 || next_x > 2 || next_y < 0 || next_y > 2) continue;
        if (layers_closed_sides(around->tiles[next_y][next_x]) & side_bit(side_opposite(side)))
            continue;
        Vec2 middle = vec2_move(vec2_add(corner, MIDDLE), side_vector(side), 0.5F);
        Vec2 along = side_vector(side_turn(side, 1));
        faces->list[faces->count++] =
            (Face){vec2_move(middle, along, -0.5F), vec2_move(middle, along, 0.5F)};
    }
    if (!tile_is_corner(tile.floor)) return;
    Vec2 points[CORNER_MAX_POINTS];
    int count = corner_face(tile, points);
    for (int i = 1; i < count; i++)
        faces->list[faces->count++] =
            (Face){vec2_add(corner, points[i - 1]), vec2_add(corner, points[i])};
}

// `point` is from the tile's top-left corner.
static bool in_wall(TileLayers tile, Vec2 point) {
    return tile.floor == TILE_WALL || corner_covers(tile, point);
}

static float gap_at(TileLayers tile, Vec2 point) {
    if (tile.floor != TILE_HOLE) return tile.floor == TILE_PIT;
    float inside = HOLE_RADIUS - vec2_length(vec2_sub(point, MIDDLE));
    return float_clamp(0.5F + inside * FIELD_TEXELS / 2, 0, 1);
}

static uint8_t signed_byte(float unit) {
    return (uint8_t)(128 + float_clamp(unit, -1, 1) * 127.5F);
}

static FieldTexel measure(const Faces *faces, TileLayers tile, Vec2 point) {
    Vec2 away = vec2(0, 1);
    for (const Face *face = faces->list; face < faces->list + faces->count; face++) {
        Vec2 gap = vec2_sub(point, vec2_nearest_on_segment(point, face->from, face->to));
        if (vec2_dot(gap, gap) < vec2_dot(away, away)) away = gap;
    }
    float sign = in_wall(tile, point) ? -1 : 1;
    float distance = vec2_length(away);
    // The middles of texels lie on a diagonal face, where `away` has no direction.
    if (distance < 1e-3F) return measure(faces, tile, vec2_add(point, vec2(2e-3F, 0)));
    Vec2 normal = vec2_scale(away, sign / distance);
    return (FieldTexel){{signed_byte(normal.x), signed_byte(normal.y)},
                        signed_byte(sign * distance / FIELD_REACH),
                        (uint8_t)(gap_at(tile, point) * 255)};
}

void field_write(DrawList *list, int x, int y, const Neighbourhood *around) {
    Faces faces;
    faces.count = 0;
    for (int i = 0; i < 9; i++) add_faces(&faces, around, i % 3, i / 3);
    for (int row = 0; row < FIELD_TEXELS; row++) {
        for (int column = 0; column < FIELD_TEXELS; column++) {
            Vec2 point = vec2_add(vec2((float)column, (float)row), MIDDLE);
            list->field[y * FIELD_TEXELS + row][x * FIELD_TEXELS + column] =
                measure(&faces, around->tiles[1][1], vec2_scale(point, 1.0F / FIELD_TEXELS));
        }
    }
}

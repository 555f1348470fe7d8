#include <stb_image_write.h>

#include "base/memory.h"
#include "cli/arguments.h"
#include "cli/files.h"
#include "cli/sheet.h"
#include "map/place.h"
#include "map/post.h"

enum {
    LARGEST_TILE_PIXELS = 16,
    USUAL_PICTURE_PIXELS = 1600, // Along the longer side, unless tiles would get too small.
    SMALLEST_TILE_PIXELS = 2,
    SAMPLES = 3, // Along each side of a pixel, for smooth edges.
};

// Colours are 0xRRGGBB.
enum {
    BACKDROP = 0x0B0E13,
    FLOOR = 0x1A212B,
    FLOOR_SHADOW = 0x11161E,
    FLOOR_SWEPT = 0x232C39,
    WALL = 0x5B6878,
    WALL_LIGHT = 0x8A98A8,
    WALL_DARK = 0x3C4654,
    BLOCK = 0x9A7048,
    HARM = 0xF0484C,
    BUMPER = 0x48B8D0,
    BRASS = 0xF2C14E,
    DRIVEN = 0xB88A3E,
    FREE = 0xB4C0CC,
    GLOW = 0xFFF3C8,
};

#define BEVEL 0.14F // Tiles.
#define SHADOW 0.3F

// A tile, and what it needs to know of its surroundings.
typedef struct {
    TileKind kind;
    bool solid[SIDE_COUNT];
    bool solid_north_west;
    Vec2 facing;
    Vec2 place;                // In its room.
    const Mechanism *obstacle; // The one that sweeps it, if any.
    Piece pieces[MECHANISM_MAX_PIECES];
} Subject;

static uint32_t wall_colour(const Subject *subject, Vec2 p) {
    if ((!subject->solid[SIDE_NORTH] && p.y < BEVEL) || (!subject->solid[SIDE_WEST] && p.x < BEVEL))
        return WALL_LIGHT;
    if ((!subject->solid[SIDE_SOUTH] && p.y > 1 - BEVEL) ||
        (!subject->solid[SIDE_EAST] && p.x > 1 - BEVEL))
        return WALL_DARK;
    return subject->kind == TILE_BLOCK ? BLOCK : WALL;
}

// `p` is from the tile's centre. A spike is a tooth if it has a way to point, and else a star.
static bool in_spike(Vec2 facing, Vec2 p) {
    if (vec2_length(facing) == 0) return sqrtf(fabsf(p.x)) + sqrtf(fabsf(p.y)) < 0.85F;
    return fabsf(vec2_cross(facing, p)) < 0.45F * (0.45F - vec2_dot(facing, p));
}

// Zero where the floor shows.
static uint32_t thing_colour(const Subject *subject, Vec2 p) {
    static const uint32_t GATES[] = {0x5CE08C, 0xFF9A3C, 0xC080FF, WALL_LIGHT};
    float radius = vec2_length(p);
    float diamond = fabsf(p.x) + fabsf(p.y);
    switch (subject->kind) {
    case TILE_FLOOR:
        return 0;
    case TILE_SPIKE:
        return in_spike(subject->facing, p) ? HARM : 0;
    case TILE_BUMPER:
        return radius < 0.14F || (radius > 0.28F && radius < 0.46F) ? BUMPER : 0;
    case TILE_GOLD:
        return radius < 0.24F ? BRASS : 0;
    case TILE_LANTERN:
    case TILE_LANTERN_LIT:
        return radius < 0.5F ? GLOW : 0;
    case TILE_KEY:
        return diamond < 0.55F ? BRASS : 0;
    case TILE_EXIT:
        return radius > 0.2F ? GLOW : 0;
    default:
        return radius > 0.2F ? GATES[(subject->kind - TILE_GATE_WELL) & 3] : 0;
    }
}

// Zero where no piece stands.
static uint32_t obstacle_colour(const Subject *subject, Vec2 in_room) {
    for (int i = subject->obstacle->piece_count - 1; i >= 0; i--) {
        const Piece *piece = &subject->pieces[i];
        if (piece_distance(piece, in_room) > 0) continue;
        if (piece->role == PIECE_BLOCK) return subject->obstacle->automated ? DRIVEN : FREE;
        return piece->role == PIECE_SPIKES ? HARM : WALL_LIGHT;
    }
    return 0;
}

static uint32_t colour_at(const Subject *subject, Vec2 p) {
    if (subject->kind == TILE_VOID) return BACKDROP;
    if (tile_is_solid(subject->kind)) return wall_colour(subject, p);
    Vec2 in_room = vec2_add(subject->place, p);
    uint32_t thing = subject->obstacle ? obstacle_colour(subject, in_room) : 0;
    if (!thing) thing = thing_colour(subject, vec2_sub(p, vec2(0.5F, 0.5F)));
    if (thing) return thing;
    if (subject->obstacle && piece_distance(&subject->obstacle->sweep, in_room) < 0)
        return FLOOR_SWEPT;
    bool top = p.y < SHADOW;
    bool left = p.x < SHADOW;
    bool shaded = (top && subject->solid[SIDE_NORTH]) || (left && subject->solid[SIDE_WEST]) ||
                  (top && left && subject->solid_north_west);
    return shaded ? FLOOR_SHADOW : FLOOR;
}

// `corner` is the pixel's, in tiles, and `size` its width.
static void paint_pixel(const Subject *subject, Vec2 corner, float size, uint8_t pixel[3]) {
    bool plain =
        tile_is_solid(subject->kind) || (subject->kind == TILE_FLOOR && !subject->obstacle);
    int samples = plain ? 1 : SAMPLES;
    int sums[3] = {0};
    for (int y = 0; y < samples; y++) {
        for (int x = 0; x < samples; x++) {
            Vec2 within = vec2((float)x + 0.5F, (float)y + 0.5F);
            uint32_t colour = colour_at(subject, vec2_move(corner, within, size / (float)samples));
            for (int i = 0; i < 3; i++) sums[i] += (int)(colour >> (16 - 8 * i) & 0xFF);
        }
    }
    for (int i = 0; i < 3; i++) pixel[i] = (uint8_t)(sums[i] / (samples * samples));
}

static void find_obstacle(Subject *subject, Maze *maze, Tile tile) {
    const Room *room = maze_room(maze, room_of(tile));
    subject->place = room_offset(room->at, (Place){tile});
    for (const Mechanism *each = room->obstacles; each < room->obstacles + room->obstacle_count;
         each++) {
        if (piece_distance(&each->sweep, vec2_add(subject->place, vec2(0.5F, 0.5F))) > 0.55F)
            continue;
        subject->obstacle = each;
        mechanism_pose(each, &(Stance){{mechanism_pattern(each, 0, 0)}}, subject->pieces);
    }
}

static void paint_tile(Grid *sheet, Maze *maze, Tile corner, Tile tile, int scale,
                       uint8_t *pixels) {
    Subject subject = {grid_get(sheet, tile.x, tile.y)};
    if (maze) find_obstacle(&subject, maze, (Tile){corner.x + tile.x, corner.y + tile.y, 0});
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Tile next = map_step(&sheet->map, tile, side);
        subject.solid[side] = tile_is_solid(grid_get(sheet, next.x, next.y));
    }
    subject.solid_north_west = tile_is_solid(grid_get(sheet, tile.x - 1, tile.y - 1));
    subject.facing = post_shape(&sheet->map, tile, subject.kind).facing;
    float size = 1 / (float)scale;
    for (int y = 0; y < scale; y++) {
        size_t first = ((size_t)(tile.y * scale + y) * sheet->width + tile.x) * scale;
        for (int x = 0; x < scale; x++)
            paint_pixel(&subject, vec2((float)x * size, (float)y * size), size,
                        &pixels[3 * (first + x)]);
    }
}

typedef struct {
    const char *path;
    bool written;
} Output;

static void write_output(void *context, void *bytes, int size) {
    Output *output = context;
    output->written = file_write(output->path, bytes, size);
}

bool sheet_write_png(Grid *sheet, Maze *maze, Tile corner, const char *path) {
    int scale = int_clamp(USUAL_PICTURE_PIXELS / int_max(sheet->width, sheet->height),
                          SMALLEST_TILE_PIXELS, LARGEST_TILE_PIXELS);
    int width = sheet->width * scale;
    int height = sheet->height * scale;
    uint8_t *pixels = memory_take((size_t)width * height, 3);
    for (int y = 0; y < sheet->height; y++)
        for (int x = 0; x < sheet->width; x++)
            paint_tile(sheet, maze, corner, (Tile){x, y, 0}, scale, pixels);
    Output output = {path};
    bool encoded = stbi_write_png_to_func(write_output, &output, width, height, 3, pixels, 0);
    free(pixels);
    return encoded ? output.written : complain("there is not enough memory to make %s", path);
}

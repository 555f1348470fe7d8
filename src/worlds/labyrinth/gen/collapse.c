#include "worlds/labyrinth/gen/collapse.h"

#include <string.h>

#include "worlds/labyrinth/gen/landmarks.h"
#include "worlds/labyrinth/gen/orientation.h"

enum { LAST = CHUNK_ROOMS - 1, LOT_RANGE = 65536 };

// These two are fitted to each other, so that doors are as frequent on borders as inside.
enum { BORDER_DOOR_PERCENT = 60 };
static const uint8_t SHAPE_WEIGHTS[SHAPE_COUNT] = {9, 60, 40, 24, 12};

// Walls run between the corners of rooms. Rooms fall apart exactly when walls close a loop, the
// chunk's border counting as all wall. So the corners are kept in sets that walls have joined, and
// a pattern that would join a set to itself is no option.
enum { CORNER_ROW = CHUNK_ROOMS + 1, CORNER_COUNT = CORNER_ROW * CORNER_ROW };

// A room's options are the ways to make each of its unknown sides a door or a wall.
typedef struct {
    uint8_t *doors;                    // The sides of each room that are known to be open.
    uint8_t unknown[CHUNK_AREA];       // Those that are not yet decided.
    uint8_t unknown_count[CHUNK_AREA]; // How many those are.
    uint8_t joined[CORNER_COUNT]; // A corner of the same set, and at last the one that names it.
} Wave;

enum { BORDER_SET = 0 };

static const int8_t NEIGHBOUR[SIDE_COUNT] = {-CHUNK_ROOMS, 1, CHUNK_ROOMS, -1};

// The room at place `along` a side of the chunk.
static int border_room(Side side, int along) {
    int across = side == SIDE_EAST || side == SIDE_SOUTH ? LAST : 0;
    return side_dx(side) ? along * CHUNK_ROOMS + across : across * CHUNK_ROOMS + along;
}

// The doors along a border, which both of its chunks work out alike. There is at least one.
static void draw_border(uint64_t seed, ChunkAt at, Side side, bool open[CHUNK_ROOMS]) {
    Random random = random_stream(seed, at.x + (side == SIDE_EAST), at.y + (side == SIDE_SOUTH),
                                  side_dx(side) ? "west" : "north");
    bool any = false;
    for (int i = 0; i < CHUNK_ROOMS; i++) {
        open[i] = random_below(&random, 100) < BORDER_DOOR_PERCENT;
        any |= open[i];
    }
    if (!any) open[random_below(&random, CHUNK_ROOMS)] = true;
}

// A saved neighbour has the last word, even over a road.
static void set_border(uint64_t seed, ChunkAt at, Side side, LayoutStore *layouts, uint8_t *doors) {
    const Chunk *saved =
        layouts_find(layouts, (ChunkAt){at.x + side_dx(side), at.y + side_dy(side)});
    Side facing = side_opposite(side);
    bool open[CHUNK_ROOMS];
    if (saved) {
        for (int i = 0; i < CHUNK_ROOMS; i++) {
            open[i] = saved->rooms[border_room(facing, i)].doors & side_bit(facing);
            doors[border_room(side, i)] &= ~side_bit(side);
        }
    } else {
        draw_border(seed, at, side, open);
    }
    for (int i = 0; i < CHUNK_ROOMS; i++)
        if (open[i]) doors[border_room(side, i)] |= side_bit(side);
}

static void mark_known(Wave *wave, int room, Side side) {
    if (!(wave->unknown[room] & side_bit(side))) return;
    wave->unknown[room] &= ~side_bit(side);
    wave->unknown_count[room]--;
}

// The chunk's border and its roads are known from the start.
static void begin_wave(Wave *wave) {
    memset(wave->unknown, ALL_SIDES, sizeof wave->unknown);
    memset(wave->unknown_count, SIDE_COUNT, sizeof wave->unknown_count);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        for (int i = 0; i < CHUNK_ROOMS; i++) mark_known(wave, border_room(side, i), side);
        for (int room = 0; room < CHUNK_AREA; room++)
            if (wave->doors[room] & side_bit(side)) mark_known(wave, room, side);
    }
    memset(wave->joined, BORDER_SET, sizeof wave->joined);
    for (int y = 1; y < CHUNK_ROOMS; y++)
        for (int x = 1; x < CHUNK_ROOMS; x++)
            wave->joined[y * CORNER_ROW + x] = (uint8_t)(y * CORNER_ROW + x);
}

static int corner_set(const Wave *wave, int corner) {
    while (wave->joined[corner] != corner) corner = wave->joined[corner];
    return corner;
}

// Of the undecided rooms with the fewest options, the first from `start` on. -1 when none is left.
static int most_constrained_room(const Wave *wave, int start) {
    for (int count = 1; count <= SIDE_COUNT; count++) {
        const uint8_t *found = memchr(wave->unknown_count + start, count, CHUNK_AREA - start);
        if (!found) found = memchr(wave->unknown_count, count, start);
        if (found) return (int)(found - wave->unknown_count);
    }
    return -1;
}

// Tries the walls out on a copy of the sets of a room's corners. Side s runs from corner s to the
// next, clockwise.
static bool walls_close_loop(int walls, const int corner_sets[SIDE_COUNT]) {
    int sets[SIDE_COUNT];
    memcpy(sets, corner_sets, sizeof sets);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (!(walls & side_bit(side))) continue;
        int from = sets[side];
        int to = sets[side_turn(side, 1)];
        if (from == to) return true;
        for (int i = 0; i < SIDE_COUNT; i++) sets[i] = sets[i] == from ? to : sets[i];
    }
    return false;
}

// Returns which of the room's unknown sides become walls, by the weights of the shapes that they
// would leave. No walls at all is always an option. `lot` is below LOT_RANGE.
static int choose_walls(const Wave *wave, int room, const int sets[SIDE_COUNT], int lot) {
    int unknown = wave->unknown[room];
    int weights[ALL_SIDES + 1] = {0};
    int total = 0;
    for (int walls = 0; walls <= unknown; walls++) {
        if (walls & ~unknown || walls_close_loop(walls, sets)) continue;
        weights[walls] = SHAPE_WEIGHTS[shape_of(wave->doors[room] | (unknown & ~walls))];
        total += weights[walls];
    }
    int drawn = lot * total / LOT_RANGE;
    int walls = unknown;
    while (walls > 0 && drawn >= weights[walls]) drawn -= weights[walls--];
    return walls;
}

// Decides the room's unknown sides, and with them a side of each of those neighbours.
static void collapse_room(Wave *wave, int room, int lot) {
    int corner = room / CHUNK_ROOMS * CORNER_ROW + room % CHUNK_ROOMS;
    const int sets[SIDE_COUNT] = {corner_set(wave, corner), corner_set(wave, corner + 1),
                                  corner_set(wave, corner + CORNER_ROW + 1),
                                  corner_set(wave, corner + CORNER_ROW)};
    int walls = choose_walls(wave, room, sets, lot);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (!(wave->unknown[room] & side_bit(side))) continue;
        int next = room + NEIGHBOUR[side];
        if (walls & side_bit(side)) {
            int set = corner_set(wave, sets[side]);
            wave->joined[set] = (uint8_t)corner_set(wave, sets[side_turn(side, 1)]);
        } else {
            wave->doors[room] |= side_bit(side);
            wave->doors[next] |= side_bit(side_opposite(side));
        }
        mark_known(wave, room, side);
        mark_known(wave, next, side_opposite(side));
    }
}

static void choose_doors(uint64_t seed, ChunkAt at, Collapsed *out) {
    Random random = random_stream(seed, at.x, at.y, "doors");
    Wave wave = {.doors = out->doors};
    begin_wave(&wave);
    for (;;) {
        uint32_t draw =
            random_next(&random); // Its low part picks the room, and its high the walls.
        int room = most_constrained_room(&wave, (int)(draw % CHUNK_AREA));
        if (room < 0) return;
        collapse_room(&wave, room, (int)(draw / LOT_RANGE));
    }
}

// Turns a random orientation on until it lays one of the doors `from` on each of the doors `to`.
static int choose_orientation(int from, int to, Random *random) {
    int drawn = (int)(random_next(random) / 256 % ORIENTATION_COUNT);
    int mirrored = drawn & ORIENTATION_MIRRORED;
    int turns = drawn % SIDE_COUNT;
    while ((orient_doors(from, mirrored + turns) & to) != to) turns = (turns + 1) % SIDE_COUNT;
    return mirrored + turns;
}

static void choose_templates(uint64_t seed, int difficulty, ChunkAt at, const TemplateSet *set,
                             Collapsed *out) {
    Random random = random_stream(seed, at.x, at.y, "templates");
    uint64_t lanterns = chunk_lanterns(seed, at);
    RoomAt gate = chunk_gate(seed, at).room;
    uint8_t uses[TEMPLATES_MAX] = {0};
    for (int room = 0; room < CHUNK_AREA; room++) {
        Shape shape = shape_of(out->doors[room]);
        Need need =
            pacing_need(seed, difficulty, chunk_room(at, room), out->doors[room], lanterns, gate);
        int index = templates_draw(set, need, uses, &random);
        // Twins side by side look cheap, so such a room gets a second draw.
        if ((room % CHUNK_ROOMS > 0 && out->templates[room - 1] == index) ||
            (room >= CHUNK_ROOMS && out->templates[room - CHUNK_ROOMS] == index))
            index = templates_draw(set, need, uses, &random);
        if (index >= 0) uses[index]++;
        const Template *template = index < 0 ? &set->stand_ins[shape] : &set->all[index];
        out->templates[room] = (int16_t)index;
        out->orientations[room] =
            (uint8_t)choose_orientation(template->doors, out->doors[room], &random);
    }
}

void collapse_chunk(uint64_t seed, int difficulty, ChunkAt at, const TemplateSet *templates,
                    LayoutStore *layouts, Collapsed *out) {
    memset(out->doors, 0, sizeof out->doors);
    chunk_roads(seed, at, out->doors);
    for (Side side = 0; side < SIDE_COUNT; side++) set_border(seed, at, side, layouts, out->doors);
    choose_doors(seed, at, out);
    choose_templates(seed, difficulty, at, templates, out);
}

#include "worlds/labyrinth/gen/collapse.h"

#include <string.h>

#include "worlds/labyrinth/gen/landmarks.h"
#include "worlds/labyrinth/gen/orientation.h"

enum { LAST = CHUNK_ROOMS - 1 };

// These two are fitted to each other, so that doors are as frequent on borders as inside.
enum { BORDER_DOOR_PERCENT = 60 };
static const uint8_t SHAPE_WEIGHTS[SHAPE_COUNT] = {9, 60, 40, 24, 12};

// Walls run between the corners of rooms. Rooms fall apart exactly when walls close a loop, the
// chunk's border counting as all wall. So the corners are kept in sets that walls have joined, and
// a pattern that would join a set to itself is no option.
enum { CORNER_ROW = CHUNK_ROOMS + 1, CORNER_COUNT = CORNER_ROW * CORNER_ROW };

typedef struct {
    uint8_t *doors;                   // The sides of each room that are known to be open.
    uint8_t unknown[CHUNK_AREA];      // Those that are not yet decided.
    uint64_t waiting[SIDE_COUNT + 1]; // The rooms not yet collapsed, by how many those are.
    uint8_t joined[CORNER_COUNT];     // A corner of the same set; corner 0 stands for the border.
    Random random;
} Wave;

static const int8_t NEIGHBOUR[SIDE_COUNT] = {-CHUNK_ROOMS, 1, CHUNK_ROOMS, -1};

// A table of sixteen digits: without an instruction for it, popcount is a slow call.
static int count_sides(int sides) {
    return (int)(0x4332322132212110U >> 4 * sides & 15);
}

// The room at place `along` a side of the chunk.
static int border_room(Side side, int along) {
    int across = side == SIDE_EAST || side == SIDE_SOUTH ? LAST : 0;
    return side_dx(side) ? along * CHUNK_ROOMS + across : across * CHUNK_ROOMS + along;
}

// A bit for each door along a border, which both of its chunks work out alike.
static int hashed_border(uint64_t seed, ChunkAt at, Side side) {
    Random random = random_stream(seed, at.x + (side == SIDE_EAST), at.y + (side == SIDE_SOUTH),
                                  side_dx(side) ? "west" : "north");
    int doors = 0;
    for (int i = 0; i < CHUNK_ROOMS; i++)
        doors |= (random_below(&random, 100) < BORDER_DOOR_PERCENT) << i;
    return doors ? doors : 1 << random_below(&random, CHUNK_ROOMS);
}

static void set_border(uint64_t seed, ChunkAt at, Side side, LayoutStore *layouts, uint8_t *doors) {
    const Chunk *saved =
        layouts_find(layouts, (ChunkAt){at.x + side_dx(side), at.y + side_dy(side)});
    Side facing = side_opposite(side);
    int hashed = saved ? 0 : hashed_border(seed, at, side);
    for (int i = 0; i < CHUNK_ROOMS; i++) {
        uint8_t *room = &doors[border_room(side, i)];
        if (saved) *room &= ~side_bit(side);
        if (saved ? saved->rooms[border_room(facing, i)].doors & side_bit(facing) : hashed >> i & 1)
            *room |= side_bit(side);
    }
}

static void begin_wave(Wave *wave) {
    for (int i = 0; i < CHUNK_AREA; i++) wave->unknown[i] = ALL_SIDES & ~wave->doors[i];
    for (Side side = 0; side < SIDE_COUNT; side++)
        for (int i = 0; i < CHUNK_ROOMS; i++)
            wave->unknown[border_room(side, i)] &= ~side_bit(side);
    for (int i = 0; i < CHUNK_AREA; i++)
        wave->waiting[count_sides(wave->unknown[i])] |= (uint64_t)1 << i;
    for (int y = 1; y < CHUNK_ROOMS; y++)
        for (int i = y * CORNER_ROW + 1; i < y * CORNER_ROW + CHUNK_ROOMS; i++)
            wave->joined[i] = (uint8_t)i;
}

static int corner_set(Wave *wave, int corner) {
    while (wave->joined[corner] != corner)
        corner = wave->joined[corner] = wave->joined[wave->joined[corner]];
    return corner;
}

// Takes one of the rooms with the fewest options, at random. -1 when none is left. A room with
// nothing unknown needs no collapsing.
static int take_room(Wave *wave, uint32_t lot) {
    for (int unknown = 1; unknown <= SIDE_COUNT; unknown++) {
        uint64_t rooms = wave->waiting[unknown];
        if (!rooms) continue;
        uint64_t later = rooms >> lot << lot;
        int room = __builtin_ctzll(later ? later : rooms);
        wave->waiting[unknown] ^= (uint64_t)1 << room;
        return room;
    }
    return -1;
}

// Side s of a room runs from its corner s to its corner s + 1, and `sets` holds their sets.
static bool walls_close_loop(int walls, const int sets[SIDE_COUNT]) {
    for (int from = 0; from < SIDE_COUNT; from++)
        for (int to = from; walls >> (to & 3) & 1; to++)
            if (sets[from] == sets[(to + 1) & 3]) return true;
    // Two walls that face each other can each close half of one.
    return (walls == NORTH_AND_SOUTH && sets[0] == sets[3] && sets[1] == sets[2]) ||
           (walls == EAST_AND_WEST && sets[0] == sets[1] && sets[2] == sets[3]);
}

// Returns which of the room's unknown sides become walls, by a `lot` of 16 bits. Opening them all
// is always an option.
static int choose_walls(const Wave *wave, int room, const int sets[SIDE_COUNT], uint32_t lot) {
    int unknown = wave->unknown[room];
    uint8_t options[ALL_SIDES + 1] = {0};
    int thresholds[ALL_SIDES + 1];
    int count = 0;
    int total = 0;
    for (int walls = unknown;; walls = (walls - 1) & unknown) {
        if (!walls_close_loop(walls, sets)) {
            total += SHAPE_WEIGHTS[shape_of(wave->doors[room] | (unknown ^ walls))];
            options[count] = (uint8_t)walls;
            thresholds[count++] = total;
        }
        if (walls == 0) break;
    }
    int drawn = (int)(lot * (uint32_t)total >> 16);
    int chosen = 0;
    for (int i = 0; i < count - 1; i++) chosen += thresholds[i] <= drawn;
    return options[chosen];
}

static void collapse_room(Wave *wave, int room, uint32_t lot) {
    int corner = room + room / CHUNK_ROOMS;
    const int sets[SIDE_COUNT] = {corner_set(wave, corner), corner_set(wave, corner + 1),
                                  corner_set(wave, corner + CORNER_ROW + 1),
                                  corner_set(wave, corner + CORNER_ROW)};
    int walls = choose_walls(wave, room, sets, lot);
    for (int sides = wave->unknown[room]; sides; sides &= sides - 1) {
        Side side = (Side)__builtin_ctz((unsigned)sides);
        int next = room + NEIGHBOUR[side];
        int facing = side_bit(side_opposite(side));
        if (walls & side_bit(side)) {
            int set = corner_set(wave, sets[side]);
            wave->joined[set] = (uint8_t)corner_set(wave, sets[side_turn(side, 1)]);
        } else {
            wave->doors[room] |= side_bit(side);
            wave->doors[next] |= facing;
        }
        // The neighbour has one unknown side fewer.
        uint64_t *waiting = &wave->waiting[count_sides(wave->unknown[next])];
        waiting[0] ^= (uint64_t)1 << next;
        waiting[-1] ^= (uint64_t)1 << next;
        wave->unknown[next] ^= facing;
    }
}

// One of the orientations that turn `from` into `to`, each as likely as another.
static int choose_orientation(int from, int to, uint32_t lot) {
    int mirrored = (int)lot & ORIENTATION_MIRRORED;
    while (orient_doors(from, mirrored | (int)(lot & 3)) != to) lot++;
    return mirrored | (int)(lot & 3);
}

static void choose_templates(uint64_t seed, ChunkAt at, const TemplateSet *set, Collapsed *out) {
    Random random = random_stream(seed, at.x, at.y, "templates");
    uint64_t lanterns = chunk_lanterns(seed, at);
    for (int room = 0; room < CHUNK_AREA; room++) {
        Shape shape = shape_of(out->doors[room]);
        bool lantern = lanterns >> room & 1;
        int index = templates_draw(set, shape, lantern, &random);
        // Twins side by side look cheap, so such a room gets a second draw.
        if ((room % CHUNK_ROOMS > 0 && out->templates[room - 1] == index) ||
            (room >= CHUNK_ROOMS && out->templates[room - CHUNK_ROOMS] == index))
            index = templates_draw(set, shape, lantern, &random);
        const Template *template = index < 0 ? &set->stand_ins[shape] : &set->all[index];
        out->templates[room] = (int16_t)index;
        out->orientations[room] = (uint8_t)choose_orientation(template->doors, out->doors[room],
                                                              random_next(&random) >> 8);
    }
}

void collapse_chunk(uint64_t seed, ChunkAt at, const TemplateSet *templates, LayoutStore *layouts,
                    Collapsed *out) {
    memset(out->doors, 0, sizeof out->doors);
    chunk_roads(seed, at, out->doors);
    for (Side side = 0; side < SIDE_COUNT; side++) set_border(seed, at, side, layouts, out->doors);

    Wave wave = {.doors = out->doors, .random = random_stream(seed, at.x, at.y, "doors")};
    begin_wave(&wave);
    for (;;) {
        uint32_t lot = random_next(&wave.random);
        int room = take_room(&wave, lot % CHUNK_AREA);
        if (room < 0) break;
        collapse_room(&wave, room, lot >> 16);
    }
    choose_templates(seed, at, templates, out);
}

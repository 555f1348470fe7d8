#include "save/region.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "record/limits.h"

enum { LIMIT_REGIONS = LIMIT_ROOMS / CHUNK_ROOMS / REGION_CHUNKS + 1 };

// Stands for any name that the store has no room for. Such a room gets a stand-in.
enum { NAMELESS = LAYOUT_MAX_NAMES };

enum { KNOWN_GOLD_BITS = 3, KNOWN_GOLD = (1 << KNOWN_GOLD_BITS) - 1, GOLD_TEMPLATES = 128 };

// A region spells a template's name where it first uses it, and from then on gives its number.
// It does the same with the tiles where each template, turned each way, has had gold.
typedef struct {
    LayoutStore *layouts;
    int count, bits;                // `bits` can hold `count`.
    uint16_t names[NAMELESS + 1];   // The store's index, by number - 1.
    uint16_t numbers[NAMELESS + 1]; // By the store's index, or 0.
    uint8_t gold[GOLD_TEMPLATES][8][KNOWN_GOLD];
} Glossary;

RegionAt region_of(ChunkAt chunk) {
    return (RegionAt){floor_div(chunk.x + REGION_CHUNKS / 2, REGION_CHUNKS),
                      floor_div(chunk.y + REGION_CHUNKS / 2, REGION_CHUNKS)};
}

static ChunkAt chunk_in(RegionAt region, int index) {
    return (ChunkAt){region.x * REGION_CHUNKS - REGION_CHUNKS / 2 + index % REGION_CHUNKS,
                     region.y * REGION_CHUNKS - REGION_CHUNKS / 2 + index / REGION_CHUNKS};
}

static uint16_t pack_name(Pack *pack, Glossary *glossary, int name) {
    name = int_min(name, NAMELESS);
    int number = (int)pack_bits(pack, glossary->numbers[name], glossary->bits);
    pack_require(pack, number > 0 ? number <= glossary->count : glossary->count <= NAMELESS);
    if (pack->failed) return 0;
    if (number > 0) return glossary->names[number - 1];

    char text[TEMPLATE_NAME_SIZE];
    text_copy(text, sizeof text, layouts_name(glossary->layouts, name));
    pack_text(pack, text, sizeof text);
    if (!pack->output) name = layouts_intern(glossary->layouts, text);
    if (name < 0) name = NAMELESS;
    glossary->names[glossary->count++] = (uint16_t)name;
    glossary->numbers[name] = (uint16_t)glossary->count;
    glossary->bits += glossary->count >> glossary->bits;
    return (uint16_t)name;
}

static uint8_t pack_gold(Pack *pack, uint8_t known[KNOWN_GOLD], uint8_t tile) {
    const uint8_t *match = memchr(known, tile, KNOWN_GOLD);
    uint32_t number = pack_bits(pack, match ? (uint32_t)(match - known) + 1 : 0, KNOWN_GOLD_BITS);
    if (number > 0) return known[number - 1];
    tile = (uint8_t)pack_bits(pack, tile, 8);
    uint8_t *vacant = memchr(known, 0, KNOWN_GOLD);
    if (vacant) *vacant = tile;
    return tile;
}

static void pack_chunk(Pack *pack, Glossary *glossary, Chunk *chunk) {
    chunk->seen = pack_u64(pack, chunk->seen);
    chunk->lit = pack_u64(pack, chunk->lit);
    chunk->gate_cleared = pack_flag(pack, chunk->gate_cleared);
    for (int i = 0; i < CHUNK_AREA; i++) {
        RoomLayout *room = &chunk->rooms[i];
        room->doors = pack_bits(pack, room->doors, 4) & 15;
        room->orientation = pack_bits(pack, room->orientation, 3) & 7;
        room->name = pack_name(pack, glossary, room->name);
        pack_require(pack, room->doors != 0);
        uint8_t *known =
            glossary->gold[glossary->numbers[room->name] % GOLD_TEMPLATES][room->orientation];
        uint8_t *taken = chunk->taken[i];
        for (int k = 0; k < ROOM_MAX_TAKEN && pack_flag(pack, taken[k] != 0); k++) {
            taken[k] = pack_gold(pack, known, taken[k]);
            pack_require(pack, taken[k] >= 1 && taken[k] <= ROOM_TILES * ROOM_TILES);
        }
    }
}

static RegionAt pack_place(Pack *pack, RegionAt at) {
    at.x = pack_int(pack, at.x, -LIMIT_REGIONS, LIMIT_REGIONS);
    at.y = pack_int(pack, at.y, -LIMIT_REGIONS, LIMIT_REGIONS);
    return at;
}

void region_write(Pack *pack, LayoutStore *layouts, RegionAt at) {
    Glossary glossary = {.layouts = layouts};
    pack_place(pack, at);
    for (int i = 0; i < REGION_AREA; i++) {
        Chunk *chunk = layouts_find(layouts, chunk_in(at, i));
        pack_flag(pack, chunk != NULL);
        if (!chunk) continue;
        chunk->changed = false;
        Chunk copy = *chunk; // Packing assigns to it.
        pack_chunk(pack, &glossary, &copy);
    }
    for (int i = 0; i < REGION_AREA; i++) {
        const Chunk *chunk = layouts_find(layouts, chunk_in(at, i));
        if (chunk) pack_u64(pack, chunk->solved);
    }
}

// A region that has been read and is not yet in the store.
typedef struct {
    Chunk chunks[REGION_AREA];
    bool present[REGION_AREA];
} Arrivals;

static const Chunk *neighbour(const Arrivals *arrivals, LayoutStore *layouts, int index,
                              Side side) {
    ChunkAt at = arrivals->chunks[index].at;
    ChunkAt beside = {at.x + side_dx(side), at.y + side_dy(side)};
    RegionAt own = region_of(at);
    RegionAt other = region_of(beside);
    index += side_dx(side) + side_dy(side) * REGION_CHUNKS;
    if (own.x == other.x && own.y == other.y && arrivals->present[index])
        return &arrivals->chunks[index];
    return layouts_find(layouts, beside);
}

// `beside` is the chunk on that side, if there is one.
static bool doors_meet(const Chunk *chunk, Side side, const Chunk *beside) {
    for (int i = 0; i < CHUNK_AREA; i++) {
        RoomAt next = room_beside(chunk_room(chunk->at, i), side);
        const Chunk *holder = chunk_equal(chunk_of(next), chunk->at) ? chunk : beside;
        if (holder && !(chunk->rooms[i].doors & side_bit(side)) !=
                          !(holder->rooms[room_index(next)].doors & side_bit(side_opposite(side))))
            return false;
    }
    return true;
}

RegionAt region_read(Pack *pack, LayoutStore *layouts) {
    Glossary glossary = {.layouts = layouts};
    Arrivals *arrivals = memory_take(1, sizeof(Arrivals));
    RegionAt at = pack_place(pack, (RegionAt){0});
    int count = layouts_count(layouts);
    for (int i = 0; i < REGION_AREA; i++) {
        arrivals->present[i] = pack_flag(pack, false);
        if (!arrivals->present[i]) continue;
        Chunk *chunk = &arrivals->chunks[i];
        chunk->at = chunk_in(at, i);
        pack_chunk(pack, &glossary, chunk);
        pack_require(pack, ++count <= LAYOUT_MAX_CHUNKS && !layouts_find(layouts, chunk->at));
    }
    // A file of the first version ends here.
    for (int i = 0; i < REGION_AREA && pack_used(pack) < pack->size; i++)
        if (arrivals->present[i]) arrivals->chunks[i].solved = pack_u64(pack, 0);
    pack_require(pack, pack_used(pack) == pack->size);
    for (int i = 0; i < REGION_AREA; i++)
        for (Side side = 0; side < SIDE_COUNT && arrivals->present[i]; side++)
            pack_require(pack, doors_meet(&arrivals->chunks[i], side,
                                          neighbour(arrivals, layouts, i, side)));
    for (int i = 0; i < REGION_AREA && !pack->failed; i++)
        if (arrivals->present[i])
            *layouts_add(layouts, arrivals->chunks[i].at) = arrivals->chunks[i];
    free(arrivals);
    return at;
}

// Which built-in room is laid where.
#include <string.h>

#include "check.h"
#include "rooms.h"
#include "worlds/labyrinth/gen/landmarks.h"

enum { REACH = RING_COUNT * CHUNK_ROOMS, SIDE = 2 * REACH, AREA = SIDE * SIDE };

// Numbers the rooms of the first five rings.
static RoomAt nth_room(int n) {
    return (RoomAt){n % SIDE - REACH, n / SIDE - REACH};
}

static bool holds(const Template *template, const char *name) {
    for (int i = 0; i < template->thing_count; i++)
        if (strcmp(template->things[i].kind->name, name) == 0) return true;
    for (int i = 0; i < ROOM_TILES * ROOM_TILES; i++)
        if (template->tiles[i / ROOM_TILES][i % ROOM_TILES].floor == tile_named(name)) return true;
    return false;
}

// What each ring brings, less what is only met with another, such as a socket or a mirror.
static const char *const KIT[RING_COUNT][8] = {
    {"hole", "pit", "shutter", "flap"},
    {"current", "sand", "slope", "bowl", "dome", "ramp", "fan"},
    {"belt", "boost", "crate", "magnet", "cannon", "turntable", "ferry"},
    {"ice", "cracked", "beam"},
    {"dark", "blinking", "portal", "peg", "twin"},
};

static int count_kit(const Template *template, int ring) {
    int count = 0;
    for (const char *const *name = KIT[ring - 1]; *name; name++) count += holds(template, *name);
    return count;
}

static void each_ring_has_its_rooms_and_shows_each_thing_alone(int ring) {
    const TemplateSet *set = templates_built_in();
    int roles[ROLE_COUNT] = {0};
    int alone = 0;
    int spawn_shapes = 0;
    for (const Template *each = set->all; each < set->all + set->count; each++) {
        if (each->ring != ring || each->opening != NO_OPENING) continue;
        roles[each->role]++;
        for (int outer = ring + 1; outer <= RING_COUNT; outer++)
            CHECK_THAT(count_kit(each, outer) == 0, "%s borrows from further out", each->name);
        for (int i = 0; KIT[ring - 1][i] && count_kit(each, ring) == 1; i++)
            alone |= holds(each, KIT[ring - 1][i]) << i;
        for (Shape shape = 0; shape < SHAPE_COUNT && each->spawn_point; shape++)
            spawn_shapes |= template_makes(each, shape) << shape;
    }
    CHECK(roles[ROLE_CALM] >= 7 && roles[ROLE_DEMANDING] >= 9 && roles[ROLE_PUZZLE] >= 4);
    CHECK_EQUAL(spawn_shapes, (1 << SHAPE_COUNT) - 1);
    for (int i = 0; KIT[ring - 1][i]; i++)
        CHECK_THAT(alone >> i & 1, "no room has only the %s", KIT[ring - 1][i]);
}

static void each_room_suits_its_place(Maze *maze, RoomAt at) {
    const Template *template = maze_template(maze, at);
    int ring = chunk_ring(chunk_of(at));
    int steps = room_remoteness(at);
    CHECK_EQUAL(template->opening, steps <= LAST_OPENING ? steps : NO_OPENING);
    CHECK(template->ring <= ring);
    if (room_has_lantern(maze->seed, at)) CHECK(template->spawn_point);
    if (room_equal(chunk_gate(maze->seed, chunk_of(at)).room, at))
        CHECK_EQUAL(template->role, ROLE_CALM);
    RoomAt inward = {at.x + (at.x < 0 ? 2 : -2), at.y + (at.y < 0 ? 2 : -2)};
    if (chunk_ring(chunk_of(inward)) < ring)
        CHECK_THAT(count_kit(template, ring) <= 1, "%s mixes too soon", template->name);
}

static void demanding_rooms_alternate_with_others(uint64_t seed) {
    Maze *maze = rooms_open_maze(seed, 0, NULL);
    int roles[ROLE_COUNT] = {0};
    int own = 0;
    int doors = 0;
    int changes = 0;
    for (int n = 0; n < AREA; n++) {
        RoomAt at = nth_room(n);
        each_room_suits_its_place(maze, at);
        const Template *here = maze_template(maze, at);
        roles[here->role]++;
        own += here->ring == chunk_ring(chunk_of(at));
        if (!(maze_room(maze, at)->doors & side_bit(SIDE_EAST))) continue;
        const Template *next = maze_template(maze, room_beside(at, SIDE_EAST));
        doors++;
        changes += (here->role == ROLE_DEMANDING) != (next->role == ROLE_DEMANDING);
    }
    CHECK_NEAR((double)roles[ROLE_DEMANDING] / AREA, 0.5, 0.07);
    CHECK_NEAR((double)roles[ROLE_PUZZLE] / AREA, 1.0 / 6, 0.05);
    CHECK_THAT(changes > doors * 0.7, "the pace changes at %d doors of %d", changes, doors);
    CHECK_THAT(own > AREA * 0.6, "%d rooms of %d are their ring's own", own, AREA);
    rooms_close_maze(maze);
}

static void the_order_of_exploring_does_not_matter(uint64_t seed) {
    enum { STRIDE = 2731 }; // It shares no factor with AREA.
    Maze *by_rows = rooms_open_maze(seed, 0, NULL);
    Maze *by_leaps = rooms_open_maze(seed, 0, NULL);
    for (int n = 0; n < AREA; n++) maze_template(by_leaps, nth_room(n * STRIDE % AREA));
    for (int n = 0; n < AREA; n++) {
        const Room *one = maze_room(by_rows, nth_room(n));
        const Room *other = maze_room(by_leaps, nth_room(n));
        CHECK(one->template == other->template && one->orientation == other->orientation);
        CHECK_EQUAL(one->doors, other->doors);
    }
    rooms_close_maze(by_rows);
    rooms_close_maze(by_leaps);
}

int main(void) {
    for (int ring = 1; ring <= RING_COUNT; ring++)
        each_ring_has_its_rooms_and_shows_each_thing_alone(ring);
    for (int seed = 1; seed <= check_cases(3, 200); seed++) {
        demanding_rooms_alternate_with_others((uint64_t)seed);
        the_order_of_exploring_does_not_matter((uint64_t)seed);
    }
}

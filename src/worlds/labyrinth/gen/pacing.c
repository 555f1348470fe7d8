#include "worlds/labyrinth/gen/pacing.h"

#include "base/random.h"
#include "worlds/labyrinth/gen/landmarks.h"

// Rooms are coloured like a chessboard, so any route takes the two colours by turns.
enum {
    DARK_DEMANDING_PERCENT = 92,
    LIGHT_DEMANDING_PERCENT = 10,
    LIGHT_PUZZLE_PERCENT = 36,
    DEAD_END_PUZZLE_PERCENT = 50,
};

// Rooms from a ring's inner edge, from which its things may be mixed. The first ring's are counted
// from the origin.
enum { MIXING_DEPTH = 3, FIRST_MIXING_STEPS = 7 };

// A template of no ring has a favour of 1.
enum { INNER_RING_FAVOUR = 2, ANY_RING_FAVOUR = 8, OWN_RING_FAVOUR = 64 };

static Role draw_role(uint64_t seed, RoomAt at, int doors) {
    Random random = random_stream(seed, at.x, at.y, "role");
    int lot = random_below(&random, 100);
    if (shape_of(doors) == SHAPE_DEAD_END)
        return lot < DEAD_END_PUZZLE_PERCENT ? ROLE_PUZZLE : ROLE_CALM;
    if ((at.x ^ at.y) & 1) return lot < DARK_DEMANDING_PERCENT ? ROLE_DEMANDING : ROLE_CALM;
    if (lot < LIGHT_PUZZLE_PERCENT) return ROLE_PUZZLE;
    return lot < LIGHT_PUZZLE_PERCENT + LIGHT_DEMANDING_PERCENT ? ROLE_DEMANDING : ROLE_CALM;
}

static int depth_in_ring(RoomAt at) {
    return int_max(at.x < 0 ? -1 - at.x : at.x, at.y < 0 ? -1 - at.y : at.y) % CHUNK_ROOMS;
}

Need pacing_need(uint64_t seed, int difficulty, RoomAt at, int doors, uint64_t lanterns,
                 RoomAt gate) {
    Need need = {.doors = doors,
                 .ring = chunk_ring(chunk_of(at)),
                 .opening = NO_OPENING,
                 .lantern = lanterns & room_bit(at),
                 .gate = room_equal(gate, at)};
    need.role = need.lantern || need.gate ? ROLE_CALM : draw_role(seed, at, doors);
    int steps = room_remoteness(at);
    if (difficulty > 0) {
        need.ring = int_max(need.ring, 1 + (difficulty - 1) * (RING_COUNT - 1) / 2);
        need.mixes = steps >= MIXING_DEPTH;
    } else {
        need.mixes = need.ring == 1 ? steps >= FIRST_MIXING_STEPS
                                    : need.ring > RING_COUNT || depth_in_ring(at) >= MIXING_DEPTH;
        if (steps <= LAST_OPENING) need.opening = steps;
    }
    return need;
}

int pacing_favour(const Need *need, const Template *template) {
    if (template->opening != NO_OPENING || template->role != need->role) return 0;
    if (template->ring == 0) return 1;
    if (template->ring > need->ring || ((need->lantern || need->gate) && !template->spawn_point) ||
        (template->ring == need->ring && template->novelties > 1 && !need->mixes))
        return 0;
    int favour = need->ring > RING_COUNT        ? ANY_RING_FAVOUR
                 : template->ring == need->ring ? OWN_RING_FAVOUR
                                                : INNER_RING_FAVOUR;
    // One that must have a door walled up is second best.
    return shape_of(template->doors) == shape_of(need->doors) ? favour : favour / 2;
}

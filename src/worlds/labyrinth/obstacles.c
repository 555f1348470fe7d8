#include "worlds/labyrinth/obstacles.h"

#include "base/hash.h"

// Tiles from the ball to an automated obstacle's sweep. Out of reach it needs no bodies, since it
// keeps to its pattern. The two differ so that a ball at rest does not make it flicker.
#define WAKE_DISTANCE 1.2F
#define SLEEP_DISTANCE 2.0F
#define EASE_SHARE 0.94F // Of its joint_error that an obstacle with no bodies keeps each tick.
#define SETTLED 1e-4F

static int bay_index(RoomAt at) {
    return (int)((uint32_t)at.y % OBSTACLE_BAYS * OBSTACLE_BAYS + (uint32_t)at.x % OBSTACLE_BAYS);
}

static void tear_down(ObstacleBay *bay) {
    for (int i = 0; i < bay->count; i++) linkage_destroy(&bay->obstacles[i].linkage);
    bay->simulated = false;
}

// Returns whether there was anything to do.
static bool take_up(Obstacles *obstacles, Maze *maze, RoomAt at) {
    ObstacleBay *bay = &obstacles->bays[bay_index(at)];
    bool held = room_equal(bay->at, at);
    if (held && bay->simulated) return false;
    if (!held || bay->count == 0) {
        tear_down(bay);
        const Room *room = maze_room(maze, at);
        bay->at = at;
        bay->count = room->obstacle_count;
        for (int i = 0; i < bay->count; i++) bay->obstacles[i] = (Obstacle){room->obstacles[i]};
    }
    bay->simulated = true;
    return true;
}

static void stream(Obstacles *obstacles, Maze *maze, RoomAt centre) {
    bool torn = false;
    for (int i = 0; i < COUNT_OF(obstacles->bays); i++) {
        ObstacleBay *bay = &obstacles->bays[i];
        if (!bay->simulated) continue;
        // A room just behind can wait its turn, but not one that the ball has jumped away from.
        if (tiles_apart(room_as_tile(bay->at), room_as_tile(centre)) <= (torn ? 2 : 1)) continue;
        tear_down(bay);
        torn = true;
    }
    if (take_up(obstacles, maze, centre)) return;
    for (int i = 0; i < 9; i++)
        if (take_up(obstacles, maze, (RoomAt){centre.x + i % 3 - 1, centre.y + i / 3 - 1})) return;
}

static void follow(Obstacle *obstacle, uint32_t tick) {
    obstacle->joint_error_before = obstacle->joint_error;
    if (obstacle->linkage.base) {
        obstacle->joint_error = linkage_joint_error(&obstacle->linkage, &obstacle->mechanism, tick);
        return;
    }
    for (int i = 0; i < obstacle->mechanism.link_count; i++) {
        float *joint_error = &obstacle->joint_error.joints[i];
        *joint_error = fabsf(*joint_error) < SETTLED ? 0 : *joint_error * EASE_SHARE;
    }
}

// `ball` is measured from the room's corner.
static void make_ready(Obstacle *obstacle, const Space *space, RoomAt room, Vec2 ball,
                       uint32_t tick) {
    const Mechanism *mechanism = &obstacle->mechanism;
    Linkage *linkage = &obstacle->linkage;
    float reach = linkage->base ? SLEEP_DISTANCE : WAKE_DISTANCE;
    if (mechanism->automated && piece_distance(&mechanism->sweep, ball) > reach) {
        linkage_destroy(linkage);
        return;
    }
    if (!linkage->base) {
        Vec2 corner = space_position(space, (Place){room_corner(room)});
        linkage_create(linkage, space->physics, corner, mechanism, &obstacle->joint_error, tick);
    }
    if (mechanism->automated) linkage_drive(linkage, mechanism, &obstacle->joint_error, tick);
}

void obstacles_tick(Obstacles *obstacles, const Space *space, Maze *maze, Place ball) {
    obstacles->tick++;
    stream(obstacles, maze, room_of(ball.tile));
    for (int i = 0; i < COUNT_OF(obstacles->bays); i++) {
        ObstacleBay *bay = &obstacles->bays[i];
        Vec2 from_corner = room_offset(bay->at, ball);
        for (Obstacle *each = bay->obstacles; each < bay->obstacles + bay->count; each++) {
            follow(each, obstacles->tick);
            if (bay->simulated) make_ready(each, space, bay->at, from_corner, obstacles->tick);
        }
    }
}

int obstacles_pose(const Obstacles *obstacles, const Room *room, int index, float ahead,
                   Piece pieces[MECHANISM_MAX_PIECES]) {
    const Mechanism *mechanism = &room->obstacles[index];
    const ObstacleBay *bay = &obstacles->bays[bay_index(room->at)];
    Stance stance = {0};
    if (room_equal(bay->at, room->at) && index < bay->count) {
        const Obstacle *obstacle = &bay->obstacles[index];
        for (int i = 0; i < mechanism->link_count; i++) {
            float now = obstacle->joint_error.joints[i];
            float change =
                linkage_difference(mechanism, now, obstacle->joint_error_before.joints[i]);
            stance.joints[i] = now + change * float_min(ahead, 0);
        }
    }
    stance.joints[0] += mechanism_pattern(mechanism, obstacles->tick, ahead);
    return mechanism_pose(mechanism, &stance, pieces);
}

uint64_t obstacles_hash(const Obstacles *obstacles, uint64_t hash) {
    for (int i = 0; i < COUNT_OF(obstacles->bays); i++)
        for (int j = 0; j < obstacles->bays[i].count; j++)
            hash = hash_bytes(hash, &obstacles->bays[i].obstacles[j].joint_error, sizeof(Stance));
    return hash_mix(hash, obstacles->tick);
}

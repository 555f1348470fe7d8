#include "things/obstacles/obstacle.h"

#include "sim/stage.h"

// Tiles from a mover's edge to a driven obstacle's sweep. The two differ so that one at rest does
// not make its bodies come and go.
#define WAKE_DISTANCE 0.8F
#define SLEEP_DISTANCE 1.6F

#define EASE_SHARE 0.94F // Of its joint error that an obstacle with no bodies keeps each tick.
#define SETTLED 1e-4F

// In tenths of a tile, for each tile that it sweeps.
enum { SWEEP_TOLL = 12, LOOSE_SPIKES_TOLL = 120, ANCHOR_TOLL = 40 };

Thing *obstacle_spawn(Stage *stage, const Mechanism *mechanism, Tile origin) {
    Place middle = place_move(stage->space.map, (Place){origin}, mechanism->sweep.centre);
    Thing *thing = thing_spawn(stage, &(ThingDef){&OBSTACLE, middle});
    if (thing) *(Obstacle *)thing->state = (Obstacle){*mechanism, origin};
    return thing;
}

static Vec2 from_origin(const Obstacle *obstacle, Place place) {
    return place_between((Place){obstacle->origin}, place);
}

static bool is_in_reach(const Stage *stage, const Obstacle *obstacle, float reach) {
    const Piece *sweep = &obstacle->mechanism.sweep;
    for (const Mover *mover = &stage->ball.mover; mover; mover = mover->next) {
        Vec2 at = from_origin(obstacle, mover->place);
        float margin = reach + mover->def.radius;
        if (vec2_length(vec2_sub(at, sweep->centre)) < sweep->half.x + sweep->half.y + margin &&
            piece_distance(sweep, at) <= margin)
            return true;
    }
    return false;
}

void obstacle_stop(Stage *stage, Thing *thing) {
    (void)stage;
    Obstacle *obstacle = thing->state;
    linkage_destroy(&obstacle->linkage);
    obstacle->joint_error_before = obstacle->joint_error;
}

void obstacle_drive(Stage *stage, Thing *thing) {
    Obstacle *obstacle = thing->state;
    const Mechanism *mechanism = &obstacle->mechanism;
    Linkage *linkage = &obstacle->linkage;
    uint32_t tick = stage->things.tick;
    if (mechanism->automated &&
        !is_in_reach(stage, obstacle, linkage->base ? SLEEP_DISTANCE : WAKE_DISTANCE)) {
        linkage_destroy(linkage);
        return;
    }
    if (!linkage->base)
        linkage_create(linkage, &stage->space, thing, obstacle->origin, mechanism,
                       &obstacle->joint_error, tick);
    if (mechanism->automated) linkage_drive(linkage, mechanism, &obstacle->joint_error, tick);
}

static void note_danger(Stage *stage, const Thing *thing) {
    Vec2 ball = from_origin(thing->state, stage->ball.mover.place);
    Piece pieces[MECHANISM_MAX_PIECES];
    int count = obstacle_pose(stage, thing, 0, pieces);
    for (const Piece *piece = pieces; piece < pieces + count; piece++)
        if (piece->role == PIECE_SPIKES)
            stage_note_danger(stage, piece_distance(piece, ball) - BALL_RADIUS);
}

void obstacle_follow(Stage *stage, Thing *thing) {
    Obstacle *obstacle = thing->state;
    const Mechanism *mechanism = &obstacle->mechanism;
    obstacle->joint_error_before = obstacle->joint_error;
    if (obstacle->linkage.base) {
        obstacle->joint_error =
            linkage_joint_error(&obstacle->linkage, mechanism, stage->things.tick);
        if (stage->rehearsal) note_danger(stage, thing);
    } else {
        for (int i = 0; i < mechanism->link_count; i++) {
            float *error = &obstacle->joint_error.joints[i];
            *error = fabsf(*error) < SETTLED ? 0 : *error * EASE_SHARE;
        }
    }
    thing->angle = obstacle->joint_error.joints[0]; // So that the stage's hash covers it.
}

int obstacle_pose(const Stage *stage, const Thing *thing, float ahead,
                  Piece pieces[MECHANISM_MAX_PIECES]) {
    const Obstacle *obstacle = thing->state;
    const Mechanism *mechanism = &obstacle->mechanism;
    Stance stance = {0};
    for (int i = 0; i < mechanism->link_count; i++) {
        float now = obstacle->joint_error.joints[i];
        float change = linkage_difference(mechanism, now, obstacle->joint_error_before.joints[i]);
        stance.joints[i] = now + change * float_min(ahead, 0);
    }
    stance.joints[0] += mechanism_pattern(mechanism, stage->things.tick, ahead);
    return mechanism_pose(mechanism, &stance, pieces);
}

int obstacle_toll(const Thing *thing, Tile tile, int cost) {
    const Obstacle *obstacle = thing->state;
    const Mechanism *mechanism = &obstacle->mechanism;
    Vec2 centre = from_origin(obstacle, place_centre(tile));
    if (piece_distance(&mechanism->sweep, centre) > BALL_RADIUS) return cost;
    bool spiked = false;
    for (int i = 0; i < mechanism->piece_count; i++)
        spiked |= mechanism->pieces[i].role == PIECE_SPIKES;
    cost += spiked && !mechanism->automated ? LOOSE_SPIKES_TOLL : SWEEP_TOLL;
    return cost + (vec2_length(vec2_sub(mechanism->anchor, centre)) < 1 ? ANCHOR_TOLL : 0);
}

const ThingKind OBSTACLE = {
    .name = "obstacle",
    .derived = true,
    .state_size = sizeof(Obstacle),
    .stop = obstacle_stop,
    .before_physics = obstacle_drive,
    .after_physics = obstacle_follow,
    .toll = obstacle_toll,
};

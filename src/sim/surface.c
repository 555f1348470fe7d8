#include "sim/surface.h"

#include "map/bed.h"
#include "sim/gap.h"
#include "sim/stage.h"

// The share of the tilt's pull that is left with no grip at all, and in the air.
#define SLIDING_STEERAGE 0.55F
#define LEAPING_STEERAGE 0.3F

#define SLOWEST_LAUNCH 2.5F // Tiles a second.
#define LEAP_GRAVITY 38.0F  // Tiles a second squared.
enum { WIDEST_SAG = 12 };   // Tiles, each way.

const Surface *surface_under(const Mover *mover) {
    bool on_floor = mover_is_grounded(mover) && !mover->carried;
    return &TILE_KINDS[on_floor ? mover->near[1][1].floor : TILE_FLOOR].surface;
}

static Vec2 floor_direction(const Mover *mover) {
    return side_vector(mover->near[1][1].direction);
}

static Vec2 floor_velocity(const Mover *mover) {
    if (mover->carried) return mover->floor_velocity;
    const Surface *surface = surface_under(mover);
    float felt = surface->slip > 0 ? 1 - mover->def.shelter : 1;
    return vec2_scale(floor_direction(mover), surface->flow * felt);
}

// What flows and has no grip is water, and the ground under it stands still.
Vec2 surface_ground_velocity(const Mover *mover) {
    return surface_under(mover)->slip > 0 ? vec2(0, 0) : floor_velocity(mover);
}

// From `place` to where its run of this floor ends on that side.
static float run_length(TileMap *map, Place place, Side side) {
    return 0.5F - vec2_dot(vec2_sub(place.offset, vec2(0.5F, 0.5F)), side_vector(side)) +
           (float)bed_run(map, place.tile, side, WIDEST_SAG);
}

// Toward the middle of the patch of floor: nothing there, and a whole unit at its rim.
static Vec2 toward_middle(const Mover *mover, TileMap *map) {
    float runs[SIDE_COUNT];
    for (Side side = 0; side < SIDE_COUNT; side++) runs[side] = run_length(map, mover->place, side);
    return vec2((runs[SIDE_EAST] - runs[SIDE_WEST]) / (runs[SIDE_EAST] + runs[SIDE_WEST]),
                (runs[SIDE_SOUTH] - runs[SIDE_NORTH]) / (runs[SIDE_SOUTH] + runs[SIDE_NORTH]));
}

// Takes `loss` from the speed of `velocity` over `ground`, and then the share `drag` of the rest.
static Vec2 slow(Vec2 velocity, Vec2 ground, float loss, float drag) {
    Vec2 sliding = vec2_sub(velocity, ground);
    float speed = (vec2_length(sliding) - loss * TICK_SECONDS) / (1 + drag * TICK_SECONDS);
    return vec2_add(ground, vec2_limit(sliding, float_max(speed, 0)));
}

void surface_hold(Mover *mover, Vec2 gravity, Vec2 velocity) {
    // The physics is about to add gravity.
    body_set_velocity(mover->body,
                      vec2_move(velocity, gravity, mover->def.weightless ? 0 : -TICK_SECONDS));
}

void surface_roll(Mover *mover, const Space *space, Vec2 gravity, float brake) {
    if (mover->falling) {
        surface_hold(mover, gravity, gap_falling_velocity(mover));
        return;
    }
    const MoverDef *def = &mover->def;
    const Surface *surface = surface_under(mover);
    bool leaping = mover->height > 0;
    float grip = leaping ? 0 : 1 - float_max(surface->slip, def->slip);
    float steerage = leaping ? LEAPING_STEERAGE : float_lerp(SLIDING_STEERAGE, 1, grip);

    Vec2 velocity = body_velocity(mover->body);
    Lip lip = gap_lip(mover, velocity);
    Vec2 pull =
        vec2_move(vec2_move(lip.pull, mover->push, 1 - def->shelter), mover_feels(mover, gravity),
                  def->weightless ? 0 : steerage * (1 + def->keenness));
    pull = vec2_move(pull, floor_direction(mover), surface->push);
    if (surface->sag != 0) pull = vec2_move(pull, toward_middle(mover, space->map), surface->sag);

    // Resistance acts on the velocity that the pull is about to give, so that it can cancel a
    // slight tilt exactly.
    float floor_drag = def->light && surface->flow == 0 ? 0 : surface->drag;
    velocity = slow(vec2_move(velocity, pull, TICK_SECONDS), floor_velocity(mover),
                    def->resistance * grip, def->drag * grip + floor_drag + lip.drag);
    if (def->spiked && !leaping) grip = 1;
    if (brake > 0) velocity = slow(velocity, surface_ground_velocity(mover), 0, brake * grip);
    surface_hold(mover, gravity, vec2_limit(velocity, MOVER_TOP_SPEED));
}

static void cue(Stage *stage, const Mover *mover, TileKind floor, Cue cue) {
    stage_cue(stage, mover->place, TILE_KINDS[floor].name, cue,
              vec2_length(body_velocity(mover->body)));
}

void surface_launch(Mover *mover, float seconds) {
    mover->climb = LEAP_GRAVITY * seconds / 2;
}

static void launch(Stage *stage, Mover *mover, TileLayers ramp) {
    float seconds = TILE_KINDS[ramp.floor].surface.launch;
    Vec2 along = side_vector(ramp.direction);
    Vec2 from = vec2_sub(vec2_sub(mover->place.offset, mover->moved), vec2(0.5F, 0.5F));
    bool over_its_lip = vec2_dot(from, along) < -0.5F;
    if (!over_its_lip || vec2_dot(body_velocity(mover->body), along) < SLOWEST_LAUNCH) return;
    surface_launch(mover, seconds);
    cue(stage, mover, ramp.floor, CUE_FIRE);
}

static void fly(Stage *stage, Mover *mover) {
    mover->climb -= LEAP_GRAVITY * TICK_SECONDS;
    mover->height = float_max(mover->height + mover->climb * TICK_SECONDS, 0);
    if (mover->height > 0) return;
    mover->climb = 0;
    cue(stage, mover, TILE_FLOOR, CUE_HIT);
}

bool surface_settle(Stage *stage, Mover *mover, TileLayers before) {
    if (mover->falling) return gap_fall(mover);
    TileLayers now = mover->near[1][1];
    bool on_floor = mover_is_grounded(mover) && !mover->carried;
    if (on_floor && now.floor != before.floor && TILE_KINDS[before.floor].surface.launch > 0)
        launch(stage, mover, before);
    if (mover->height > 0 || mover->climb > 0) fly(stage, mover);
    if (!mover_is_grounded(mover) || mover->carried) return false;

    if (now.floor != before.floor && mover->owner == OWNER_BALL)
        cue(stage, mover, now.floor, CUE_ON);
    if (TILE_KINDS[now.floor].trodden && !mover->def.light)
        stage_set_floor(stage, mover->place.tile, TILE_KINDS[now.floor].trodden);
    gap_settle(stage, mover);
    return false;
}

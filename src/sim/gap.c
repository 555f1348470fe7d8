#include "sim/gap.h"

#include "sim/stage.h"

// The funnel's pull, in tiles a second squared, at each distance from its middle. A full tilt can
// still climb out from the second.
static const struct {
    float distance, pull;
} FUNNEL[] = {{HOLE_LIP_RADIUS, 0}, {0.52F, 26}, {0.4F, 165}, {0.16F, 165}, {0, 0}};
#define NO_RETURN_DISTANCE 0.5F

// Within HOLE_RADIUS: the share of speed lost for each tile rolled, and each second.
#define RIM_LOSS 0.24F
#define RIM_DRAG 2.0F

// It drops once it is this near to the middle and too slow to climb out.
#define DROP_DISTANCE 0.25F
#define DROP_SPEED 7.5F

#define FALL_TICKS 20.0F
#define CENTRING_RATE 14.0F // The share of the way to the middle that it goes each second.

enum { PATH_SAMPLES = 4 }; // A fast ball crosses half of a hole in one tick.

static bool feels_holes(const Mover *mover) {
    return mover_is_grounded(mover) && !mover->carried && !mover->def.square &&
           mover->def.radius <= HOLE_RADIUS && !mover_is_skimming(mover);
}

// From the mover to the middle of one of its `near` tiles.
static Vec2 to_cell(const Mover *mover, int cell) {
    return vec2_sub(vec2((float)(cell % 3) - 0.5F, (float)(cell / 3) - 0.5F), mover->place.offset);
}

static TileLayers cell_layers(const Mover *mover, int cell) {
    return mover->near[cell / 3][cell % 3];
}

static bool is_hole(TileLayers layers) {
    return TILE_KINDS[layers.floor].surface.gap == GAP_HOLE;
}

static bool is_pit(TileLayers layers, uint32_t tick) {
    const Surface *surface = &TILE_KINDS[layers.floor].surface;
    return surface->gap == GAP_PIT || (surface->blink_ticks && tile_presence(layers, tick) <= 0);
}

static float funnel_pull(float distance) {
    for (int i = 1; i < COUNT_OF(FUNNEL) && distance < HOLE_LIP_RADIUS; i++) {
        if (distance < FUNNEL[i].distance) continue;
        float share =
            (distance - FUNNEL[i].distance) / (FUNNEL[i - 1].distance - FUNNEL[i].distance);
        return float_lerp(FUNNEL[i].pull, FUNNEL[i - 1].pull, share);
    }
    return 0;
}

Lip gap_lip(const Mover *mover, Vec2 velocity) {
    Lip lip = {0};
    for (int cell = 0; cell < 9 && feels_holes(mover); cell++) {
        if (!is_hole(cell_layers(mover, cell))) continue;
        for (int i = 0; i < PATH_SAMPLES; i++) {
            float ticks = ((float)i + 0.5F) / PATH_SAMPLES - 0.5F;
            Vec2 inward = vec2_move(to_cell(mover, cell), velocity, -ticks * TICK_SECONDS);
            float distance = vec2_length(inward);
            lip.pull = vec2_move(lip.pull, vec2_unit(inward), funnel_pull(distance) / PATH_SAMPLES);
            if (distance < HOLE_RADIUS)
                lip.drag += (RIM_LOSS * vec2_length(velocity) + RIM_DRAG) / PATH_SAMPLES;
        }
    }
    return lip;
}

// From the mover to the edge of a tile: 0 inside it.
static float distance_to_cell(const Mover *mover, int cell) {
    Vec2 away = to_cell(mover, cell);
    return vec2_length(
        vec2(float_max(fabsf(away.x) - 0.5F, 0), float_max(fabsf(away.y) - 0.5F, 0)));
}

static bool has_footing(const Mover *mover, uint32_t tick) {
    if (!is_pit(mover->near[1][1], tick)) return true;
    for (int cell = 0; cell < 9; cell++) {
        TileLayers layers = cell_layers(mover, cell);
        if (!is_pit(layers, tick) && !tile_is_solid(layers.floor) &&
            distance_to_cell(mover, cell) <= GAP_OVERHANG)
            return true;
    }
    return false;
}

static void cue(Stage *stage, const Mover *mover, TileKind gap, Cue cue) {
    stage_cue(stage, mover->place, TILE_KINDS[gap].name, cue,
              vec2_length(body_velocity(mover->body)));
}

// Turns back a ball that has just rolled over a pit's edge, along one axis if that will do.
static bool meets_rail(Stage *stage, Mover *ball) {
    static const Vec2 AXES[] = {{1, 0}, {0, 1}, {1, 1}};
    if (ball->owner != OWNER_BALL || !stage_assists(stage, ASSIST_RAILS) ||
        ball->near[1][1].floor != TILE_PIT || has_footing(ball, stage->tick))
        return false;
    for (const Vec2 *axis = AXES; axis < AXES + COUNT_OF(AXES); axis++) {
        Vec2 back = vec2(-ball->moved.x * axis->x, -ball->moved.y * axis->y);
        Mover before = *ball;
        before.place.offset = vec2_add(ball->place.offset, back);
        if (!has_footing(&before, stage->tick)) continue;
        Vec2 velocity = body_velocity(ball->body);
        Vec2 into = vec2(velocity.x * axis->x, velocity.y * axis->y);
        mover_put(ball, &stage->space, place_move(stage->space.map, ball->place, back));
        ball->moved = vec2_add(before.moved, back);
        body_set_velocity(ball->body, vec2_move(velocity, into, -1 - BALL_BOUNCE));
        return true;
    }
    return false;
}

void gap_settle(Stage *stage, Mover *mover) {
    if (meets_rail(stage, mover)) return;
    bool in_hole = is_hole(mover->near[1][1]) && feels_holes(mover);
    float distance = vec2_length(to_cell(mover, 4));
    bool on_lip = in_hole && distance < HOLE_RADIUS;
    if (on_lip != mover->on_lip) cue(stage, mover, TILE_HOLE, on_lip ? CUE_HIT : CUE_OFF);
    mover->on_lip = on_lip;

    bool drops =
        on_lip && distance < DROP_DISTANCE && vec2_length(body_velocity(mover->body)) < DROP_SPEED;
    mover->adrift_ticks = drops || !has_footing(mover, stage->tick) ? mover->adrift_ticks + 1 : 0;
    if (mover->adrift_ticks <= mover->def.float_ticks) return;
    mover->adrift_ticks = 0;
    mover->falling = true;
    mover->sink = place_centre(mover->place.tile);
    cue(stage, mover, drops ? TILE_HOLE : TILE_PIT, CUE_FALL);
}

Vec2 gap_falling_velocity(const Mover *mover) {
    Vec2 inward = vec2_scale(place_between(mover->place, mover->sink), CENTRING_RATE);
    return vec2_lerp(body_velocity(mover->body), inward, 0.45F);
}

bool gap_fall(Mover *mover) {
    mover->climb -= 2 / (FALL_TICKS * FALL_TICKS * TICK_SECONDS);
    mover->height = float_max(mover->height + mover->climb * TICK_SECONDS, -1);
    return mover->height == -1;
}

float gap_clearance(const Mover *mover, uint32_t tick) {
    float least = 1;
    for (int cell = 0; cell < 9 && mover_is_grounded(mover) && !mover->carried; cell++) {
        TileLayers layers = cell_layers(mover, cell);
        if (is_hole(layers))
            least = float_min(least, vec2_length(to_cell(mover, cell)) - NO_RETURN_DISTANCE);
        else if (is_pit(layers, tick))
            least = float_min(least, distance_to_cell(mover, cell));
    }
    return least;
}

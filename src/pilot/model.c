#include "pilot/model.h"

#include "sim/ball.h"

#define STRIDE_SECONDS (MODEL_STRIDE_TICKS * TICK_SECONDS)

// In tiles.
#define GATE_RADIUS 0.5F // What the ball must not touch if it is to stay out.
#define POST_BERTH 0.35F // Nearer than this is uncomfortable.
#define MOVER_BERTH 0.4F
#define BRISK_SLACK 0.1F // By which a threat is larger at BRISK_SPEED.
#define ASTRAY 0.55F     // From its cell's centre along an axis: the field does not go on there.
#define GRAZE 0.07F      // Nearer than this is a blow, for all that the model can tell.

#define BRISK_SPEED 10.0F // Tiles a second.

// Prices. Being one tile behind for one stride costs 1.
#define BLOW_PRICE 3000.0F
#define BUMP_PRICE 400.0F
#define NUDGE_PRICE 80.0F  // For clipping a corner, or shoving something loose.
#define UNEASE_PRICE 12.0F // For a stride at the very edge of a blow.
#define KNOCK_PRICE 9.0F   // For each tile a second of impact.
#define SKIM_PRICE 500.0F  // For each tile nearer to a wall than GRAZE.
#define ASTRAY_PRICE 60.0F // For a stride outside the field.
#define COIN_PRICE (-70.0F)
#define LAST_STRIDE_WEIGHT 16.0F // It stands for the rest of the journey.
#define BLOW_DISCOUNT 0.15F      // For each stride until it lands.

void planning_forget_colliders(PlanningWorld *scene) {
    for (int i = 0; i < MODEL_NOOKS; i++) scene->nooks[i].cell = NULL;
}

// Notes what stands on `tile`, whose centre is at `centre`. A wall counts only by its corner.
static void note_post(CellColliders *nook, const Field *field, Tile tile, TileKind kind,
                      Vec2 centre) {
    struct NookPost post = {centre, GATE_RADIUS, kind == TILE_BUMPER ? BUMP_PRICE : BLOW_PRICE,
                            !tile_is_open(kind)};
    if (tile_is_post(kind)) {
        Post shape = post_shape(field->paths.map, tile, kind);
        post.centre = vec2_add(centre, vec2_sub(shape.centre, vec2(0.5F, 0.5F)));
        post.radius = shape.radius;
    } else if (tile_is_solid(kind)) {
        post = (struct NookPost){vec2_scale(centre, 0.5F), 0, NUDGE_PRICE, true};
    } else if (!tile_is_gate(kind) || tile_equal(tile, field->course.goal)) {
        return;
    }
    nook->posts[nook->post_count++] = post;
}

static const CellColliders *find_nook(PlanningWorld *scene, const FieldCell *cell) {
    const Field *field = &scene->field;
    CellColliders *nook = &scene->nooks[field_index(field, cell) % MODEL_NOOKS];
    if (nook->cell == cell) return nook;
    TileMap *map = field->paths.map;
    Tile tile = field_tile(field, cell);
    *nook = (CellColliders){.cell = cell, .gold = map_kind(map, tile) == TILE_GOLD};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Tile next = map_step(map, tile, side);
        TileKind kind = map_kind(map, next);
        if (tile_is_solid(kind)) {
            nook->walls |= side_bit(side);
            continue;
        }
        note_post(nook, field, next, kind, side_vector(side));
        Side turn = side_turn(side, 1);
        if (tile_is_solid(map_kind(map, map_step(map, tile, turn)))) continue;
        Tile corner = map_step(map, next, turn);
        note_post(nook, field, corner, map_kind(map, corner),
                  vec2_add(side_vector(side), side_vector(turn)));
    }
    return nook;
}

static void shift(Model *model, Vec2 by) {
    model->offset = vec2_add(model->offset, by);
    model->travel = vec2_add(model->travel, by);
}

static void rebound(Model *model, Vec2 normal, float depth) {
    float impact = float_max(-vec2_dot(model->velocity, normal), 0);
    shift(model, vec2_scale(normal, depth));
    model->velocity = vec2_move(model->velocity, normal, impact * (1 + BALL_BOUNCE));
    model->price += KNOCK_PRICE * impact;
}

// Passes `gap` from something that it would rather keep `berth` from. `blow` is the price of
// touching it.
static void pass(Model *model, float gap, float berth, float blow, float weight) {
    float unease = 1 - gap / berth;
    float price = UNEASE_PRICE * unease * unease;
    // A blow that is far off may yet be dodged, and a deep one is the harder to mend.
    if (gap < GRAZE) price += blow * unease / (1 + BLOW_DISCOUNT * (float)model->stride);
    model->price += weight * price;
}

// Follows the links into the cell that the ball has rolled into, where the field goes on.
static void cross_cells(Model *model) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const FieldCell *next = model->cell->beside[side];
        if (!next || !next->settled || vec2_dot(model->offset, side_vector(side)) <= 0.5F) continue;
        model->cell = next;
        model->offset = vec2_sub(model->offset, side_vector(side));
    }
}

static void meet_tiles(Model *model, PlanningWorld *scene, float haste) {
    const CellColliders *nook = find_nook(scene, model->cell);
    for (Side side = 0; nook->walls >> side; side++) {
        float depth = vec2_dot(model->offset, side_vector(side)) + BALL_RADIUS - 0.5F;
        if (!(nook->walls & side_bit(side)) || depth < -GRAZE) continue;
        model->price += SKIM_PRICE * haste * (depth + GRAZE);
        if (depth > 0) rebound(model, side_vector(side_opposite(side)), depth);
    }
    for (const struct NookPost *post = nook->posts; post < nook->posts + nook->post_count; post++) {
        Vec2 away = vec2_sub(model->offset, post->centre);
        float reach = post->radius + BALL_RADIUS;
        if (vec2_dot(away, away) >= (reach + POST_BERTH) * (reach + POST_BERTH)) continue;
        float gap = vec2_length(away) - reach;
        pass(model, gap, POST_BERTH, post->blow, post->radius > 0 ? scene->caution : haste);
        if (gap < 0 && post->solid) rebound(model, vec2_unit(away), -gap);
    }
    uint64_t coin = (uint64_t)nook->gold << (field_index(&scene->field, model->cell) & 63);
    if (coin & ~model->coins) model->price += COIN_PRICE;
    model->coins |= coin;
}

static void meet_threats(Model *model, const PlanningWorld *scene, float haste) {
    static const float PRICES[] = {
        [THREAT_HARMFUL] = BLOW_PRICE, [THREAT_SOLID] = BUMP_PRICE, [THREAT_LOOSE] = NUDGE_PRICE};
    const Threat *threat = scene->threats[model->stride];
    for (int left = scene->threat_counts[model->stride]; left > 0; left--, threat++) {
        Vec2 away = vec2_sub(model->travel, threat->centre);
        float reach = threat->radius + threat->half.x + threat->half.y + BALL_RADIUS + MOVER_BERTH;
        if (vec2_dot(away, away) >= reach * reach) continue;
        float gap = 0;
        if (threat->half.x > 0) {
            Vec2 beyond = vec2(fabsf(vec2_dot(away, threat->axis)) - threat->half.x,
                               fabsf(vec2_cross(away, threat->axis)) - threat->half.y);
            gap = float_min(float_max(beyond.x, beyond.y), 0);
            away = vec2(float_max(beyond.x, 0), float_max(beyond.y, 0));
        }
        gap += vec2_length(away) - threat->radius - BALL_RADIUS - haste * BRISK_SLACK;
        if (gap < MOVER_BERTH) pass(model, gap, MOVER_BERTH, PRICES[threat->kind], scene->caution);
    }
}

void model_stride(Model *model, PlanningWorld *scene) {
    Vec2 before = model->velocity;
    Vec2 pushed = vec2_move(before, model->tilt, BALL_GRAVITY * STRIDE_SECONDS);
    float speed = vec2_length(pushed) + 1e-6F;
    float kept = float_max(1 - BALL_RESISTANCE * STRIDE_SECONDS / speed, 0);
    model->velocity = vec2_scale(pushed, kept / (1 + BALL_DRAG * STRIDE_SECONDS));
    // Each tick moves the ball by the velocity at its end.
    const float lateness = (MODEL_STRIDE_TICKS + 1.0F) / (2 * MODEL_STRIDE_TICKS);
    shift(model, vec2_scale(vec2_lerp(before, model->velocity, lateness), STRIDE_SECONDS));

    cross_cells(model);
    // The faster it goes, the more it could catch a corner between two strides.
    float haste = speed * speed / (BRISK_SPEED * BRISK_SPEED);
    meet_tiles(model, scene, haste);
    meet_threats(model, scene, haste);
    model->stride++;

    const FieldCell *cell = model->cell;
    if (float_max(fabsf(model->offset.x), fabsf(model->offset.y)) > ASTRAY)
        model->price += ASTRAY_PRICE;
    else if (cell->to_go == 0)
        model->arrived = true;
    float weight = model->stride == MODEL_STRIDES ? LAST_STRIDE_WEIGHT : 1;
    if (!model->arrived)
        model->price += weight * (cell->to_go - vec2_dot(cell->flow, model->offset));
}

Vec2 model_flow(const Model *model) {
    const FieldCell *cell = model->cell;
    Vec2 flow = cell->flow;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const FieldCell *next = cell->beside[side];
        float share = vec2_dot(model->offset, side_vector(side));
        if (share <= 0) continue;
        // It leans away from where the ball should not go.
        Vec2 other = next && next->settled && !next->shunned
                         ? next->flow
                         : vec2_sub(cell->flow, side_vector(side));
        flow = vec2_move(flow, vec2_sub(other, cell->flow), share);
    }
    return flow;
}

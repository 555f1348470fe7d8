#include "worlds/well/foes.h"

#include "base/random.h"
#include "base/tick.h"
#include "map/post.h"
#include "worlds/well/gen/moves.h"

// In tiles. A stomp reaches farther than a bite, so that a near thing goes the player's way.
#define STOMP_REACH (BALL_RADIUS + FOE_RADIUS + 0.14F)
#define HARM_REACH (BALL_RADIUS + FOE_RADIUS - 0.12F)
#define STOMP_HEIGHT 0.25F // A ball this far above a foe stomps it, however it is moving.
#define STOMP_SPEED 2.0F   // Tiles a second. A ball falling this fast needs no height.

#define BAT_SIGHT 6.5F    // Tiles.
#define BAT_LEASH 9.0F    // Rows from home.
#define BAT_AGILITY 0.05F // The share of the way that it turns each tick.
#define SPEED_PER_LEVEL 0.1F

enum {
    BAT_WAKING_TICKS = 20, // It shows its eyes for this long before it flies.
    QUIET_ROWS = 4,        // At each end of a shaft.
    SPAWN_PERCENT = 40,    // Of the rows that may have a foe.
    SPAWN_PERCENT_PER_LEVEL = 4,
    SOONER_ROWS_PER_LEVEL = 9,
    HARDEST_LEVEL = 8,
};

typedef struct {
    void (*steer)(Foe *foe, const Grid *grid, Vec2 ball);
    float speed; // Tiles a second, at level 0.
    uint8_t health;
    uint8_t weight, weight_per_level; // For each place where it has room.
    uint8_t first_row;                // At level 0, where it may first be met.
    bool walks, bites, spiked;
} Species;

static bool is_solid(const Grid *grid, Vec2 at) {
    return well_is_solid(grid, (int)floorf(at.x), (int)floorf(at.y));
}

// The point of its rim that leads when it moves along `way`.
static Vec2 nose(const Foe *foe, Vec2 way) {
    return vec2_move(foe->at, vec2_unit(way), FOE_RADIUS + 0.1F);
}

// From wall to wall.
static void drift(Foe *foe, const Grid *grid, Vec2 ball) {
    (void)ball;
    if (is_solid(grid, nose(foe, foe->velocity))) foe->velocity.x = -foe->velocity.x;
}

// From end to end of its ledge.
static void crawl(Foe *foe, const Grid *grid, Vec2 ball) {
    (void)ball;
    Vec2 ahead = nose(foe, foe->velocity);
    if (!well_can_stand(grid, (int)floorf(ahead.x), foe->home)) foe->velocity.x = -foe->velocity.x;
}

// Asleep until the ball is near, and then straight at it, sliding along what is in the way.
static void hunt(Foe *foe, const Grid *grid, Vec2 ball) {
    Vec2 to_ball = vec2_sub(ball, foe->at);
    if (foe->roused_ticks > 0 || vec2_length(to_ball) < BAT_SIGHT) foe->roused_ticks++;
    if (foe->roused_ticks < BAT_WAKING_TICKS) {
        foe->velocity = vec2(0, 0);
        return;
    }
    if (fabsf(ball.y - (float)foe->home) > BAT_LEASH) to_ball = vec2(0, 0);
    Vec2 wish = vec2_scale(vec2_unit(to_ball), foe->speed);
    foe->velocity = vec2_lerp(foe->velocity, wish, BAT_AGILITY);
    if (is_solid(grid, nose(foe, vec2(foe->velocity.x, 0)))) foe->velocity.x = 0;
    if (is_solid(grid, nose(foe, vec2(0, foe->velocity.y)))) foe->velocity.y = 0;
}

static const Species SPECIES[FOE_KIND_COUNT] = {
    [FOE_JELLY] = {drift, 0.5F, 1, .weight = 20},
    [FOE_BEETLE] = {crawl, 0.8F, 1, 200, 20, .first_row = 16, .walks = true, .bites = true},
    [FOE_BAT] = {hunt, 1.6F, 1, 6, 2, .first_row = 36, .bites = true},
    [FOE_URCHIN] = {drift, 0.9F, 2, 3, 2, .first_row = 56, .bites = true, .spiked = true},
};

void foe_move(Foe *foe, const Grid *grid, Vec2 ball) {
    if (foe->flinch_ticks > 0) foe->flinch_ticks--;
    if (foe->health == 0) return;
    SPECIES[foe->kind].steer(foe, grid, ball);
    foe->at = vec2_move(foe->at, foe->velocity, TICK_SECONDS);
}

bool foe_wound(Foe *foe, int damage) {
    foe->flinch_ticks = FOE_FLINCH_TICKS;
    foe->health -= damage;
    if (foe->health == 0) foe->velocity = vec2(0, 0);
    return foe->health == 0;
}

Meeting foe_meet(const Foe *foe, Vec2 ball, Vec2 velocity, float margin) {
    const Species *species = &SPECIES[foe->kind];
    Vec2 to_foe = vec2_sub(foe->at, ball);
    if (foe->health == 0 || fabsf(to_foe.y) > STOMP_REACH + margin) return MEETING_NONE;
    float distance = vec2_length(to_foe);
    bool from_above = to_foe.y > (velocity.y > STOMP_SPEED ? -STOMP_HEIGHT : STOMP_HEIGHT);
    if (!species->spiked && (from_above || !species->bites))
        return distance < STOMP_REACH ? MEETING_STOMP : MEETING_NONE;
    return distance < HARM_REACH + margin ? MEETING_HARM : MEETING_NONE;
}

// A walker needs a ledge of stone, which cannot be shot from under it. A flier needs clear air.
static bool has_room(const Grid *grid, const Species *species, int x, int y) {
    for (int dx = -1; dx <= 1; dx++) {
        if (well_is_solid(grid, x + dx, y) || well_is_solid(grid, x + dx, y - 1)) return false;
        bool suits = species->walks ? grid_get(grid, x + dx, y + 1) == TILE_WALL
                                    : !well_is_solid(grid, x + dx, y + 1);
        if (!suits) return false;
    }
    return true;
}

// Draws one of the foes that could begin on `row` of `shaft`. If there is none it has no health.
static Foe choose_foe(const Grid *grid, Random *random, int shaft, int row, int level) {
    Foe foe = {0};
    int y = well_shaft_bounds(shaft).y + row;
    int total = 0;
    for (FoeKind kind = 0; kind < FOE_KIND_COUNT; kind++) {
        const Species *species = &SPECIES[kind];
        if (row < species->first_row - SOONER_ROWS_PER_LEVEL * level) continue;
        int weight = species->weight + species->weight_per_level * level;
        float speed = species->speed * (1 + SPEED_PER_LEVEL * (float)level);
        for (int x = 0; x < WELL_WIDTH; x++) {
            if (!has_room(grid, species, x, y) || !random_prefers(random, weight, &total)) continue;
            Vec2 at = {(float)x + 0.5F, (float)y + (species->walks ? 1 - FOE_RADIUS : 0.5F)};
            foe = (Foe){kind, species->health, y, at, {(x + y) & 1 ? speed : -speed}, speed};
        }
    }
    return foe;
}

int foes_spawn(Foe foes[FOES_PER_SHAFT], const Grid *grid, uint64_t seed, int shaft, int level) {
    Random random = random_stream(seed, 0, shaft, "well foes");
    level = int_min(level, HARDEST_LEVEL);
    int count = 0;
    for (int row = QUIET_ROWS; row < WELL_SHAFT_ROWS - QUIET_ROWS; row++) {
        if (!random_percent(&random, SPAWN_PERCENT + SPAWN_PERCENT_PER_LEVEL * level)) continue;
        foes[count] = choose_foe(grid, &random, shaft, row, level);
        if (foes[count].health == 0) continue;
        count++;
        row++; // Never on two rows running.
    }
    return count;
}

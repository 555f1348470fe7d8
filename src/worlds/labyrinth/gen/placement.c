#include "worlds/labyrinth/gen/placement.h"

#include "base/random.h"
#include "base/tick.h"
#include "base/trig.h"
#include "worlds/labyrinth/gen/landmarks.h"
#include "worlds/labyrinth/gen/spot.h"

// By difficulty. A room tries for as many obstacles as its difficulty.
static const struct {
    uint8_t present_percent, spiked_percent;
    float speed; // Tiles a second, of an automated one's fastest piece.
} MOODS[] = {{55, 35, 3.2F}, {62, 60, 4.2F}, {70, 80, 5.2F}};

enum {
    AUTOMATED_PERCENT = 62,
    // The weight of a kind in its own ring, farther out, and as a foretaste nearer in.
    OWN_WEIGHT = 10,
    KNOWN_WEIGHT = 3,
    FORETASTE_WEIGHT = 1,
    SHORTEST_PERIOD = 110, // Ticks: a beat that a person can read.
};

#define SPEED_SPREAD 0.15F
#define SMALLEST_SHARE 0.8F // Of its spot.
#define LANE_EXTRA 0.1F     // Tiles by which an obstacle keeps back from the lane.
#define STROKE_HASTE 1.6F   // A stroke's top speed, over that of a swing of the same period.
#define COIN_RADIUS 0.3F

static int kind_weight(const ObstacleKind *kind, int ring) {
    if (kind->ring == ring) return OWN_WEIGHT;
    return kind->ring < ring ? KNOWN_WEIGHT : FORETASTE_WEIGHT;
}

// A weighted choice of a spot and one of its kinds. NULL if no spot has a kind left.
static const Spot *draw_spot(const Spot *spots, int count, int ring, Random *random,
                             uint8_t *kind) {
    const Spot *chosen = NULL;
    int total = 0;
    for (const Spot *spot = spots; spot < spots + count; spot++) {
        for (int i = 0; i < OBSTACLE_KIND_COUNT; i++) {
            if (!(spot->kinds >> i & 1)) continue;
            if (!random_prefers(random, kind_weight(OBSTACLE_KINDS[i], ring), &total)) continue;
            chosen = spot;
            *kind = (uint8_t)i;
        }
    }
    return chosen;
}

static float draw_size(float most, int least, Random *random) {
    return float_max(most * random_float(random, SMALLEST_SHARE, 1), (float)least);
}

// Sets the heading and the sweep, and returns the size of the site.
static Site draw_site(Mechanism *mechanism, const Spot *spot, Random *random) {
    const ObstacleKind *kind = OBSTACLE_KINDS[mechanism->kind];
    Side heading = (Side)random_below(random, SIDE_COUNT);
    while (!spot_fits(spot, kind, heading)) heading = side_turn(heading, 1);
    mechanism->heading = (float)((int)heading - SIDE_EAST) * PI / 2;

    Vec2 size = vec2(spot->width, spot->height);
    Vec2 whole = side_dx(heading) ? size : vec2(size.y, size.x);
    Site site = {0};
    site.depth =
        draw_size(kind->round ? float_min(size.x, size.y) : whole.x, kind->least_depth, random);
    site.breadth = kind->round ? site.depth : draw_size(whole.y, kind->least_breadth, random);
    Vec2 shift = {0};
    shift.x = (whole.x - site.depth) * random_float(random, -0.5F, 0.5F);
    shift.y = (whole.y - site.breadth) * random_float(random, -0.5F, 0.5F);
    site.depth -= 2 * LANE_EXTRA;
    site.breadth -= 2 * LANE_EXTRA;
    if (spot->wall != SIDE_COUNT) shift.x = (site.depth - whole.x) / 2;

    Vec2 centre = vec2_add(vec2_move(vec2(spot->x, spot->y), size, 0.5F),
                           vec2_rotate(shift, trig_direction(mechanism->heading)));
    mechanism->sweep = (Piece){.round = kind->round,
                               .centre = centre,
                               .half = {site.depth / 2, site.breadth / 2},
                               .angle = mechanism->heading};
    return site;
}

static void draw_mechanism(Mechanism *mechanism, const Spot *spot, int difficulty, Random *random) {
    mechanism->link_count = 1;
    mechanism->automated = random_percent(random, AUTOMATED_PERCENT);
    mechanism->reversed = random_percent(random, 50);
    Site site = draw_site(mechanism, spot, random);
    site.head =
        random_percent(random, MOODS[difficulty - 1].spiked_percent) ? PIECE_SPIKES : PIECE_BLOCK;
    Design design = OBSTACLE_KINDS[mechanism->kind]->design(mechanism, site);
    mechanism->anchor = vec2_move(mechanism->sweep.centre, trig_direction(mechanism->heading),
                                  design.anchor - site.depth / 2);

    float speed =
        MOODS[difficulty - 1].speed * random_float(random, 1 - SPEED_SPREAD, 1 + SPEED_SPREAD);
    float amplitude = mechanism->gait == GAIT_SPIN ? 1 : (mechanism->high - mechanism->low) / 2;
    if (mechanism->gait == GAIT_STROKE) amplitude *= STROKE_HASTE;
    float seconds = TAU * amplitude * design.lever / speed;
    mechanism->period = (uint16_t)int_max((int)(seconds * TICKS_PER_SECOND), SHORTEST_PERIOD);
    mechanism->phase = (uint16_t)random_below(random, mechanism->period);
}

static void clear_way(const Mechanism *mechanism, const Spot *spot, Room *room) {
    Piece pieces[MECHANISM_MAX_PIECES];
    int count = mechanism_pose(mechanism, &(Stance){0}, pieces);
    for (int y = spot->y - 1; y <= spot->y + spot->height; y++) {
        for (int x = spot->x - 1; x <= spot->x + spot->width; x++) {
            uint8_t *tile = &room->tiles[y][x].item;
            Vec2 centre = vec2((float)x + 0.5F, (float)y + 0.5F);
            for (int i = 0; i < count && *tile == TILE_GOLD; i++)
                if (pieces[i].role == PIECE_MOUNT &&
                    piece_distance(&pieces[i], centre) < COIN_RADIUS)
                    *tile = TILE_NO_ITEM;
            if (tile_is_post(*tile)) *tile = TILE_NO_ITEM;
        }
    }
}

void place_obstacles(uint64_t seed, const Template *template, int orientation, Room *room) {
    Random random = random_stream(seed, room->at.x, room->at.y, "obstacles");
    int ring = chunk_ring(chunk_of(room->at));
    Spot spots[TEMPLATE_MAX_SPOTS];
    for (int i = 0; i < template->spot_count; i++)
        spots[i] = spot_orient(&template->spots[i], orientation);

    for (int attempt = 0; attempt < room->difficulty; attempt++) {
        if (!random_percent(&random, MOODS[room->difficulty - 1].present_percent)) continue;
        Mechanism *mechanism = &room->obstacles[room->obstacle_count];
        const Spot *spot = draw_spot(spots, template->spot_count, ring, &random, &mechanism->kind);
        if (!spot) return;
        draw_mechanism(mechanism, spot, room->difficulty, &random);
        clear_way(mechanism, spot, room);
        room->obstacle_count++;
        for (int i = 0; i < template->spot_count; i++)
            if (spots_clash(spot, &spots[i])) spots[i].kinds = 0;
    }
}

#include "worlds/caverns/look_map.h"

#include "base/trig.h"
#include "worlds/caverns/gen/tiles.h"
#include "worlds/caverns/look_features.h"

#define SCREEN_SHARE 0.33F // Its radius, out of half the screen's short side.
#define RADIUS_NODES 4.6F  // Of the cavern, from the ball to its rim.
enum { REACH_NODES = 5 };

typedef struct {
    DrawContext *scene;
    const CavernState *state;
    Vec2 centre;
    float step; // On screen, from one node to the next.
} Dial;

// In nodes.
static Vec2 from_ball(const Dial *dial, Tile tile) {
    Vec2 tiles = place_between(dial->scene->stage->ball.mover.place, place_centre(tile));
    return vec2_scale(tiles, 1 / (float)dial->state->cavern->graph.span);
}

// For a model that is `size` nodes to the tile. It fades out toward the rim.
static Stamp dial_stamp(const Dial *dial, Vec2 offset, float size) {
    return (Stamp){vec2_move(dial->centre, offset, dial->step), .grow = dial->step * size - 1,
                   .fade = float_clamp(2 * (vec2_length(offset) - RADIUS_NODES) + 1.9F, 0, 1),
                   .bright = true};
}

// Half of each of its passages, so that one which has not been followed shows as a stub.
static void paint_passages(const Dial *dial, int node, Vec2 offset, float width, Ink ink) {
    const ModelShape half[] = {
        {.radius = width, .finish = FINISH_FLAT, .x = 0.25F, .length = 0.26F - width, .square = 1},
        {.radius = width, .finish = FINISH_FLAT},
        {0}};
    Stamp stamp = dial_stamp(dial, offset, 1);
    stamp.ink = ink;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        stamp.angle = (float)((int)side - SIDE_EAST) * PI / 2;
        if (dial->state->cavern->graph.nodes[node].links[side]) paint(dial->scene, half, &stamp);
    }
}

static bool is_seen(const Dial *dial, int node) {
    const Cavern *cavern = dial->state->cavern;
    return node && dial->state->lamp.memory[graph_index(&cavern->graph, cavern->halls[node].hub)];
}

static void paint_place(const Dial *dial, int upper) {
    static const ModelShape DISC[] = {{.radius = 1, .finish = FINISH_FLAT, .ink = INK_BLACK}, {0}};
    static const ModelShape HOLE[] = {{.radius = 1, .finish = FINISH_FLAT, .ink = INK_SKY},
                                      {.radius = 0.55F, .finish = FINISH_FLAT, .ink = INK_BLACK},
                                      {0}};
    const Cavern *cavern = dial->state->cavern;
    const Hall *hall = &cavern->halls[upper];
    int lower = cavern->graph.nodes[upper].twin;
    Vec2 offset = from_ball(dial, cavern_middle(&cavern->graph, upper));
    if (is_seen(dial, lower)) paint_passages(dial, lower, offset, 0.08F, INK_SKY);
    if (!is_seen(dial, upper)) return;
    paint_passages(dial, upper, offset, 0.13F, INK_WALL);
    Stamp stamp = dial_stamp(dial, offset, hall->landmark ? 0.4F : 0.24F);
    if (hall->landmark) {
        paint(dial->scene, DISC, &stamp);
        cavern_paint_emblem(dial->scene, hall, stamp);
    } else if (hall->hole.node) {
        paint(dial->scene, HOLE, &stamp);
    }
}

// It waits at the rim while it is farther off than that.
static void paint_goal(const Dial *dial) {
    Goal goal = cavern_goal(dial->scene->stage);
    const ModelShape mark[] = {
        {.radius = 1.1F, .finish = FINISH_FLAT, .ink = INK_BLACK},
        {.radius = 1.1F, .finish = FINISH_FLAT, .ink = INK_GOLD, .hollow = 0.12F},
        {.radius = 0.8F,
         .finish = FINISH_FLAT,
         .ink = INK_GOLD,
         .sprite = goal == GOAL_KEY ? SPRITE_KEY : SPRITE_SPARKLE},
        {0}};
    Vec2 offset =
        vec2_limit(from_ball(dial, dial->state->cavern->goals[goal]), RADIUS_NODES - 0.3F);
    Stamp stamp = dial_stamp(dial, offset, 0.58F + 0.04F * scene_wave(dial->scene, 4, 0));
    stamp.fade = 0;
    paint(dial->scene, mark, &stamp);
}

void cavern_paint_map(DrawContext *scene) {
    static const ModelShape FACE[] = {
        {.radius = 1, .finish = FINISH_FLAT, .ink = INK_BLACK, .fade = 0.18F},
        {.radius = 1, .finish = FINISH_FLAT, .ink = INK_BRASS, .hollow = 0.025F, .fade = 0.3F},
        {0}};
    static const ModelShape BALL[] = {{.radius = 1.5F, .finish = FINISH_FLAT, .ink = INK_BLACK},
                                      {.radius = 1, .finish = FINISH_FLAT, .ink = INK_WHITE},
                                      {0}};
    const CavernState *state = scene->stage->state;
    int node = scene->stage->ball.mover.place.tile.node;
    if (node == GRAPH_OUTSIDE) return;

    // At the left, clear of the bubble level: beside it in portrait, and above it in landscape.
    Vec2 reach = scene->list->uniforms.reach;
    float radius = SCREEN_SHARE * float_min(reach.x, reach.y);
    Vec2 centre = reach.x > reach.y ? vec2(1.8F * radius - reach.x, 0)
                                    : vec2(1.12F * radius - reach.x, reach.y - 1.25F * radius);
    Dial dial = {scene, state, centre, radius / RADIUS_NODES};
    paint(scene, FACE, &(Stamp){centre, .grow = radius - 1, .bright = true});

    const Graph *graph = &state->cavern->graph;
    for (int dy = -REACH_NODES; dy <= REACH_NODES; dy++) {
        for (int dx = -REACH_NODES; dx <= REACH_NODES; dx++) {
            int upper = graph_at(graph, graph->nodes[node].x + dx, graph->nodes[node].y + dy);
            if (upper) paint_place(&dial, upper);
        }
    }
    paint_goal(&dial);
    Stamp ball = dial_stamp(&dial, vec2(0, 0), 0.2F);
    paint(scene, BALL, &ball);
}

#include "map/outline.h"

// A walk along walls that lie on one side of the floor. `along` and `across` count tiles from the
// centre, in the direction of the walk and toward the wall.
typedef struct {
    const Patch *patch;
    Side walk, wall;
} Walk;

static bool is_closed(const Walk *w, int along, int across, Side side) {
    TileLayers layers = patch_layers(w->patch, along * side_dx(w->walk) + across * side_dx(w->wall),
                                     along * side_dy(w->walk) + across * side_dy(w->wall));
    return layers_closed_sides(layers) & side_bit(side);
}

static bool has_face(const Walk *w, int along, int across) {
    return is_closed(w, along, across + 1, side_opposite(w->wall)) &&
           !is_closed(w, along, across, w->wall);
}

static Vec2 point(const Walk *w, float along, float across) {
    return vec2(0.5F + along * (float)side_dx(w->walk) + across * (float)side_dx(w->wall),
                0.5F + along * (float)side_dy(w->walk) + across * (float)side_dy(w->wall));
}

// Where the outline goes after leaving the face of tile `end` in the direction `onward`.
static Vec2 next_corner(const Walk *w, int end, int across, int onward) {
    float corner = (float)end + 0.5F * (float)onward;
    float face = (float)across + 0.5F;
    Side back = onward > 0 ? side_opposite(w->walk) : w->walk;
    if (is_closed(w, end + onward, across, back)) return point(w, corner, face - 1);
    if (!is_closed(w, end + onward, across + 1, side_opposite(w->wall)))
        return point(w, corner, face + 1);
    return point(w, corner + (float)onward, face);
}

static int trace_walls(const Patch *patch, int reach, Edge *edges) {
    int count = 0;
    for (Side wall = 0; wall < SIDE_COUNT; wall++) {
        const Walk w = {patch, side_turn(wall, -1), wall};
        // A face behind the centre looks away from it, and is met by rolling round a corner.
        for (int across = -reach; across < reach; across++) {
            for (int first = -reach; first <= reach; first++) {
                if (!has_face(&w, first, across)) continue;
                int last = first;
                while (last < reach && has_face(&w, last + 1, across)) last++;
                float face = (float)across + 0.5F;
                edges[count++] =
                    (Edge){next_corner(&w, first, across, -1), point(&w, (float)first - 0.5F, face),
                           point(&w, (float)last + 0.5F, face), next_corner(&w, last, across, 1)};
                first = last;
            }
        }
    }
    return count;
}

static bool same_point(Vec2 a, Vec2 b) {
    return a.x == b.x && a.y == b.y;
}

// Adds a corner's face to the `count` edges, and joins it to those that it meets.
static int add_corner(Edge *edges, int count, TileLayers corner, Vec2 tile) {
    Vec2 points[CORNER_MAX_POINTS];
    int last = corner_face(corner, points) - 1;
    for (int i = 0; i <= last; i++) points[i] = vec2_add(points[i], tile);
    Vec2 before = vec2_lerp(points[1], points[0], 2);
    Vec2 after = vec2_lerp(points[last - 1], points[last], 2);
    for (Edge *edge = edges; edge < edges + count; edge++) {
        if (same_point(edge->to, points[0])) {
            before = edge->from;
            edge->after = points[1];
        }
        if (same_point(edge->from, points[last])) {
            after = edge->to;
            edge->before = points[last - 1];
        }
    }
    for (int i = 0; i < last; i++)
        edges[count++] = (Edge){i > 0 ? points[i - 1] : before, points[i], points[i + 1],
                                i + 1 < last ? points[i + 2] : after,
                                .banked = TILE_KINDS[corner.floor].bulge < 0};
    return count;
}

int outline_trace(const Patch *patch, Edge edges[OUTLINE_MAX_EDGES]) {
    int reach = patch->reach - 1; // The outermost ring only tells where the edges lead on.
    int count = trace_walls(patch, reach, edges);
    for (int dy = -reach; dy <= reach; dy++) {
        for (int dx = -reach; dx <= reach; dx++) {
            TileLayers layers = patch_layers(patch, dx, dy);
            if (tile_is_corner(layers.floor))
                count = add_corner(edges, count, layers, vec2((float)dx, (float)dy));
        }
    }
    return count;
}

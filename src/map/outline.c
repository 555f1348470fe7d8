#include "map/outline.h"

// The outermost ring of the patch only tells where the edges lead on.
enum { TRACE_REACH = PATCH_REACH - 1 };

// A walk along walls that lie on one side of the floor. `along` and `across` count tiles from the
// centre, in the direction of the walk and toward the wall.
typedef struct {
    const Patch *patch;
    Side walk, wall;
} Walk;

static bool is_solid(const Walk *w, int along, int across) {
    return tile_is_solid(patch_kind(w->patch, along * side_dx(w->walk) + across * side_dx(w->wall),
                                    along * side_dy(w->walk) + across * side_dy(w->wall)));
}

static bool has_face(const Walk *w, int along, int across) {
    return !is_solid(w, along, across) && is_solid(w, along, across + 1);
}

static Vec2 point(const Walk *w, float along, float across) {
    return vec2(0.5F + along * (float)side_dx(w->walk) + across * (float)side_dx(w->wall),
                0.5F + along * (float)side_dy(w->walk) + across * (float)side_dy(w->wall));
}

// Where the outline goes after leaving the face of tile `end` in the direction `onward`.
static Vec2 next_corner(const Walk *w, int end, int across, int onward) {
    float corner = (float)end + 0.5F * (float)onward;
    float face = (float)across + 0.5F;
    if (is_solid(w, end + onward, across)) return point(w, corner, face - 1);
    if (!is_solid(w, end + onward, across + 1)) return point(w, corner, face + 1);
    return point(w, corner + (float)onward, face);
}

int outline_trace(const Patch *patch, Edge edges[OUTLINE_MAX_EDGES]) {
    int count = 0;
    for (Side wall = 0; wall < SIDE_COUNT; wall++) {
        const Walk w = {patch, side_turn(wall, -1), wall};
        // A face behind the centre looks away from it, and is met by rolling round a corner.
        for (int across = -TRACE_REACH; across < TRACE_REACH; across++) {
            for (int first = -TRACE_REACH; first <= TRACE_REACH; first++) {
                if (!has_face(&w, first, across)) continue;
                int last = first;
                while (last < TRACE_REACH && has_face(&w, last + 1, across)) last++;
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

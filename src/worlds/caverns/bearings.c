#include "worlds/caverns/bearings.h"

#include "base/arena.h"
#include "base/tick.h"

#define FADING_SECONDS 1.5F

void bearings_init(Bearings *bearings, const Cavern *cavern, int patience_ticks) {
    *bearings = (Bearings){arena_take(cavern->graph.count + 1, sizeof(bool)), patience_ticks,
                           .nearest = INT32_MAX};
}

void bearings_free(Bearings *bearings) {
    arena_release(bearings->visited);
}

bool bearings_take(Bearings *bearings, const Cavern *cavern, int node, Goal goal) {
    float fading = (bearings->lost ? TICK_SECONDS : -TICK_SECONDS) / FADING_SECONDS;
    bearings->hint = float_clamp(bearings->hint + fading, 0, 1);
    if (node < NODE_ORIGIN || node > cavern_last_node(cavern)) return false;

    int links = cavern->halls[node].links_to[goal];
    if (goal != bearings->goal || links < bearings->nearest) {
        bearings->goal = goal;
        bearings->nearest = links;
        bearings->lost = false;
        bearings->idle_ticks = 0;
    }
    if (!bearings->visited[node]) bearings->idle_ticks = 0;
    bearings->visited[node] = true;
    if (bearings->lost || ++bearings->idle_ticks < bearings->patience_ticks) return false;
    bearings->lost = true;
    return true;
}

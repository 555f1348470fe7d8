#include "worlds/vault/tactics.h"

#include "map/paths.h"
#include "worlds/vault/vault.h"

enum { SHUNNED_TOLL = 30 }; // Tenths of a tile.

// It aims two borders ahead, so as to cross the next one at speed.
static int goal_room(const Stage *stage) {
    return int_min(stage->tally.done + 2, VAULT_ROOMS) % VAULT_ROOMS;
}

// A hand that trembles keeps to the safe lap, and any other takes each short cut. Neither may go
// round to its goal anticlockwise.
static int toll(void *pilot, Tile tile) {
    const PilotContext *context = pilot;
    Tile at = area_of(tile);
    if (tile_equal(at, vault_start_area((goal_room(context->stage) + 1) % VAULT_ROOMS)))
        return PATH_BLOCKED;
    const Area *area = vault_area(context->stage->state, at);
    return (context->hand->tremor > 0 ? area->short_cut : area->bypassed) ? SHUNNED_TOLL : 0;
}

static void plan(PilotContext *context) {
    Tile goal = vault_threshold(goal_room(context->stage));
    pilot_steer(context, &(Course){goal, .toll = toll, .context = context});
}

const Tactics VAULT_TACTICS = {.plan = plan};

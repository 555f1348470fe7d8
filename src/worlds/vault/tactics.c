#include "worlds/vault/tactics.h"

#include "map/paths.h"
#include "worlds/vault/vault.h"

// It aims two borders ahead, so as to cross the next one at speed.
static int goal_room(const Stage *stage) {
    return int_min(stage->tally.done + 2, VAULT_ROOMS) % VAULT_ROOMS;
}

// Shuts the way that leads round to the goal anticlockwise.
static int toll(void *stage, Tile tile) {
    Tile area = {tile.x / AREA_TILES, tile.y / AREA_TILES, 0};
    bool shut = tile_equal(area, vault_start_area((goal_room(stage) + 1) % VAULT_ROOMS));
    return shut ? PATH_BLOCKED : 0;
}

static void plan(PilotContext *context) {
    Tile goal = vault_threshold(goal_room(context->stage));
    pilot_steer(context, &(Course){goal, .toll = toll, .context = context->stage});
}

const Tactics VAULT_TACTICS = {.plan = plan};

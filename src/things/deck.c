#include "things/deck.h"

#include "sim/gap.h"
#include "sim/stage.h"

#define GRIP 2.6F // The share of a mover's speed over the deck that it loses each second.
enum { TOLL = 4, TOLL_PER_TILE_ASIDE = 6 };

void deck_carry(Stage *stage, Thing *deck, Mover *mover, float inside, Vec2 velocity) {
    bool aboard = inside >= -GAP_OVERHANG && !mover->carried && mover_is_grounded(mover);
    if (mover->owner == OWNER_BALL) {
        if (aboard != deck->phase) thing_cue(stage, deck, aboard ? CUE_ON : CUE_OFF, 0);
        deck->phase = aboard;
        if (aboard && TILE_KINDS[mover->near[1][1].floor].surface.gap)
            stage_note_danger(stage, inside);
    }
    if (!aboard) return;
    mover->carried = true;
    mover->floor_velocity = velocity;
    mover->push = vec2_move(mover->push, vec2_sub(velocity, body_velocity(mover->body)), GRIP);
}

int deck_toll(int cost, float aside) {
    return cost >= TILE_KINDS[TILE_PIT].cost ? TOLL + (int)(aside * TOLL_PER_TILE_ASIDE) : cost;
}

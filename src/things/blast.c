#include "things/blast.h"

#include "sim/stage.h"
#include "things/shot.h"

enum { DAMAGE = 3, REACH_SCALE = 100 };

static const Option OPTIONS[] = {[BLAST_REACH] = {"reach", 0, 600, 200, REACH_SCALE},
                                 [BLAST_HARMS] = {"harms", 0, 1}};

void blast_spawn(Stage *stage, Place at, float reach, bool harms) {
    thing_spawn(stage, &(ThingDef){&BLAST, at, .options = {(int32_t)(reach * REACH_SCALE), harms}});
}

static void burst(Stage *stage, Thing *blast) {
    float reach = thing_option(blast, BLAST_REACH);
    Vec2 apart;
    thing_cue(stage, blast, CUE_FIRE, 0);
    for (Thing *thing = NULL; (thing = things_next(stage, thing));)
        if (thing_is_active(thing) && thing_reaches(stage, blast, thing->mover.place, &apart) &&
            vec2_length(apart) < reach + thing->kind->radius)
            thing_damage(stage, thing, DAMAGE);

    for (int y = -(int)reach; y <= (int)reach; y++) {
        for (int x = -(int)reach; x <= (int)reach; x++) {
            apart = vec2((float)x, (float)y);
            if (vec2_length(apart) < reach)
                block_break(stage, place_move(stage->space.map, blast->mover.place, apart).tile);
        }
    }
    if (!blast->def.options[BLAST_HARMS] ||
        !thing_reaches(stage, blast, stage->ball.mover.place, &apart))
        return;
    stage_note_danger(stage, vec2_length(apart) - reach);
    if (vec2_length(apart) < reach) stage_harm(stage, vec2_unit(apart));
}

static void act(Stage *stage, Thing *blast) {
    if (++blast->ticks == 1) burst(stage, blast);
    if (blast->ticks == BLAST_TICKS) thing_remove(blast);
}

const ThingKind BLAST = {.name = "blast",
                         .edition = 2,
                         .derived = true,
                         .options = OPTIONS,
                         .option_count = COUNT_OF(OPTIONS),
                         .after_physics = act};

#include "app/status.h"

#include "worlds/labyrinth/gates.h"
#include "worlds/labyrinth/labyrinth.h"
#include "worlds/labyrinth/lanterns.h"
#include "worlds/level/guardian_world.h"

enum { QUARTER_SECOND = TICKS_PER_SECOND / 4 };

static void add_labyrinth(Status *status, const Stage *stage) {
    const Labyrinth *labyrinth = stage->state;
    const Progress *progress = labyrinth->roaming.progress;
    status->ring = labyrinth->ring;
    status->worth = gold_worth(progress);
    status->banked = progress->banked;
    status->can_travel = lanterns_are_near(stage, progress);
    status->dropped = progress->dropped;
    status->dropped_x = progress->dropped_at.x;
    status->dropped_y = progress->dropped_at.y;

    Offer offer = offers_next(progress);
    status->offers = offer.count;
    status->price = offer.price;
    status->affordable = offer.count > 0 && offer.affordable;
    for (int i = 0; i < offer.count; i++) status->choices[i] = (int32_t)offer.charms[i];

    status->seals = progress_seals(progress);
    status->rooms_out = room_remoteness(labyrinth->roaming.room);
    status->sealed = progress->sealed;
    status->beaten = progress->beaten;
    status->ended = progress->ended;
    status->quest = labyrinth->quest;
    status->goal = room_of(labyrinth->roaming.aim.goal);
    const Passage *passage = &labyrinth->passage;
    if (stage->inner && passage->kind == TILE_TRIAL)
        status->found_trial = gates_trial(passage->maze, passage->gate);
    status->quest_ring = progress_ring_to_seal(progress);
    status->hunted = labyrinth->hunt.stirring;
    status->homecoming = labyrinth->homecoming.ring;
    for (int i = 0; i < SEAL_COUNT; i++)
        status->ring_gates[i] = int_min(progress->ring_gates[i], GATES_PER_SEAL);
    status->farthest = progress->farthest;
    status->rooms_seen = progress->rooms_seen;
    status->gates_cleared = progress->gates_cleared;
    status->lifetime_banked = progress->lifetime_banked;
    status->map_full = layouts_count(progress->layouts) == LAYOUT_MAX_CHUNKS;
}

static void add_well(Status *status, const Stage *stage) {
    const Stall *stall = well_stall(stage);
    const Thing *boss = well_boss(stage);
    status->gun = ((const Well *)stage->state)->build.gun;
    status->zone = well_zone(stage);
    status->boss_health = boss ? borer_health(boss) : 0;
    if (!stall) return;
    status->ware = stall->ware;
    status->ware_price = stall->price;
    status->ware_in_reach = well_can_take(stage, stall);
}

Status status_of(const Game *game) {
    Status status = {.phase = game->phase,
                     .beats_left = game->beats_left,
                     .control = controls_in_use(&game->controls),
                     .sensor = game->controls.tilt.sensor,
                     .driver = game->session.driver,
                     .scale = pace_scale(&game->pace)};
    Stage *run = game->session.stage;
    if (!run) return status;

    const Stage *scene = stage_active(run);
    status.world = (int32_t)(world_of(run) - WORLDS);
    status.scene = (int32_t)(world_of(scene) - WORLDS);
    status.outcome = run->outcome;
    status.verdict = game->session.verdict;
    status.watched_ticks = game->session.playback.frame.tick / QUARTER_SECOND * QUARTER_SECOND;
    status.tally = scene->tally;
    Split split = session_split(&game->session);
    status.split = split.done;
    status.behind = split.behind;
    if (scene->rules == &GUARDIAN_RULES) status.guardian = guardian_ring(scene);
    if (stage_is_well(scene)) add_well(&status, scene);
    if (run->rules != &LABYRINTH_RULES) {
        status.tally.clock = run->tally.clock;
        if (scene != run) status.leg = run->tally.done + 1;
    } else {
        add_labyrinth(&status, run);
        status.in_labyrinth = scene == run;
        if (status.in_labyrinth) status.tally.clock = 0;
    }
    if (!status.leg && !scene->tally.hearts_max) status.medal_in_reach = tally_medal(&scene->tally);
    status.tally.clock -= status.tally.clock % TICKS_PER_SECOND;
    return status;
}

Summary summary_of(const Replay *replay) {
    const Run *run = &replay->run;
    const World *world = world_named(run->course.world);
    return (Summary){.world = world ? (int32_t)(world - WORLDS) : -1,
                     .fidelity = world_fidelity(run),
                     .medal = run->outcome == OUTCOME_WON ? tally_medal(&run->tally) : MEDAL_NONE,
                     .gold = tally_all_gold(&run->tally),
                     .run = *run};
}

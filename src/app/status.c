#include "app/status.h"

#include <string.h>

#include "gen/landmarks.h"
#include "sim/labyrinth.h"

static void add_labyrinth(Status *status, const Labyrinth *labyrinth) {
    const Progress *progress = labyrinth->progress;
    status->ring = chunk_ring(chunk_of(labyrinth->room));
    status->worth = 1;
    status->banked = progress->banked;
    status->offers = progress->offers;
    memcpy(status->ring_gates, progress->ring_gates, sizeof status->ring_gates);
    status->farthest = progress->farthest;
    status->rooms_seen = progress->rooms_seen;
    status->gates_cleared = progress->gates_cleared;
    status->lifetime_banked = progress->lifetime_banked;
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
    status.run_done = run->tally.done;
    status.tally = scene->tally;
    if (run->rules != &LABYRINTH_RULES) {
        status.tally.clock = run->tally.clock;
    } else {
        add_labyrinth(&status, run->state);
        if (scene == run) status.tally.clock = 0;
    }
    status.tally.clock -= status.tally.clock % TICKS_PER_SECOND;
    return status;
}

Summary summary_of(const Replay *replay) {
    const Run *run = &replay->run;
    const World *world = world_named(run->world);
    Playback playback;
    Setup setup;
    Summary summary = {.world = world ? (int32_t)(world - WORLDS) : -1,
                       .runs_again = world && playback_start(&playback, replay, world->rules,
                                                             templates_built_in(), &setup),
                       .outcome = run->outcome,
                       .medal = run->outcome == OUTCOME_WON ? tally_medal(&run->tally) : MEDAL_NONE,
                       .difficulty = run->difficulty,
                       .tally = run->tally};
    memcpy(summary.splits, run->splits, sizeof summary.splits);
    return summary;
}

#include "cli/pilot_run.h"

#include <stdio.h>

#include "worlds/level/level_world.h"
#include "worlds/worlds.h"

void pilot_run_start(PilotRun *run, const Rules *rules, const Setup *setup, PilotGoal goal) {
    *run = (PilotRun){stage_create(rules, setup), pilot_create(world_tactics, goal)};
}

void pilot_run_free(PilotRun *run) {
    pilot_destroy(run->pilot);
    stage_destroy(run->stage);
}

static bool is_on_floor(const Stage *stage) {
    Place place = stage->ball.mover.place;
    return isfinite(vec2_length(place.offset) + vec2_length(ball_velocity(&stage->ball))) &&
           !tile_is_solid(map_kind(stage->space.map, place.tile));
}

static PilotRunStatus judge(PilotRun *run, const Stage *active) {
    const Stage *stage = run->stage;
    if (!is_on_floor(active)) return PILOT_RUN_OFF_FLOOR;
    if (pilot_finished(run->pilot, stage)) return PILOT_RUN_FINISHED;
    if (stage->outcome == OUTCOME_LOST) return PILOT_RUN_LOST;
    if (run->most_tries && run->blows >= run->most_tries) return PILOT_RUN_LOST;
    Place ball = active->ball.mover.place;
    if (vec2_length(place_between(run->anchor, ball)) > PILOT_RUN_STUCK_TILES ||
        events_have(&active->events, EVENT_WOUND)) {
        run->anchor = ball;
        run->anchor_tick = stage->tick;
    }
    bool stuck = stage->tick - run->anchor_tick > PILOT_RUN_STUCK_SECONDS * TICKS_PER_SECOND;
    return stuck ? PILOT_RUN_STUCK : PILOT_RUN_GOING;
}

bool pilot_run_tick(PilotRun *run) {
    run->input = pilot_input(run->pilot, run->stage);
    stage_tick(run->stage, run->input);
    const Stage *active = stage_active(run->stage);
    for (int i = 0; i < active->events.count; i++) {
        EventKind kind = active->events.list[i].kind;
        run->blows += kind == EVENT_HURT || kind == EVENT_SHIELD;
        if (kind == EVENT_HURT) run->last_blow = active->events.list[i].at.tile;
        run->deaths += kind == EVENT_DEATH;
    }
    run->status = judge(run, active);
    return run->status == PILOT_RUN_GOING;
}

PilotRunStatus pilot_run_finish(PilotRun *run, int seconds) {
    while (run->stage->tick < (uint32_t)seconds * TICKS_PER_SECOND)
        if (!pilot_run_tick(run)) return run->status;
    return run->status = PILOT_RUN_OVERDUE;
}

const char *pilot_run_describe(const PilotRun *run) {
    static const char *const WORDS[] = {
        [PILOT_RUN_GOING] = "still rolling",      [PILOT_RUN_FINISHED] = "finished",
        [PILOT_RUN_LOST] = "lost its last heart", [PILOT_RUN_STUCK] = "stuck",
        [PILOT_RUN_OFF_FLOOR] = "left the floor", [PILOT_RUN_OVERDUE] = "out of time"};
    static char line[200];
    const Stage *active = stage_active(run->stage);
    Tile tile = active->ball.mover.place.tile;
    if (run->stage->rules == &LEVEL_RULES) {
        const Tally *tally = &active->tally;
        bool lost = run->status == PILOT_RUN_LOST;
        if (lost) tile = run->last_blow;
        snprintf(line, sizeof line, "%s after %.1f s, at tile %d,%d (tries: %d, gold: %d of %d)",
                 lost ? "lost its last try" : WORDS[run->status],
                 (double)(lost ? (int32_t)active->tick : tally->clock) / TICKS_PER_SECOND, tile.x,
                 tile.y, level_tries(tally) - lost, tally->gold,
                 ((const LevelState *)active->state)->gold_total);
        return line;
    }
    snprintf(line, sizeof line, "%s after %.1f s, at tile %d,%d of the %s (blows: %d, deaths: %d)",
             WORDS[run->status], (double)run->stage->tick / TICKS_PER_SECOND, tile.x, tile.y,
             world_of(active)->name, run->blows, run->deaths);
    return line;
}

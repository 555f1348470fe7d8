#include "cli/flight.h"

#include <stdio.h>

#include "worlds/worlds.h"

void flight_start(Flight *flight, const Rules *rules, const Setup *setup, Errand errand) {
    *flight = (Flight){stage_create(rules, setup), pilot_create(world_tactics, errand)};
}

void flight_free(Flight *flight) {
    pilot_destroy(flight->pilot);
    stage_destroy(flight->stage);
}

static bool is_on_floor(const Stage *stage) {
    Place place = stage->ball.mover.place;
    return isfinite(vec2_length(place.offset) + vec2_length(ball_velocity(&stage->ball))) &&
           !tile_is_solid(map_kind(stage->space.map, place.tile));
}

static FlightStatus judge(Flight *flight, const Stage *active) {
    const Stage *stage = flight->stage;
    if (!is_on_floor(active)) return FLIGHT_OFF_FLOOR;
    if (pilot_finished(flight->pilot, stage)) return FLIGHT_FINISHED;
    if (stage->outcome == OUTCOME_LOST) return FLIGHT_LOST;
    Place ball = active->ball.mover.place;
    if (vec2_length(place_between(flight->anchor, ball)) > FLIGHT_STUCK_TILES) {
        flight->anchor = ball;
        flight->anchor_tick = stage->tick;
    }
    bool stuck = stage->tick - flight->anchor_tick > FLIGHT_STUCK_SECONDS * TICKS_PER_SECOND;
    return stuck ? FLIGHT_STUCK : FLIGHT_GOING;
}

bool flight_tick(Flight *flight) {
    flight->input = pilot_input(flight->pilot, flight->stage);
    stage_tick(flight->stage, flight->input);
    const Stage *active = stage_active(flight->stage);
    for (int i = 0; i < active->events.count; i++) {
        EventKind kind = active->events.list[i].kind;
        flight->blows += kind == EVENT_HURT || kind == EVENT_SHIELD;
        flight->deaths += kind == EVENT_DEATH;
    }
    flight->status = judge(flight, active);
    return flight->status == FLIGHT_GOING;
}

FlightStatus flight_run(Flight *flight, int seconds) {
    while (flight->stage->tick < (uint32_t)seconds * TICKS_PER_SECOND)
        if (!flight_tick(flight)) return flight->status;
    return flight->status = FLIGHT_OVERDUE;
}

const char *flight_describe(const Flight *flight) {
    static const char *const WORDS[] = {
        [FLIGHT_GOING] = "still rolling",      [FLIGHT_FINISHED] = "finished",
        [FLIGHT_LOST] = "lost its last heart", [FLIGHT_STUCK] = "stuck",
        [FLIGHT_OFF_FLOOR] = "left the floor", [FLIGHT_OVERDUE] = "out of time"};
    static char line[200];
    const Stage *active = stage_active(flight->stage);
    Tile tile = active->ball.mover.place.tile;
    snprintf(line, sizeof line, "%s after %.1f s, at tile %d,%d of the %s (blows: %d, deaths: %d)",
             WORDS[flight->status], (double)flight->stage->tick / TICKS_PER_SECOND, tile.x, tile.y,
             world_of(active)->name, flight->blows, flight->deaths);
    return line;
}

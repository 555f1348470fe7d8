// The autopilot plays a new save to the ending by the game's own aim, and says how that went.
#pragma once

#include "cli/pilot_run.h"
#include "worlds/labyrinth/progress.h"

enum { CAMPAIGN_MOST_HOURS = 10, CAMPAIGN_WORLDS = 16 };

typedef struct {
    PilotRunStatus status;
    char how[200]; // As pilot_run_describe says it.
    uint32_t ticks;
    uint32_t world_ticks[CAMPAIGN_WORLDS]; // By row of WORLDS.
    int guardian_tries[SEAL_COUNT];
    int rooms, gates;
    // The longest with no design of room, world, guardian or charm that was new, before the fifth
    // seal.
    uint32_t dullest_ticks;
} CampaignResult;

// `setup` is a Labyrinth's. It stops early, as finished, once it has that many `seals`, if not 0.
CampaignResult campaign_run(const Setup *setup, const Hand *hand, int seals);

void campaign_print(const CampaignResult *result);

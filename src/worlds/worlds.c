#include "worlds/worlds.h"

#include <string.h>

#include "worlds/caverns/caverns.h"
#include "worlds/caverns/look.h"
#include "worlds/caverns/tactics.h"
#include "worlds/daily/daily.h"
#include "worlds/labyrinth/dash.h"
#include "worlds/labyrinth/labyrinth.h"
#include "worlds/labyrinth/look/look.h"
#include "worlds/labyrinth/tactics/tactics.h"
#include "worlds/level/level_world.h"
#include "worlds/level/look.h"
#include "worlds/level/tactics.h"
#include "worlds/vault/look.h"
#include "worlds/vault/tactics.h"
#include "worlds/vault/vault.h"
#include "worlds/well/look.h"
#include "worlds/well/tactics.h"
#include "worlds/well/well.h"

const World WORLDS[] = {
    {"labyrinth", &LABYRINTH_RULES, &LABYRINTH_LOOK, &LABYRINTH_TACTICS},
    {"well", &WELL_RULES, &WELL_LOOK, &WELL_TACTICS},
    {"vault", &VAULT_RULES, &VAULT_LOOK, &VAULT_TACTICS},
    {"cavern", &CAVERN_RULES, &CAVERN_LOOK, &CAVERN_TACTICS},
    {"daily", &DAILY_RULES}, // Only its legs are drawn and steered.
    {"dash", &DASH_RULES, &DASH_LOOK, &DASH_TACTICS},
    {"level", &LEVEL_RULES, &LEVEL_LOOK, &LEVEL_TACTICS},
};

const int WORLD_COUNT = COUNT_OF(WORLDS);

const World *world_named(const char *name) {
    for (int i = 0; i < WORLD_COUNT; i++)
        if (strcmp(WORLDS[i].name, name) == 0) return &WORLDS[i];
    return NULL;
}

const World *world_of(const Stage *stage) {
    const World *world = WORLDS;
    while (world->rules != stage->rules) world++;
    return world;
}

const Tactics *world_tactics(const Stage *stage) {
    return world_of(stage)->tactics;
}

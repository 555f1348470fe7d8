#include "worlds/worlds.h"

#include <string.h>

#include "base/date.h"
#include "base/hash.h"
#include "base/seed.h"
#include "worlds/caverns/caverns.h"
#include "worlds/caverns/look.h"
#include "worlds/caverns/tactics.h"
#include "worlds/daily/daily.h"
#include "worlds/daily/twist.h"
#include "worlds/labyrinth/dash.h"
#include "worlds/labyrinth/labyrinth.h"
#include "worlds/labyrinth/look/look.h"
#include "worlds/labyrinth/tactics/tactics.h"
#include "worlds/level/guardian_look.h"
#include "worlds/level/guardian_tactics.h"
#include "worlds/level/guardian_world.h"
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
    {"daily", &DAILY_RULES, .dated = true}, // Only its legs are drawn and steered.
    {"dash", &DASH_RULES, &DASH_LOOK, &DASH_TACTICS},
    {"level", &LEVEL_RULES, &LEVEL_LOOK, &LEVEL_TACTICS},
    {"guardian", &GUARDIAN_RULES, &ARENA_LOOK, &GUARDIAN_TACTICS, .usual_seed = "1"},
    {"endless", &ENDLESS_WELL_RULES, &WELL_LOOK, &WELL_TACTICS},
};

const int WORLD_COUNT = COUNT_OF(WORLDS);

const World *world_named(const char *name) {
    for (int i = 0; i < WORLD_COUNT; i++)
        if (strcmp(WORLDS[i].name, name) == 0) return &WORLDS[i];
    return NULL;
}

const Rules *world_rules(const char *name) {
    const World *world = world_named(name);
    return world ? world->rules : NULL;
}

const World *world_of(const Stage *stage) {
    const World *world = WORLDS;
    while (world->rules != stage->rules) world++;
    return world;
}

const Tactics *world_tactics(const Stage *stage) {
    return world_of(stage)->tactics;
}

bool world_course(const World *world, const char *typed, int edition, CourseDef *course) {
    char date[DATE_SIZE];
    uint64_t seed = edition > 1 ? seed_from_typed(typed) : hash_seed(typed);
    if (world->dated && edition > 1) {
        int32_t day = 0;
        if (!date_read(typed, &day)) return false;
        date_write(date, day);
        typed = date;
        seed = twist_into_seed(hash_seed(date), twist_of_day(day));
    }
    Setup setup = setup_usual(world->rules, seed);
    setup.edition = edition;
    *course = course_of(&setup, world->name, typed);
    return true;
}

// A friend's file may name a date and hold another course.
int32_t world_day_of(const CourseDef *course) {
    const World *world = world_named(course->world);
    CourseDef usual;
    int32_t day = 0;
    if (world && world->dated && world_course(world, course->seed_text, EDITION, &usual) &&
        course_equal(course, &usual))
        date_read(course->seed_text, &day);
    return day;
}

Fidelity world_fidelity(const Run *run) {
    return run_fidelity(run, world_rules(run->course.world), NULL);
}

#include "cli/campaign_run.h"

#include <assert.h>
#include <stdio.h>

#include "base/text.h"
#include "worlds/labyrinth/labyrinth.h"
#include "worlds/labyrinth/offers.h"
#include "worlds/worlds.h"

enum { TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND };

// All that has been met.
typedef struct {
    bool templates[TEMPLATES_MAX];
    bool worlds[CAMPAIGN_WORLDS];
    bool guardians[SEAL_COUNT];
    int charms;
    uint32_t last_news; // A tick.
} Memory;

static bool meet(bool *met) {
    bool is_new = !*met;
    *met = true;
    return is_new;
}

static void note_tick(CampaignResult *result, Memory *memory, Stage *stage) {
    Labyrinth *labyrinth = stage->state;
    Maze *maze = &labyrinth->roaming.maze;
    const Progress *progress = labyrinth->roaming.progress;
    const Stage *active = stage_active(stage);
    int world = (int)(world_of(active) - WORLDS);
    result->world_ticks[world]++;

    bool news = meet(&memory->worlds[world]) || offers_taken(progress) > memory->charms;
    memory->charms = offers_taken(progress);
    const Template *template = maze_template(maze, labyrinth->roaming.room);
    if (templates_named(maze->templates, template->name))
        news |= meet(&memory->templates[template - maze->templates->all]);
    if (active != stage && labyrinth->passage.kind == TILE_LAIR) {
        int ring = active->setup.ring;
        news |= meet(&memory->guardians[ring - 1]);
        result->guardian_tries[ring - 1] = 1 + active->tally.blows;
    }
    if (news) memory->last_news = stage->tick;
    uint32_t dull = stage->tick - memory->last_news;
    if (progress_seals(progress) < SEAL_COUNT && dull > result->dullest_ticks)
        result->dullest_ticks = dull;
}

CampaignResult campaign_run(const Setup *setup, const Hand *hand, int seals) {
    assert(WORLD_COUNT <= CAMPAIGN_WORLDS);
    PilotRun run;
    pilot_run_start(&run, &LABYRINTH_RULES, setup, GOAL_GATES);
    pilot_use_hand(run.pilot, hand, setup->seed);
    const Progress *progress = ((const Roaming *)run.stage->state)->progress;
    CampaignResult result = {0};
    Memory memory = {0};
    while (pilot_run_tick(&run)) {
        note_tick(&result, &memory, run.stage);
        if (seals ? progress_seals(progress) >= seals : progress->ended)
            run.status = PILOT_RUN_FINISHED;
        else if (run.stage->tick == CAMPAIGN_MOST_HOURS * 60 * TICKS_PER_MINUTE)
            run.status = PILOT_RUN_OVERDUE;
        if (run.status != PILOT_RUN_GOING) break;
    }
    result.status = run.status;
    text_copy(result.how, sizeof result.how, pilot_run_describe(&run));
    result.ticks = run.stage->tick;
    result.rooms = progress->rooms_seen;
    result.gates = progress->gates_cleared;
    pilot_run_free(&run);
    return result;
}

void campaign_print(const CampaignResult *result) {
    printf("%.1f minutes, %d rooms, %d gates\nshare of the time:",
           (double)result->ticks / TICKS_PER_MINUTE, result->rooms, result->gates);
    for (int i = 0; i < WORLD_COUNT; i++)
        if (result->world_ticks[i])
            printf(" %s %.0f%%", WORLDS[i].name, 100.0 * result->world_ticks[i] / result->ticks);
    printf("\ntries at each guardian:");
    for (int i = 0; i < SEAL_COUNT; i++) printf(" %d", result->guardian_tries[i]);
    printf("\nlongest with nothing new: %.1f minutes\n",
           (double)result->dullest_ticks / TICKS_PER_MINUTE);
}

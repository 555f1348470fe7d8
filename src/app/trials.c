#include "app/trials.h"

#include "level/level.h"
#include "worlds/labyrinth/gates.h"
#include "worlds/labyrinth/labyrinth.h"

// A rank counts how often the Trial has been redrawn, and below that how fast it was won.
enum {
    RANKS_PER_DRAWING = REPLAY_MAX_TICKS + 1,
    MOST_DRAWINGS = INT32_MAX / RANKS_PER_DRAWING - 1
};

int run_stars(const Run *run) {
    Level level;
    if (run->outcome != OUTCOME_WON || !level_read(&level, run->course.level, &(Error){0}))
        return 0;
    bool all_gold = run->tally.gold >= grid_count(&level.blueprint.grid, TILE_GOLD);
    bool within_par = run->tally.clock <= level.title.par_ticks;
    level_free(&level);
    return STAR_FINISH | (all_gold ? STAR_GOLD : 0) | (within_par ? STAR_PAR : 0);
}

int trial_stars(const Entries *entries, int number) {
    const Entry *entry = entries_find(entries, ENTRY_TRIAL, number);
    return entry ? (int)(entry->flags & (STAR_FINISH | STAR_GOLD | STAR_PAR)) : 0;
}

int trials_last_open(const Entries *entries) {
    int farthest = LEVEL_RINGS * TRIALS_PER_RING;
    while (farthest > 0 && !trial_stars(entries, farthest)) farthest--;
    return farthest + TRIALS_OPEN_AHEAD;
}

Replay trial_best(const Entries *entries, int number, Bytes level) {
    Bytes file = entries_contents(entries, ENTRY_TRIAL, number);
    Replay best;
    replay_open(&best, file.bytes, file.size);
    if (!bytes_equal(best.run.course.level, level)) replay_free(&best);
    return best;
}

bool trial_add_run(Entries *entries, int number, const Replay *replay) {
    const Run *run = &replay->run;
    int stars = run_stars(run);
    if (!stars) return true;
    const Entry *kept = entries_find(entries, ENTRY_TRIAL, number);
    if (run->assisted)
        return entries_offer(entries, (Entry){ENTRY_TRIAL, number, .flags = (uint32_t)stars});
    Replay best = trial_best(entries, number, run->course.level);
    int drawing = kept ? kept->rank / RANKS_PER_DRAWING + !best.bytes : 0;
    replay_free(&best);
    int32_t rank = int_clamp(drawing, 0, MOST_DRAWINGS) * RANKS_PER_DRAWING +
                   int_clamp(REPLAY_MAX_TICKS - run->tally.clock, 0, REPLAY_MAX_TICKS);
    Entry entry = {ENTRY_TRIAL, number, rank, (uint32_t)stars, {replay->bytes, replay->size}};
    if (entries_offer(entries, entry)) return true;
    return entries_offer(entries, (Entry){ENTRY_TRIAL, number, .flags = entry.flags});
}

void trial_add_found(Entries *entries, const Stage *labyrinth) {
    const Stage *won = labyrinth->inner;
    if (labyrinth->rules != &LABYRINTH_RULES || !won) return;
    const Passage *passage = &((const Labyrinth *)labyrinth->state)->passage;
    if (passage->kind != TILE_TRIAL) return;
    int stars = run_stars(
        &(Run){.course.level = won->setup.level, .outcome = won->outcome, .tally = won->tally});
    int number = gates_trial(passage->maze, passage->gate);
    if (stars) entries_offer(entries, (Entry){ENTRY_TRIAL, number, .flags = (uint32_t)stars});
}

// What web/ calls to read, play, keep and send levels. A level crosses as its JSON. See exports.c.
#include <emscripten.h>
#include <string.h>
#include <time.h>

#include "app/level_shelf.h"
#include "app/trials.h"
#include "base/text.h"
#include "browser/page.h"
#include "browser/storage.h"
#include "link/link.h"
#include "worlds/level/check.h"
#include "worlds/level/level_world.h"

#define EXPORT EMSCRIPTEN_KEEPALIVE

enum { SHELF_EPOCH = 1750000000 }; // In seconds since 1970, so that 32 bits last.

static Entries *entries(void) {
    return &storage_save()->entries;
}

static const Replay *shown(void) {
    return &page_game.session.shown.replay;
}

static int32_t now(void) {
    return (int32_t)(time(NULL) - SHELF_EPOCH);
}

// Frees the last text that was returned.
static const char *returning(const void *text) {
    static const void *last;
    free((void *)last);
    return last = text;
}

typedef struct {
    const char *json; // NULL if it cannot be read.
    Error error;      // Why not, or else why it cannot be won.
    Tile where;
    LevelTitle title;
    int32_t width, height, gold;
} LevelFacts;

// It looks for a way through only if it is `checking`.
EXPORT const LevelFacts *plumb_read_level(const uint8_t *bytes, size_t size, LevelLayout layout,
                                          bool checking) {
    static LevelFacts facts;
    Level level;
    facts = (LevelFacts){0};
    if (!level_read(&level, (Bytes){bytes, size}, &facts.error)) return &facts;
    const Grid *grid = &level.blueprint.grid;
    facts = (LevelFacts){returning(level_write(&level, layout).bytes), .title = level.title,
                         .width = grid->width, .height = grid->height,
                         .gold = grid_count(grid, TILE_GOLD)};
    level_free(&level);
    if (checking) free((void *)level_admit((Bytes){bytes, size}, &facts.where, &facts.error).bytes);
    return &facts;
}

// Makes it one of the profile's ghosts again, of which there are only a few. Frees it.
static void recall(Replay best) {
    if (best.bytes) profile_add_run(&storage_save()->profile, &best);
    replay_free(&best);
}

// Against the player's best, which is kept with the Trial of that number, or else on the shelf.
EXPORT bool plumb_open_level(const char *json, int trial, Driver driver) {
    Bytes level = bytes_of_text(json);
    recall(trial_best(entries(), trial, level));
    ShelvedLevel item;
    for (int place = 0; level_shelf_next(entries(), &place, &item);)
        if (bytes_equal(item.level, level)) recall(level_shelf_best(&item));
    return page_open_course(level_course(level), driver);
}

// The shown replay is the player's own run of a level. False if it could not be kept.
EXPORT bool plumb_count_level_run(int trial) {
    bool shelved = level_shelf_add_run(entries(), shown(), now());
    return (!trial || trial_add_run(entries(), trial, shown())) && shelved;
}

EXPORT int plumb_shown_stars(void) {
    return run_stars(&shown()->run);
}

// Frees it.
static int32_t clock_of(Replay replay) {
    int32_t clock = replay.run.tally.clock;
    replay_free(&replay);
    return clock;
}

// Trials.

EXPORT int plumb_trial_stars(int number) {
    return trial_stars(entries(), number);
}

// 0 if it has not been won.
EXPORT int32_t plumb_trial_best(int number, const char *json) {
    return clock_of(trial_best(entries(), number, bytes_of_text(json)));
}

// Lets the saved Labyrinth's dead ends open it.
EXPORT void plumb_stock_trial(int number, const char *json) {
    Session *session = &page_game.session;
    if (number < 1 || number > COUNT_OF(session->trials) || session->trials[number - 1].size)
        return;
    session->trials[number - 1] = bytes_of_text(strdup(json));
}

EXPORT void plumb_count_found_trial(void) {
    trial_add_found(entries(), page_game.session.stage);
}

EXPORT int plumb_last_open_trial(void) {
    return trials_last_open(entries());
}

// The shelf.

typedef struct {
    ShelvedLevel item;
    int32_t best_clock;
    int next_place;
} ShelfRow;

// The first from `place` on, or NULL.
EXPORT const ShelfRow *plumb_shelf_row(int place) {
    static ShelfRow row;
    if (!level_shelf_next(entries(), &place, &row.item)) return NULL;
    row.best_clock = clock_of(level_shelf_best(&row.item));
    row.item.best = (Bytes){0};
    row.next_place = place;
    return &row;
}

EXPORT int32_t plumb_shelf_new_key(int32_t chance) {
    return level_shelf_new_key(entries(), chance);
}

// With no challenge, it keeps any that the level has, unless the level has changed.
EXPORT bool plumb_shelve(int32_t key, const char *json, bool received, const char *challenge) {
    ShelvedLevel item;
    if (!level_shelf_find(entries(), key, &item)) item.received = received;
    if (*challenge || !bytes_equal(item.level, bytes_of_text(json)))
        item.challenge = bytes_of_text(challenge);
    item.level = bytes_of_text(json);
    return level_shelf_put(entries(), item, now());
}

EXPORT void plumb_unshelve(int32_t key) {
    level_shelf_remove(entries(), key);
}

// False if the player has not cleared that level as it now is.
EXPORT bool plumb_show_shelved_best(int32_t key) {
    ShelvedLevel item;
    level_shelf_find(entries(), key, &item);
    Replay best = level_shelf_best(&item);
    bool cleared = best.bytes != NULL;
    if (cleared) session_show(&page_game.session, &best, SOURCE_KEPT);
    replay_free(&best);
    return cleared;
}

// Links.

typedef struct {
    LinkStatus status;
    LinkNote note;
} OpenedLink;

// Shows what it carries as a replay. Nothing changes unless it is LINK_OK.
EXPORT const OpenedLink *plumb_open_link(const char *message) {
    static OpenedLink link;
    Replay replay;
    link.status = link_read(message, &replay, &link.note);
    if (link.status == LINK_OK && world_fidelity(&replay.run) == FIDELITY_RESULT)
        link.status = LINK_NEWER;
    if (link.status == LINK_OK) session_show(&page_game.session, &replay, SOURCE_LINK);
    replay_free(&replay);
    return &link;
}

// NULL if the shown replay is too big for one.
EXPORT const char *plumb_shown_link(const char *from, const char *rival, int32_t rival_clock) {
    LinkNote note = {.rival_clock = rival_clock};
    text_copy(note.from, sizeof note.from, from);
    text_copy(note.rival, sizeof note.rival, rival);
    return returning(link_write(shown(), note));
}

typedef struct {
    float x, y;
    int32_t leg;
} RoutePoint;

// Along the try that counted of the shown replay: ask from 0 on, until it is NULL.
EXPORT const RoutePoint *plumb_shown_route(int index) {
    static Ghost ghost;
    static RoutePoint point;
    if (index == 0) ghost_start(&ghost, shown());
    Place place;
    int32_t tick = run_first_tick(&shown()->run) + 1 + index * TRACK_TICKS;
    if (!ghost_at(&ghost, tick, 0, &place, &point.leg)) return NULL;
    point.x = (float)place.tile.x + place.offset.x;
    point.y = (float)place.tile.y + place.offset.y;
    return &point;
}

EXPORT const Bytes *plumb_player_name(void) {
    static Bytes name;
    name = entries_contents(entries(), ENTRY_PLAYER_NAME, 0);
    return &name;
}

EXPORT void plumb_set_player_name(const char *name) {
    entries_replace(entries(), ENTRY_PLAYER_NAME, 0, bytes_of_text(name));
}

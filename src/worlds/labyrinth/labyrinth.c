#include "worlds/labyrinth/labyrinth.h"

#include "base/hash.h"
#include "worlds/labyrinth/gates.h"
#include "worlds/labyrinth/gen/landmarks.h"
#include "worlds/labyrinth/lanterns.h"
#include "worlds/labyrinth/upgrades.h"

enum { PAYING_BUMPS_PER_ROOM = 4 };

// The saved place may be inside a wall by now, if the templates have changed.
static Place starting_place(Labyrinth *labyrinth) {
    Progress *progress = labyrinth->progress;
    if (!progress->begun) return lanterns_home(labyrinth);
    Tile safe = maze_safe_tile(&labyrinth->maze, progress->ball.tile);
    return tile_equal(safe, progress->ball.tile) ? progress->ball : place_centre(safe);
}

void labyrinth_open(Stage *stage) {
    Labyrinth *labyrinth = stage->state;
    Setup *setup = &stage->setup;
    labyrinth->progress = setup->progress;
    if (!labyrinth->progress) {
        labyrinth->unsaved = (Progress){.seed = setup->seed, .layouts = layouts_create()};
        labyrinth->progress = &labyrinth->unsaved;
    }
    Progress *progress = labyrinth->progress;
    // An imported save may hold what play could not have made.
    upgrades_limit(&progress->perks);
    if (!room_has_lantern(progress->seed, progress->lantern)) progress->lantern = (RoomAt){0, 0};
    setup->perks = progress->perks;
    maze_init(&labyrinth->maze, progress->seed, setup->difficulty,
              templates_of_edition(setup->templates, setup->edition), progress->layouts);

    Place ball = starting_place(labyrinth);
    labyrinth->room = room_of(ball.tile);
    labyrinth->ring = chunk_ring(chunk_of(labyrinth->room));
    underground_init(&labyrinth->underground, &labyrinth->maze);
    stage_begin(stage, &labyrinth->underground.map, ball);
    live_rooms_follow(&labyrinth->live, stage, &labyrinth->maze, labyrinth->room);
}

void labyrinth_close(Stage *stage) {
    Labyrinth *labyrinth = stage->state;
    underground_close(&labyrinth->underground, stage);
    if (labyrinth->progress == &labyrinth->unsaved) progress_free(&labyrinth->unsaved);
}

bool labyrinth_stream(Stage *stage) {
    Labyrinth *labyrinth = stage->state;
    RoomAt room = room_of(stage->ball.mover.place.tile);
    bool crossed = !room_equal(room, labyrinth->room);
    labyrinth->room = room;
    // Collapsing waits for a tick that has no new rooms to build.
    if (!crossed && !stage->rehearsal) maze_prepare(&labyrinth->maze, room);
    live_rooms_follow(&labyrinth->live, stage, &labyrinth->maze, room);
    return crossed;
}

uint64_t labyrinth_hash(const Stage *stage, uint64_t hash) {
    const Labyrinth *labyrinth = stage->state;
    const Progress *progress = labyrinth->progress;
    return hash_point(hash, progress->banked, progress->dropped);
}

static void visit_room(Stage *stage) {
    Labyrinth *labyrinth = stage->state;
    Progress *progress = labyrinth->progress;
    RoomAt room = labyrinth->room;
    if (!stage->rehearsal) {
        underground_dig_near(&labyrinth->underground, stage, room);
        gates_aim(stage);
    }
    int ring = chunk_ring(chunk_of(room));
    if (ring != labyrinth->ring) stage_announce(stage, EVENT_RING, ring);
    labyrinth->ring = ring;

    if (!maze_mark_seen(&labyrinth->maze, room)) return;
    progress->rooms_seen++;
    progress->farthest = int_max(progress->farthest, room_remoteness(room));
    if (!progress->begun) return;
    progress->streak++;
    labyrinth->paying_bumps = PAYING_BUMPS_PER_ROOM;
    stage_announce(stage, EVENT_NEW_ROOM, 0);
}

// Records where play should resume if the tab closed now.
static void keep_progress(Stage *stage) {
    Labyrinth *labyrinth = stage->state;
    Progress *progress = labyrinth->progress;
    Tally *tally = &stage->tally;
    progress->begun = true;
    progress->ball = labyrinth->dead ? lanterns_home(labyrinth) : stage->ball.mover.place;
    progress->hearts = labyrinth->dead ? tally->hearts_max : tally->hearts;
    progress->shields = labyrinth->dead ? progress->perks.level[PERK_SHIELD] : tally->shields;
    tally->gold = progress->carried;
}

static void start(Stage *stage) {
    labyrinth_open(stage);
    Labyrinth *labyrinth = stage->state;
    Progress *progress = labyrinth->progress;
    Tally *tally = &stage->tally;
    if (progress->begun) {
        tally->hearts = int_clamp(progress->hearts, 1, tally->hearts_max);
        tally->shields = int_min(progress->shields, tally->shields);
        stage->ball.safe_ticks = BALL_SAFE_TICKS; // An obstacle may stand where the ball was.
    }
    if (progress->dropped > 0)
        progress->dropped_at = maze_safe_tile(&labyrinth->maze, progress->dropped_at);
    maze_light_lantern(&labyrinth->maze, progress->lantern);
    mover_refresh(&stage->ball.mover, &stage->space);
    passage_start(stage);
    visit_room(stage);
    keep_progress(stage);
}

// A saved game lies outside the stage's arena.
static void lend_progress(const Stage *stage) {
    if (stage->setup.progress) arena_will_change(stage->setup.progress, sizeof(Progress));
}

static void touch(Stage *stage, const Touch *touch, float impact) {
    (void)impact;
    lend_progress(stage);
    if (touch_kind(touch) == TOUCH_BUMPER) lanterns_bump(stage);
}

static void on_tile(Stage *stage, Tile tile, TileKind kind) {
    lend_progress(stage);
    if (kind == TILE_GOLD)
        lanterns_take_coin(stage, tile);
    else if (kind == TILE_LANTERN || kind == TILE_LANTERN_LIT)
        lanterns_rest(stage, tile);
    else
        passage_reach(stage, tile, kind);
}

static void after_tick(Stage *stage, Input input) {
    Labyrinth *labyrinth = stage->state;
    Command command = input.command;
    lend_progress(stage);
    if (command.kind == COMMAND_TRAVEL) lanterns_travel(stage, (RoomAt){command.x, command.y});
    if (command.kind == COMMAND_UPGRADE && !stage->inner) upgrades_take(stage, command.x);
    passage_settle(stage, command.kind);
    if (!stage->inner) {
        lanterns_settle(stage);
        if (labyrinth_stream(stage)) visit_room(stage);
    }
    labyrinth->progress->ticks_played++;
    keep_progress(stage);
}

const Rules LABYRINTH_RULES = {.version = 2,
                               .uses_templates = true,
                               .state_size = sizeof(Labyrinth),
                               .start = start,
                               .stop = labyrinth_close,
                               .touch = touch,
                               .on_tile = on_tile,
                               .after_tick = after_tick,
                               .hash = labyrinth_hash};

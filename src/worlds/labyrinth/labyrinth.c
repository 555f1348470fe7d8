#include "worlds/labyrinth/labyrinth.h"

#include "worlds/labyrinth/gates.h"
#include "worlds/labyrinth/lanterns.h"
#include "worlds/labyrinth/offers.h"
#include "worlds/labyrinth/outfit.h"
#include "worlds/labyrinth/shop.h"

// The nearest gate can change back and forth along a winding way, so the arrow keeps to one until
// another is less than half as far.
static RoomAt choose_gate(Labyrinth *labyrinth) {
    Roaming *roaming = &labyrinth->roaming;
    RoomAt nearest = gates_nearest(&roaming->maze, roaming->progress, roaming->room).room;
    if (!labyrinth->has_gate || maze_gate_is_cleared(&roaming->maze, chunk_of(labyrinth->gate)) ||
        2 * rooms_apart(nearest, roaming->room) < rooms_apart(labyrinth->gate, roaming->room))
        labyrinth->gate = nearest;
    labyrinth->has_gate = true;
    return labyrinth->gate;
}

static void aim(Stage *stage) {
    Labyrinth *labyrinth = stage->state;
    Roaming *roaming = &labyrinth->roaming;
    const Progress *progress = roaming->progress;
    Tile goal;
    if (labyrinth->hunt.awake) {
        labyrinth->quest = QUEST_LANTERN;
        goal = maze_room(&roaming->maze, labyrinth->refuge)->safe;
    } else if (progress->dropped) {
        labyrinth->quest = QUEST_GOLD;
        goal = progress->dropped_at;
    } else if (campaign_next_step(&roaming->maze, progress, &goal)) {
        labyrinth->quest = progress_ring_to_seal(progress) ? QUEST_GUARDIAN : QUEST_LAST_WELL;
    } else {
        labyrinth->quest = QUEST_GATE;
        goal = passage_way_in(&labyrinth->passage, choose_gate(labyrinth));
    }
    aim_at(&roaming->aim, stage, &roaming->maze, goal);
}

static void visit_room(Stage *stage) {
    Labyrinth *labyrinth = stage->state;
    Progress *progress = labyrinth->roaming.progress;
    RoomAt room = labyrinth->roaming.room;
    if (labyrinth->homecoming.ring) return;
    if (!stage->rehearsal) {
        underground_dig_near(&labyrinth->passage.underground, stage, room);
        aim(stage);
    }
    int ring = chunk_ring(chunk_of(room));
    if (ring != labyrinth->ring) stage_announce(stage, EVENT_RING, ring);
    labyrinth->ring = ring;

    if (!maze_mark_seen(&labyrinth->roaming.maze, room)) return;
    progress->rooms_seen++;
    progress->farthest = int_max(progress->farthest, room_remoteness(room));
    if (!progress->begun) return;
    gold_enter_new_room(progress, &labyrinth->earnings);
    feats_new_room(&labyrinth->feats, stage, progress);
    stage_announce(stage, EVENT_NEW_ROOM, 0);
}

// Records where play should resume if the tab closed now.
static void keep_progress(Stage *stage) {
    Labyrinth *labyrinth = stage->state;
    Roaming *roaming = &labyrinth->roaming;
    Progress *progress = roaming->progress;
    Tally *tally = &stage->tally;
    bool dead = labyrinth->dead;
    progress->begun = true;
    progress->ball = dead ? lanterns_home(&roaming->maze, progress) : roaming_resting_place(stage);
    if (labyrinth->homecoming.ring) progress->ball = labyrinth->homecoming.back;
    progress->hearts = dead ? tally->hearts_max : tally->hearts;
    progress->shields = dead ? progress->loadout.level[CHARM_SHIELD] : tally->shields;
    tally->gold = progress->carried;
    tally->gold_banked = progress->lifetime_banked;
}

static void start(Stage *stage) {
    Labyrinth *labyrinth = stage->state;
    Roaming *roaming = &labyrinth->roaming;
    roaming_open(stage);
    Progress *progress = roaming->progress;
    roaming->maze.has_lairs = stage->setup.edition >= CAMPAIGN_EDITION;
    roaming->maze.has_trials = stage->setup.trials != NULL;
    maze_light_lantern(&roaming->maze, progress->lantern);
    labyrinth->machine = maze_room(&roaming->maze, (RoomAt){0, 0})->safe;
    campaign_open_ways(&roaming->maze, progress);
    passage_init(&labyrinth->passage, &roaming->maze, progress);
    roaming_begin(stage, &labyrinth->passage.underground.map);
    passage_start(&labyrinth->passage, stage);
    labyrinth->ring = chunk_ring(chunk_of(roaming->room));

    Tally *tally = &stage->tally;
    if (progress->begun) {
        tally->hearts = int_clamp(progress->hearts, 1, tally->hearts_max);
        tally->shields = int_min(progress->shields, tally->shields);
        stage->ball.safe_ticks = BALL_SAFE_TICKS; // An obstacle may stand where the ball was.
    }
    if (progress->dropped > 0)
        progress->dropped_at = maze_safe_tile(&roaming->maze, progress->dropped_at);
    visit_room(stage);
    keep_progress(stage);
}

static void stop(Stage *stage) {
    underground_close(&((Labyrinth *)stage->state)->passage.underground, stage);
    roaming_stop(stage);
}

// A saved game lies outside the stage's arena, so a snapshot must be told that it may change.
static Progress *borrow_progress(const Stage *stage) {
    if (stage->setup.progress) arena_will_change(stage->setup.progress, sizeof(Progress));
    return ((Roaming *)stage->state)->progress;
}

static void touch(Stage *stage, const Touch *touch, float impact) {
    Labyrinth *labyrinth = stage->state;
    Progress *progress = borrow_progress(stage);
    gold_touch(stage, progress, &labyrinth->earnings, touch_kind(touch), impact);
    feats_touch(&labyrinth->feats, stage, progress, touch);
}

static void on_tile(Stage *stage, Tile tile, TileKind kind) {
    Labyrinth *labyrinth = stage->state;
    Maze *maze = &labyrinth->roaming.maze;
    Progress *progress = borrow_progress(stage);
    if (maze_take_treasure(maze, tile)) {
        gold_earn(stage, progress, &labyrinth->earnings, tile, kind);
    } else if (kind == TILE_LANTERN || kind == TILE_LANTERN_LIT) {
        feats_bank(stage, progress, labyrinth->hunt.awake);
        lanterns_rest(stage, maze, progress, tile);
    } else if (tile_is_gate(kind)) {
        passage_enter(&labyrinth->passage, stage, tile);
    }
}

// A death, the return from it, and winning dropped gold back.
static void live_and_die(Stage *stage) {
    Labyrinth *labyrinth = stage->state;
    Maze *maze = &labyrinth->roaming.maze;
    Progress *progress = labyrinth->roaming.progress;
    if (stage->outcome == OUTCOME_LOST) {
        gold_drop(stage, progress, maze_safe_tile(maze, roaming_resting_place(stage).tile));
        labyrinth->dead = true;
        stage->ball.held_ticks = BALL_DEATH_TICKS;
        stage->outcome = OUTCOME_PLAYING;
    } else if (!labyrinth->dead) {
        if (!gold_recover(stage, progress) || stage->rehearsal) return;
        feat_note(stage, progress, FEAT_RECOVER, true);
        aim(stage);
    } else if (stage->ball.held_ticks == 0) {
        labyrinth->dead = false;
        stage_put_ball(stage, lanterns_home(maze, progress));
        lanterns_heal(stage);
        aim(stage);
    }
}

static void obey(Stage *stage, Progress *progress, Command command) {
    Maze *maze = &((Roaming *)stage->state)->maze;
    if (command.kind == COMMAND_TRAVEL)
        feat_note(stage, progress, FEAT_TRAVEL,
                  lanterns_travel(stage, maze, progress, (RoomAt){command.x, command.y}));
    if (command.kind == COMMAND_UPGRADE && stage->ball.held_ticks == 0)
        offers_take(stage, progress, command.x);
    if (command.kind == COMMAND_BUY) shop_buy(stage, (Ware)command.x, command.y);
    if (command.kind == COMMAND_OUTFIT && lanterns_are_near(stage, progress))
        outfit_choose(stage, progress, (OutfitPart)command.x, command.y);
}

static void bring_home_winnings(Stage *stage) {
    Labyrinth *labyrinth = stage->state;
    Roaming *roaming = &labyrinth->roaming;
    const Winnings *winnings = &labyrinth->passage.winnings;
    campaign_announce(stage, winnings);
    lanterns_heal(stage);
    int woken = winnings->woken_ring;
    if (woken)
        live_rooms_renew(&roaming->live, stage, &roaming->maze,
                         roaming->progress->lairs[woken - 1]);
    if (!winnings->sealed_ring) return;
    Place machine = place_centre(labyrinth->machine);
    bool stays = progress_seals(roaming->progress) == SEAL_COUNT;
    homecoming_begin(&labyrinth->homecoming, stage, winnings->sealed_ring, machine,
                     stays ? machine : stage->ball.mover.place);
}

static void follow_hunt(Stage *stage, Progress *progress) {
    Labyrinth *labyrinth = stage->state;
    if (!hunt_tick(&labyrinth->hunt, stage, progress) || stage->rehearsal) return;
    labyrinth->refuge = lanterns_nearest(&labyrinth->roaming.maze, labyrinth->roaming.room);
    aim(stage);
}

static void after_tick(Stage *stage, Input input) {
    Labyrinth *labyrinth = stage->state;
    Progress *progress = borrow_progress(stage);
    if (!stage->inner) obey(stage, progress, input.command);
    bool news = homecoming_tick(&labyrinth->homecoming, stage, input.button);
    if (passage_tick(&labyrinth->passage, stage, input.command.kind)) {
        bring_home_winnings(stage);
        news = true;
    }
    if (!stage->inner) {
        if (roaming_follow(stage) || news) visit_room(stage);
        progress->puzzles_solved += events_have(&stage->events, EVENT_SOLVED);
        gold_reward_deeds(stage, progress, &labyrinth->earnings);
        live_and_die(stage);
        if (stage->setup.edition >= CAMPAIGN_EDITION) follow_hunt(stage, progress);
    }
    if (!stage->rehearsal) feats_tick(&labyrinth->feats, stage, progress);
    progress->ticks_played++;
    keep_progress(stage);
}

const Rules LABYRINTH_RULES = {.version = 2,
                               .templates_hash = templates_edition_hash,
                               .state_size = sizeof(Labyrinth),
                               .start = start,
                               .stop = stop,
                               .touch = touch,
                               .after_fall = roaming_after_fall,
                               .on_tile = on_tile,
                               .after_tick = after_tick,
                               .hash = roaming_hash};

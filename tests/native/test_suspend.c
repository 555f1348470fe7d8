// A run outlasts its page: another game, given only the save's files, goes on from the same tick.
#include "app/suspend.h"
#include "base/hash.h"
#include "check.h"
#include "runs.h"
#include "stroll.h"
#include "worlds/labyrinth/gen/landmarks.h"

typedef struct {
    Game game;
    Save save;
} Page;

static Page first, second;

static void open_page(Page *page, const char *seed) {
    if (page->game.view) game_free(&page->game);
    save_free(&page->save);
    game_init(&page->game);
    save_init(&page->save, seed);
}

static Stage *stage_of(Page *page) {
    return page->game.session.stage;
}

// Gives `to` all that `from` would store. No part is written twice, so each save can do so once.
static void reload(Page *from, Page *to) {
    static uint8_t bytes[PART_MAX_SIZE];
    suspend_run(&from->game, &from->save);
    open_page(to, "another");
    for (SaveFile part; save_write_next(&from->save, bytes, &part);)
        CHECK_EQUAL(save_read(&to->save, bytes, (size_t)part.size, &part), READ_OK);
}

static void tick(Page *page, Vec2 tilt, bool button) {
    Game *game = &page->game;
    game->phase = PHASE_PLAYING;
    game->ticks_due = 1;
    controls_report(&game->controls, CONTROL_GAMEPAD, tilt, button);
    CHECK(game_tick(game));
}

// The same ticks give the same inputs, on any page.
static void wander(Page *page, int from, int to) {
    for (int i = from; i < to; i++) {
        uint64_t dice = hash_mix(7, (uint32_t)i / 13);
        Vec2 tilt = vec2((float)(dice % 21) / 10 - 1, (float)(dice / 21 % 21) / 10 - 1);
        tick(page, tilt, dice / 441 % 5 == 0);
    }
}

static void open_quick(Page *page, const char *world, Driver driver) {
    session_open(&page->game.session, runs_course(world, "2027-01-02"), driver,
                 &page->save.profile);
}

static void every_world_resumes_and_ends_as_if_it_had_not_stopped(void) {
    static const char *const NAMES[] = {"daily", "well", "vault", "cavern", "labyrinth"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        open_page(&first, "home");
        open_quick(&first, NAMES[i], DRIVER_PLAYER);
        wander(&first, 0, 400);
        reload(&first, &second);
        CHECK_THAT(resume_quick_run(&second.game, &second.save), "%s", NAMES[i]);
        for (Page *page = &first; page; page = page == &first ? &second : NULL) {
            wander(page, 400, 600);
            session_finish(&page->game.session, &page->save.profile);
        }
        const Replay *whole = &first.game.session.shown.replay;
        const Replay *resumed = &second.game.session.shown.replay;
        CHECK(hash_bytes(0, whole->bytes, whole->size) ==
              hash_bytes(0, resumed->bytes, resumed->size));
    }
}

static bool holds_quick_run(Page *page) {
    suspend_run(&page->game, &page->save);
    Replay replay = suspended_quick_run(&page->save);
    bool holds = replay.bytes != NULL;
    replay_free(&replay);
    return holds;
}

static void a_run_is_forgotten_once_finished_or_left(void) {
    open_page(&first, "home");
    open_quick(&first, "vault", DRIVER_PILOT);
    wander(&first, 0, 5);
    CHECK(!holds_quick_run(&first));

    for (int leave = 0; leave < 2; leave++) {
        open_quick(&first, "vault", DRIVER_PLAYER);
        CHECK(!holds_quick_run(&first));
        wander(&first, 0, 5);
        CHECK(holds_quick_run(&first));
        if (leave)
            resume_labyrinth(&first.game, &first.save);
        else
            session_finish(&first.game.session, &first.save.profile);
        CHECK(!holds_quick_run(&first));
    }
}

static void only_the_page_that_has_the_run_forgets_it(void) {
    open_page(&first, "home");
    open_quick(&first, "vault", DRIVER_PLAYER);
    wander(&first, 0, 5);
    reload(&first, &second);
    open_quick(&second, "well", DRIVER_PLAYER);
    CHECK(holds_quick_run(&second));

    session_finish(&first.game.session, &first.save.profile);
    CHECK(!holds_quick_run(&first));
    save_merge(&first.save, &second.save);
    CHECK_THAT(!holds_quick_run(&first), "an older save does not bring it back");
}

// Opens the saved Labyrinth with the ball just come to a gate of that kind.
static Labyrinth *go_to_gate(TileKind kind, const char *seed) {
    open_page(&first, seed);
    resume_labyrinth(&first.game, &first.save);
    Stage *stage = stage_of(&first);
    Labyrinth *labyrinth = stage->state;
    Gate gate = {0};
    for (int i = 0; gate.kind != kind; i++)
        gate = chunk_gate(first.save.progress.seed, (ChunkAt){i % 2 - 1, i / 2 - 1});
    stroll_to(stage, maze_room(&labyrinth->roaming.maze, room_beside(gate.room, SIDE_EAST))->safe);
    stroll_to(stage, maze_room(&labyrinth->roaming.maze, gate.room)->safe);
    return labyrinth;
}

static void roll_until_inside(bool inside, Vec2 tilt) {
    for (int i = 0; (stage_of(&first)->inner != NULL) != inside; i++) {
        CHECK(i < 5 * TICKS_PER_SECOND);
        tick(&first, tilt, false);
    }
}

static void check_alike(void) {
    CHECK(stage_of(&first)->inner && stage_of(&second)->inner);
    CHECK(stage_hash(stage_of(&first)->inner) == stage_hash(stage_of(&second)->inner));
}

// Twice over, as a resumed attempt must go on being recorded.
static void check_attempt_resumes(Vec2 onward) {
    reload(&first, &second);
    resume_labyrinth(&second.game, &second.save);
    check_alike();
    for (int i = 0; i < 40; i++) {
        tick(&first, onward, i > 30);
        tick(&second, onward, i > 30);
    }
    suspend_run(&second.game, &second.save);
    resume_labyrinth(&second.game, &second.save);
    check_alike();
}

static void an_attempt_behind_a_gate_resumes(void) {
    for (int retry = 0; retry < 2; retry++) {
        go_to_gate(retry ? TILE_GATE_VAULT : TILE_GATE_WELL, "home");
        roll_until_inside(true, vec2(0, 0));
        wander(&first, 0, 300);
        if (retry) first.game.controls.command = (Command){COMMAND_RETRY};
        wander(&first, 300, 400);
        check_attempt_resumes(vec2(0.5F, 0));
    }
}

static void a_cavern_resumes_though_the_ball_went_out_and_in_again(void) {
    for (int seed = 0; seed < 8; seed++) {
        Labyrinth *labyrinth = go_to_gate(TILE_GATE_CAVERN, (char[]){(char)('a' + seed), 0});
        Mouth mouth = labyrinth->passage.underground.cavern->def.entrance;
        Vec2 out = vec2_scale(side_vector(mouth.out), 0.6F);
        Vec2 in = vec2_scale(out, -1);
        stroll_to(stage_of(&first), mouth_front(&mouth, 1));
        roll_until_inside(true, in);
        if (seed % 2) roll_until_inside(false, out);
        roll_until_inside(true, in);
        if (seed % 4 == 2) first.game.controls.command = (Command){COMMAND_RETRY};
        for (int i = 0; i < 90; i++) tick(&first, in, false);
        wander(&first, 0, 100);
        check_attempt_resumes(in);
    }
}

static void an_attempt_that_does_not_fit_resumes_at_the_gate(void) {
    for (int fault = 0; fault < 3; fault++) {
        go_to_gate(TILE_GATE_WELL, "home");
        roll_until_inside(true, vec2(0, 0));
        wander(&first, 0, 100);
        if (fault == 0) first.game.controls.command = (Command){COMMAND_LEAVE};
        wander(&first, 100, 101);
        reload(&first, &second);
        if (fault == 1) second.save.progress.ticks_played++;
        if (fault == 2)
            second.save.progress.owned.level[CHARM_HEART] =
                ++second.save.progress.loadout.level[CHARM_HEART];
        resume_labyrinth(&second.game, &second.save);
        CHECK_THAT(!stage_of(&second)->inner, "fault %d", fault);
        CHECK(tile_equal(stage_of(&second)->ball.mover.place.tile, first.save.progress.ball.tile));
    }
}

// An export can be edited, and its checksum made good.
static void no_bit_of_an_attempt_can_harm_the_labyrinth(void) {
    Labyrinth *labyrinth = go_to_gate(TILE_GATE_CAVERN, "home");
    Mouth mouth = labyrinth->passage.underground.cavern->def.entrance;
    Vec2 in = vec2_scale(side_vector(mouth.out), -1);
    stroll_to(stage_of(&first), mouth_front(&mouth, 1));
    roll_until_inside(true, in);
    for (int i = 0; i < 10; i++) tick(&first, in, false);
    reload(&first, &second);

    Bytes attempt = entries_find(&second.save.entries, ENTRY_GATE_RUN, 0)->contents;
    uint8_t *bytes = (uint8_t *)attempt.bytes;
    for (size_t bit = 0; bit < attempt.size * 8; bit++) {
        bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
        resume_labyrinth(&second.game, &second.save);
        if (stage_of(&second)->inner) check_alike();
        CHECK(tile_equal(second.save.progress.ball.tile, first.save.progress.ball.tile));
        bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
}

int main(void) {
    every_world_resumes_and_ends_as_if_it_had_not_stopped();
    a_run_is_forgotten_once_finished_or_left();
    only_the_page_that_has_the_run_forgets_it();
    an_attempt_behind_a_gate_resumes();
    a_cavern_resumes_though_the_ball_went_out_and_in_again();
    an_attempt_that_does_not_fit_resumes_at_the_gate();
    no_bit_of_an_attempt_can_harm_the_labyrinth();
    for (Page *page = &first; page; page = page == &first ? &second : NULL) {
        game_free(&page->game);
        save_free(&page->save);
    }
}

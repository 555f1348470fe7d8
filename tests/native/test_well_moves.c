// The table of moves promises no more than the real physics gives.
#include "base/random.h"
#include "check.h"
#include "well_rig.h"
#include "worlds/well/gen/moves.h"

enum { ROW = RIG_ROW };

// Fills the rows round ROW at random, and then lays the move over them.
static void lay_out(Stage *stage, Random *random, const WellMove *move, int x, int way) {
    for (int y = ROW - 2; y <= ROW + 3; y++)
        for (int i = 0; i < WELL_WIDTH; i++)
            rig_draw(stage, i, y, random_percent(random, 50) ? "#" : ".");
    for (int down = 0; down < 2; down++) {
        for (int ahead = 0; ahead < WELL_MOVE_WIDTH; ahead++) {
            char mark[2] = {move->rows[down][ahead]};
            if (mark[0] != '?') rig_draw(stage, x + ahead * way, ROW + down, mark);
        }
    }
}

static void each_move_works_in_any_surroundings_at_any_speed(void) {
    Stage *stage = rig_create();
    Random random = random_stream(1, 0, 0, "test");
    for (int trial = 0; trial < check_cases(600, 60000); trial++) {
        const WellMove *move = &WELL_MOVES[trial % WELL_MOVE_COUNT];
        int way = random_below(&random, 2) * 2 - 1;
        int x = random_between(&random, 2, 6);
        lay_out(stage, &random, move, x, way);
        float speed = trial & 4 ? WELL_TOP_RUN : random_float(&random, 0, WELL_TOP_RUN);
        int tilt = trial & 4 ? INPUT_FULL : random_between(&random, 25, INPUT_FULL);
        rig_put_ball(stage, vec2((float)x + 0.5F, ROW + 1 - BALL_RADIUS),
                     vec2(speed * (float)way, 0));

        const Tile *tile = &stage->ball.mover.place.tile;
        int ticks = 0;
        while (move->descends ? tile->y == ROW : tile->x == x) {
            stage_tick(stage, (Input){(int8_t)(tilt * way)});
            CHECK_THAT(++ticks < 2 * TICKS_PER_SECOND, "trial %d is stuck", trial);
        }
        int ahead = (tile->x - x) * way;
        CHECK_EQUAL(tile->y, ROW + move->descends);
        CHECK_THAT(ahead == 1 || (move->descends && ahead == 2), "trial %d went %d", trial, ahead);
    }
    stage_destroy(stage);
}

// Play a ball down from every place to stand in a shaft, by the plainest way: tilt to one side, and
// if that is a dead end, to the other.
static void tilt_alone_gets_the_ball_off_every_ledge(void) {
    for (int seed = 0; seed < check_cases(ZONE_COUNT, 200); seed++) {
        Setup setup = setup_usual(&WELL_RULES, (uint64_t)seed);
        setup.options[WELL_OPTION_DENSITY] = seed / ZONE_COUNT % 2 ? 30 : 16;
        setup.ring = seed % ZONE_COUNT + 1;
        Stage *stage = stage_create(&WELL_RULES, &setup);
        // A side room is a dead end, and the way out of one takes longer.
        for (int i = 0; i < SIDE_ROOMS; i++)
            ((Well *)stage->state)->depths.sections[0].rooms[i] = (SideRoom){0};
        rig_banish_foes(stage);
        for (int cell = 0; cell < WELL_WIDTH * WELL_PITCH; cell++) {
            int x = cell % WELL_WIDTH;
            int y = cell / WELL_WIDTH;
            if (!well_can_stand(rig_grid(stage), x, y)) continue;
            rig_put_ball(stage, vec2((float)x + 0.5F, (float)y + 0.5F), vec2(0, 0));
            for (int tick = 0; stage->ball.mover.place.tile.y <= y; tick++) {
                stage_tick(stage, (Input){tick < 140 ? INPUT_FULL : -INPUT_FULL});
                CHECK_THAT(tick < 320, "seed %d: stuck from %d, %d", seed, x, y);
            }
        }
        stage_destroy(stage);
    }
}

static void a_ball_shut_in_by_blocks_can_dig_down(void) {
    Stage *stage = rig_create();
    rig_draw(stage, 3, ROW - 1, "###");
    rig_draw(stage, 3, ROW, "#.#");
    rig_draw(stage, 3, ROW + 1, "#%#");
    rig_draw(stage, 3, ROW + 2, "#%#");
    rig_put_ball(stage, vec2(4.5F, ROW + 0.5F), vec2(0, 0));
    rig_play(stage, 30, (Input){0}, EVENT_BREAK);
    CHECK_EQUAL(rig_play(stage, 120, (Input){.button = true}, EVENT_BREAK), 2);
    CHECK(well_ball(stage).y > ROW + 3);
    stage_destroy(stage);
}

static void mending_opens_a_pocket_and_leaves_a_ledge(void) {
    Stage *stage = rig_create();
    Grid *grid = rig_grid(stage);
    rig_draw(stage, 0, ROW + 1, "####.....");
    CHECK_EQUAL(well_mend_row(grid, ROW), 0);
    rig_draw(stage, 0, ROW, "...#.....");
    CHECK_EQUAL(well_mend_row(grid, ROW), 1);
    rig_draw(stage, 0, ROW, ".........");
    rig_draw(stage, 0, ROW + 1, "####.####"); // A fast ball would skip this gap.
    CHECK(well_mend_row(grid, ROW) > 0);
    stage_destroy(stage);
}

int main(void) {
    each_move_works_in_any_surroundings_at_any_speed();
    tilt_alone_gets_the_ball_off_every_ledge();
    a_ball_shut_in_by_blocks_can_dig_down();
    mending_opens_a_pocket_and_leaves_a_ledge();
    return 0;
}

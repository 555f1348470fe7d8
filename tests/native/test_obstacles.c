// Moving obstacles in play, through the real physics.

#include "base/trig.h"
#include "check.h"
#include "rooms.h"
#include "things/obstacles/kinds.h"
#include "things/obstacles/obstacle.h"
#include "worlds/labyrinth/labyrinth.h"

// A Labyrinth at its hardest, with the ball in a room of a chosen template.
typedef struct {
    Progress progress;
    Stage *stage;
    Labyrinth *labyrinth;
    Room room;
} Bench;

static void put_ball(Bench *bench, Vec2 point) {
    Place corner = {room_corner(bench->room.at)};
    stage_put_ball(bench->stage, place_move(bench->stage->space.map, corner, point));
}

static Vec2 ball_of(const Bench *bench) {
    return room_offset(bench->room.at, bench->stage->ball.mover.place);
}

static void bench_open(Bench *bench, const TemplateSet *set, const Template *template, int seed) {
    bench->progress = (Progress){.seed = seed, .layouts = layouts_create()};
    RoomAt at = rooms_lay_template(bench->progress.layouts, (ChunkAt){1 + seed % 5, 0}, template);
    Setup setup = {.seed = seed,
                   .edition = 1,
                   .difficulty = 3,
                   .templates = set,
                   .progress = &bench->progress};
    bench->stage = stage_create(&LABYRINTH_RULES, &setup);
    bench->labyrinth = bench->stage->state;
    bench->room = *maze_room(&bench->labyrinth->roaming.maze, at);
    stage_put_ball(bench->stage, place_centre(bench->room.safe));
    stage_tick(bench->stage, (Input){0});
}

static void bench_close(Bench *bench) {
    stage_destroy(bench->stage);
    progress_free(&bench->progress);
}

// The ball can be hurt, but never dies.
static void tick(Bench *bench, Vec2 tilt) {
    bench->stage->tally.hearts = STARTING_HEARTS;
    tilt = vec2_scale(vec2_unit(tilt), INPUT_FULL);
    stage_tick(bench->stage, (Input){(int8_t)tilt.x, (int8_t)tilt.y});
}

// The thing of one of a room's obstacles, or NULL if it is not in the pool.
static const Thing *obstacle_in(const Bench *bench, RoomAt at, int index) {
    const LiveRooms *live = &bench->labyrinth->roaming.live;
    for (const LiveRoom *room = live->rooms; room < live->rooms + COUNT_OF(live->rooms); room++)
        if (room->filled && room_equal(room->at, at))
            return thing_find(bench->stage, room->things[index]);
    return NULL;
}

static int pose(const Bench *bench, int index, float ahead, Piece pieces[MECHANISM_MAX_PIECES]) {
    return obstacle_pose(bench->stage, obstacle_in(bench, bench->room.at, index), ahead, pieces);
}

// The solid piece that lies farthest out along the first obstacle's links.
static Piece head_of(const Bench *bench, float ahead) {
    Piece pieces[MECHANISM_MAX_PIECES];
    int count = pose(bench, 0, ahead, pieces);
    const Piece *design = bench->room.obstacles[0].pieces;
    int head = -1;
    for (int i = 0; i < count; i++)
        if (pieces[i].role > PIECE_MOUNT &&
            (head < 0 || design[i].centre.x > design[head].centre.x))
            head = i;
    return pieces[head];
}

static float distance(Vec2 a, Vec2 b) {
    return vec2_length(vec2_sub(a, b));
}

// Holds the ball just outside the sweep, where it keeps the obstacle awake and touches nothing.
static void park_ball(Bench *bench) {
    Vec2 point = vec2(6, 11);
    const Piece *sweep = &bench->room.obstacles[0].sweep;
    while (piece_distance(sweep, point) > 0.9F) point = vec2_lerp(point, sweep->centre, 0.01F);
    put_ball(bench, point);
    bench->stage->ball.held_ticks = 100000;
}

static void a_motor_keeps_its_pattern_under_any_tilt(Bench *bench) {
    const Mechanism *mechanism = &bench->room.obstacles[0];
    Vec2 foreseen[400];
    for (int i = 0; i < COUNT_OF(foreseen); i++) foreseen[i] = head_of(bench, (float)i + 1).centre;
    float travelled = 0;
    for (int i = 0; i < COUNT_OF(foreseen); i++) {
        tick(bench, trig_direction((float)(i - i % 25)));
        Vec2 head = head_of(bench, 0).centre;
        CHECK_THAT(distance(head, foreseen[i]) < 0.06F, "the %s is %g off at tick %d",
                   OBSTACLE_KINDS[mechanism->kind]->name, distance(head, foreseen[i]), i);
        travelled += distance(head, head_of(bench, -1).centre);
    }
    CHECK(travelled > 5);
    CHECK(((const Obstacle *)obstacle_in(bench, bench->room.at, 0)->state)->linkage.joints[0]);
}

static void a_free_one_follows_gravity(Bench *bench) {
    const Mechanism *mechanism = &bench->room.obstacles[0];
    Vec2 way = trig_direction(mechanism->heading + (mechanism->on_rail ? 0 : 1.4F));
    float along[3];
    for (int turn = 0; turn < 3; turn++) {
        for (int i = 0; i < 150; i++) tick(bench, vec2_scale(way, turn == 1 ? -1 : 1));
        along[turn] = vec2_dot(head_of(bench, 0).centre, way);
    }
    CHECK(along[0] > along[1] + 1 && along[2] > along[1] + 1);
    for (int i = 0; i < 400; i++) tick(bench, vec2(0, 0));
    CHECK(distance(head_of(bench, 0).centre, head_of(bench, -1).centre) < 0.002F);
}

// Throws the ball at the head, end on.
static void only_spikes_hurt(Bench *bench) {
    Piece head = head_of(bench, 0);
    Vec2 outward = trig_direction(head.angle);
    put_ball(bench, vec2_move(head.centre, outward, head.half.x + BALL_RADIUS + 0.05F));
    Ball *ball = &bench->stage->ball;
    ball->held_ticks = 0;
    mover_throw(&ball->mover, vec2_scale(outward, -1), 15);
    for (int i = 0; i < 4; i++) tick(bench, vec2(0, 0));
    CHECK(vec2_dot(ball_velocity(ball), outward) > -12);
    CHECK_EQUAL(bench->stage->tally.blows, head.role == PIECE_SPIKES);
}

static void try_kind(const ObstacleKind *kind) {
    char more[128];
    snprintf(more, sizeof more, ", \"obstacles\": [{\"area\": [%d, 3, 5, 5], \"kinds\": [\"%s\"]}]",
             kind->stands & STANDS_IN_OPEN ? 3 : 1, kind->name);
    Template template = rooms_template("bench", HALL, more);
    TemplateSet *set = templates_create(&template, 1, NULL);
    int tried[2] = {0};
    for (int seed = 0; tried[0] < 3 || tried[1] < 3; seed++) {
        CHECK(seed < 100);
        Bench bench;
        bench_open(&bench, set, &template, seed);
        bool automated = bench.room.obstacles[0].automated;
        if (bench.room.obstacle_count > 0 && tried[automated]++ < 3) {
            park_ball(&bench);
            (automated ? a_motor_keeps_its_pattern_under_any_tilt
                       : a_free_one_follows_gravity)(&bench);
            only_spikes_hurt(&bench);
        }
        bench_close(&bench);
    }
    templates_destroy(set);
}

static void check_within_sweeps(const Bench *bench) {
    for (int i = 0; i < bench->room.obstacle_count; i++) {
        const Mechanism *mechanism = &bench->room.obstacles[i];
        Piece pieces[MECHANISM_MAX_PIECES];
        int count = pose(bench, i, 0, pieces);
        for (const Piece *piece = pieces; piece < pieces + count; piece++) {
            float out = piece_distance(&mechanism->sweep, piece->centre) + piece->half.x;
            for (int corner = 0; corner < 4 && !piece->round; corner++) {
                Vec2 arm = vec2(corner & 1 ? piece->half.x : -piece->half.x,
                                corner & 2 ? piece->half.y : -piece->half.y);
                Vec2 point =
                    vec2_add(piece->centre, vec2_rotate(arm, trig_direction(piece->angle)));
                out = float_max(corner ? out : -1, piece_distance(&mechanism->sweep, point));
            }
            CHECK_THAT(out < 0.1F, "a %s strays %g", OBSTACLE_KINDS[mechanism->kind]->name, out);
        }
    }
}

static void check_not_pressed_into_a_wall(const Bench *bench) {
    const Mover *ball = &bench->stage->ball.mover;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Vec2 way = side_vector(side);
        Vec2 rim = vec2_move(ball->place.offset, way, BALL_RADIUS - 0.1F);
        CHECK(!tile_is_solid(patch_kind(ball->patch, (int)floorf(rim.x), (int)floorf(rim.y))));
    }
    CHECK(vec2_length(ball->moved) < 0.45F);
}

static void get_away(Bench *bench, const Mechanism *mechanism) {
    for (int i = 0; piece_distance(&mechanism->sweep, ball_of(bench)) < BALL_RADIUS; i++) {
        CHECK_THAT(i < 240, "a %s has trapped the ball", OBSTACLE_KINDS[mechanism->kind]->name);
        tick(bench, trig_direction(mechanism->heading + (float)(i - i % 60) / 60 * 1.3F));
    }
}

// Worries at one obstacle, tilting now at its anchor and now anywhere, and then tries to leave.
static void worry(Bench *bench, const Mechanism *mechanism, Random *random) {
    Vec2 start = mechanism->sweep.centre;
    while (piece_distance(&mechanism->sweep, start) < 0.5F)
        start = vec2_move(start, trig_direction(mechanism->heading), 0.05F);
    put_ball(bench, start);
    Vec2 whim = {0};
    for (int i = 0; i < 420; i++) {
        if (i % 20 == 0) whim = vec2_scale(trig_direction(random_float(random, 0, TAU)), 2);
        tick(bench, vec2_add(vec2_sub(mechanism->anchor, ball_of(bench)), whim));
        check_not_pressed_into_a_wall(bench);
        if (i % 4 == 0) check_within_sweeps(bench);
    }
    get_away(bench, mechanism);
}

// A saved game resumes with the obstacles in other poses, so one may stand where the ball is.
static void resume_inside(Bench *bench, int index) {
    const Mechanism *mechanism = &bench->room.obstacles[index];
    for (int i = 0; i < mechanism->piece_count; i++) {
        Piece pieces[MECHANISM_MAX_PIECES];
        int count = pose(bench, index, 0, pieces);
        bool possible = pieces[i].role > PIECE_MOUNT;
        for (int j = 0; j < count; j++)
            possible &= pieces[j].role != PIECE_MOUNT ||
                        piece_distance(&pieces[j], pieces[i].centre) > BALL_RADIUS;
        if (!possible) continue;
        put_ball(bench, pieces[i].centre);
        for (int j = 0; j < 20; j++) tick(bench, vec2(0, 0));
        check_not_pressed_into_a_wall(bench);
        get_away(bench, mechanism);
    }
}

static void none_traps_or_crushes_the_ball(void) {
    const TemplateSet *set = templates_built_in();
    for (int i = 0; i < set->count * check_cases(1, 60); i++) {
        Bench bench;
        bench_open(&bench, set, &set->all[i % set->count], i);
        Random random = random_stream(i, 0, 0, "whim");
        for (int j = 0; j < bench.room.obstacle_count; j++) {
            worry(&bench, &bench.room.obstacles[j], &random);
            resume_inside(&bench, j);
        }
        bench_close(&bench);
    }
}

// Where every piece of the 3 x 3 rooms is, folded into one number that any jump would change.
static double picture(Bench *bench, RoomAt centre, float ahead) {
    double sum = 0;
    for (int i = 0; i < 9; i++) {
        RoomAt at = {centre.x + i % 3 - 1, centre.y + i / 3 - 1};
        for (int j = 0; j < maze_room(&bench->labyrinth->roaming.maze, at)->obstacle_count; j++) {
            Piece pieces[MECHANISM_MAX_PIECES];
            int count = obstacle_pose(bench->stage, obstacle_in(bench, at, j), ahead, pieces);
            for (int k = 0; k < count; k++) sum += pieces[k].centre.x + 2 * pieces[k].centre.y;
        }
    }
    return sum;
}

// The ball is carried from room to room in a wide circle, a million rooms out, under a turning
// tilt.
static void only_nine_rooms_are_simulated_and_nothing_pops(void) {
    Bench bench;
    bench_open(&bench, templates_built_in(), templates_built_in()->all, 1);
    bench.room.at = (RoomAt){1000000, -1000000};
    int dormant = 0;
    for (int i = 0; i < 900; i++) {
        Vec2 point = vec2_scale(trig_direction((float)i * 0.007F), 40);
        Tile tile =
            place_move(bench.stage->space.map, (Place){room_corner(bench.room.at)}, point).tile;
        stage_put_ball(bench.stage,
                       place_centre(maze_safe_tile(&bench.labyrinth->roaming.maze, tile)));
        bench.stage->ball.held_ticks = 2;
        RoomAt centre = room_of(bench.stage->ball.mover.place.tile);
        double shown = i > 0 ? picture(&bench, centre, 0) : 0;

        tick(&bench, trig_direction((float)i * 0.05F));
        if (i > 0) CHECK_NEAR(picture(&bench, centre, -1), shown, 0.01);
        for (const Thing *thing = NULL; (thing = things_next(bench.stage, thing));) {
            int apart =
                tiles_apart(room_as_tile(room_of(thing->def.at.tile)), room_as_tile(centre));
            CHECK(apart <= LIVE_REACH && thing->dormant == (apart > 1));
            CHECK(!thing->dormant || !((const Obstacle *)thing->state)->linkage.base);
            dormant += thing->dormant;
        }
    }
    CHECK(dormant > 900);
    bench_close(&bench);
}

int main(void) {
    CHECK(OBSTACLE_KIND_COUNT >= 6);
    for (int i = 0; i < OBSTACLE_KIND_COUNT; i++) try_kind(OBSTACLE_KINDS[i]);
    none_traps_or_crushes_the_ball();
    only_nine_rooms_are_simulated_and_nothing_pops();
}

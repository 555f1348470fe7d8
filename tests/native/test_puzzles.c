// What becomes of a room's things as the ball comes and goes. test_fairness solves each built-in
// puzzle from each of its doors.
#include "base/trig.h"
#include "check.h"
#include "rooms.h"
#include "save/save.h"
#include "worlds/labyrinth/gen/survey.h"
#include "worlds/labyrinth/labyrinth.h"

static Picture TRENCH = {"#####..#####", "#..........#", "#..........#", "#..........#",
                         "#..........#", "............", "............", "#..........#",
                         "#.X........#", "#..........#", "#..........#", "#####..#####"};

// A tilt to the south solves either.
static const char *const PUZZLES[] = {
    ", \"role\": \"puzzle\", \"solution\": \"a\", \"things\": ["
    "{\"kind\": \"marble\", \"at\": [9, 2]},"
    "{\"kind\": \"socket\", \"at\": [9, 9], \"signal\": \"a\"},"
    "{\"kind\": \"shutter\", \"at\": [5, 10], \"to\": [6, 10], \"signal\": \"a\"}]",
    ", \"role\": \"puzzle\", \"things\": [{\"kind\": \"crate\", \"at\": [2, 2]}],"
    "\"route\": [{\"haul\": [2, 2], \"to\": [2, 8]}]"};

typedef struct {
    Save save;
    TemplateSet *templates;
    RoomAt at;
    Stage *stage;
} Visit;

static Place outside(const Visit *visit) {
    return place_centre(room_middle(room_beside(visit->at, SIDE_NORTH)));
}

static void start(Visit *visit) {
    Setup setup = setup_usual(&LABYRINTH_RULES, visit->save.progress.seed);
    setup.templates = visit->templates;
    setup.progress = &visit->save.progress;
    visit->stage = stage_create(&LABYRINTH_RULES, &setup);
}

// The ball begins in the room to the north.
static void begin(Visit *visit, const Template *template) {
    save_init(&visit->save, "puzzles");
    Progress *progress = &visit->save.progress;
    visit->templates = templates_create(template, 1, NULL);
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++)
        visit->templates->stand_ins[shape].spot_count = 0;
    visit->at = rooms_lay_template(progress->layouts, (ChunkAt){2, 2}, template);
    progress->begun = true;
    progress->ball = outside(visit);
    start(visit);
}

static void end(Visit *visit) {
    stage_destroy(visit->stage);
    save_free(&visit->save);
    templates_destroy(visit->templates);
}

static void hold(Visit *visit, Vec2 tilt, int ticks) {
    while (ticks-- > 0) stage_tick(visit->stage, input_from_tilt(tilt, true));
}

static void go(Visit *visit, Place place) {
    stage_put_ball(visit->stage, place);
    hold(visit, vec2(0, 0), 2);
}

static const Room *the_room(Visit *visit) {
    return maze_room(&((Roaming *)visit->stage->state)->maze, visit->at);
}

static const Thing *find(const Visit *visit, const char *kind) {
    for (const Thing *thing = NULL; (thing = things_next(visit->stage, thing));)
        if (thing->kind == thing_kind_named(kind) &&
            room_equal(room_of(thing->def.at.tile), visit->at))
            return thing;
    return NULL;
}

static float strayed(const Visit *visit, const char *kind) {
    const Thing *thing = find(visit, kind);
    return vec2_length(place_between(thing->def.at, thing->mover.place));
}

static void a_puzzle_waits_for_the_ball_and_resets_behind_it(void) {
    Template template = rooms_read("puzzle", rooms_drawn_json(TRENCH, PUZZLES[0]));
    Visit visit;
    begin(&visit, &template);
    hold(&visit, vec2(0, 1), 120);
    CHECK(strayed(&visit, "marble") == 0 && !the_room(&visit)->solved);
    go(&visit, doorway(visit.at, SIDE_NORTH));
    hold(&visit, vec2(-1, 0), 60);
    CHECK(strayed(&visit, "marble") > 3);
    go(&visit, doorway(room_beside(visit.at, SIDE_NORTH), SIDE_SOUTH));
    CHECK(strayed(&visit, "marble") > 3);
    go(&visit, outside(&visit));
    CHECK(strayed(&visit, "marble") == 0 && !the_room(&visit)->solved);
    end(&visit);
}

static void reload(Visit *visit) {
    static uint8_t bytes[PART_MAX_SIZE];
    stage_destroy(visit->stage);
    Save loaded;
    save_init(&loaded, "another");
    for (SaveFile part; save_write_next(&visit->save, bytes, &part);)
        CHECK_EQUAL(save_read(&loaded, bytes, (size_t)part.size, &part), READ_OK);
    save_free(&visit->save);
    visit->save = loaded;
    start(visit);
}

static bool is_open(Visit *visit) {
    const Thing *shutter = find(visit, "shutter");
    if (shutter) return thing_is_signalled(visit->stage, shutter, false);
    return the_room(visit)->tiles[8][2].floor == TILE_FILLED && !find(visit, "crate");
}

static void a_solved_puzzle_stays_solved_through_a_save(const char *puzzle) {
    Template template = rooms_read("puzzle", rooms_drawn_json(TRENCH, puzzle));
    Visit visit;
    begin(&visit, &template);
    go(&visit, doorway(visit.at, SIDE_NORTH));
    CHECK(!is_open(&visit));
    hold(&visit, vec2(0, 1), 180);
    CHECK(the_room(&visit)->solved && is_open(&visit));
    go(&visit, outside(&visit));
    CHECK(is_open(&visit));
    reload(&visit);
    go(&visit, doorway(visit.at, SIDE_SOUTH));
    CHECK(the_room(&visit)->solved && is_open(&visit));
    CHECK_EQUAL(visit.save.progress.puzzles_solved, 1);
    end(&visit);
}

// A fall returns the ball to a doorway, so it must be safe to wait there.
static void shake(const Template *template, Side door, Random *random) {
    Visit visit;
    begin(&visit, template);
    go(&visit, doorway(visit.at, door));
    bool has_twin = find(&visit, "twin"); // Whose fall costs a heart wherever the ball is.
    for (int turn = 0; turn < check_cases(12, 200); turn++) {
        visit.stage->tally.hearts = visit.stage->tally.hearts_max;
        hold(&visit, trig_direction(random_float(random, -PI, PI)), random_between(random, 10, 70));
        for (const Thing *thing = NULL; (thing = things_next(visit.stage, thing));)
            CHECK_THAT(room_equal(room_of(thing->mover.place.tile), room_of(thing->def.at.tile)),
                       "a %s has left %s", thing->kind->name, template->name);
    }
    bool has_shot = find(&visit, "cannon"); // Which the tilt may bring.
    CHECK_THAT(has_twin || has_shot || visit.stage->tally.blows == 0,
               "the %s doorway of %s is not safe", side_name(door), template->name);
    end(&visit);
}

static void things_keep_to_their_rooms_and_doorways_are_safe(void) {
    const TemplateSet *set = templates_built_in();
    Random random = random_stream(1, 0, 0, "shaking");
    for (const Template *each = set->all; each < set->all + set->count; each++)
        for (Side door = 0; door < SIDE_COUNT && each->thing_count > 0; door++)
            if (each->doors & side_bit(door)) shake(each, door, &random);
}

int main(void) {
    a_puzzle_waits_for_the_ball_and_resets_behind_it();
    for (int i = 0; i < COUNT_OF(PUZZLES); i++)
        a_solved_puzzle_stays_solved_through_a_save(PUZZLES[i]);
    things_keep_to_their_rooms_and_doorways_are_safe();
}

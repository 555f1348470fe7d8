// Every template can be crossed unhurt, from each door to each other, at each difficulty. A dead
// end is crossed to its heart and out again. The autopilot is the witness, with one try at each.

#include <string.h>

#include "check.h"
#include "pilot/tactics.h"
#include "worlds/labyrinth/gen/survey.h"
#include "worlds/labyrinth/labyrinth.h"
#include "worlds/labyrinth/tactics/tour.h"

enum { SEEDS = 20, LONGEST_SECONDS = 30, FIRST_ROOM = 64 };

typedef struct {
    const Template *template;
    const TemplateSet *templates; // In which it is the only one of its shape.
    Side from, to;
    int difficulty, seed;
} Crossing;

static const char DOORS[] = "NESW";

static Tile goal;

static void plan(PilotContext *context) {
    tour_steer(context->memory, context, goal);
}

static void stop(void *tour) {
    tour_free(tour);
}

static const Tactics *lookup(const Stage *stage) {
    static const Tactics TACTICS = {sizeof(Tour), plan, stop};
    (void)stage;
    return &TACTICS;
}

// A room that lies as the template is written, with no lantern or gate to thin its dangers.
static RoomAt find_room(const Crossing *crossing, Progress *progress) {
    static Maze maze;
    maze_init(&maze, progress->seed, crossing->difficulty, crossing->templates, progress->layouts);
    for (RoomAt at = {FIRST_ROOM, FIRST_ROOM};; at.x++) {
        const Room *room = maze_room(&maze, at);
        RoomLayout layout = layouts_find(progress->layouts, chunk_of(at))->rooms[room_index(at)];
        TileKind landmark = map_kind(&maze.map, room->safe);
        if (room->doors == crossing->template->doors && layout.orientation == 0 &&
            (landmark == TILE_FLOOR || landmark == TILE_GOLD)) {
            CHECK(strcmp(layouts_name(progress->layouts, layout.name), crossing->template->name) ==
                  0);
            return at;
        }
    }
}

// Rolls until the ball is on `tile` or, if that is in another room, through the door to it.
static bool roll_to(Stage *stage, Pilot *pilot, RoomAt room, Tile tile) {
    goal = tile;
    while (stage->tally.blows == 0 && stage->tick < LONGEST_SECONDS * TICKS_PER_SECOND) {
        stage_tick(stage, pilot_input(pilot, stage));
        Tile ball = stage->ball.mover.place.tile;
        bool through = !room_equal(room_of(ball), room) && room_equal(room_of(ball), room_of(tile));
        if (through || tile_equal(ball, tile)) return stage->tally.blows == 0;
    }
    return false;
}

static bool is_fair(const Crossing *crossing) {
    Progress progress = {.seed = (uint64_t)crossing->seed, .layouts = layouts_create()};
    RoomAt room = find_room(crossing, &progress);
    progress.begun = true;
    progress.hearts = STARTING_HEARTS;
    progress.ball = place_centre(room_tile(room, side_cell(crossing->from, DOOR_FIRST + 1, 0)));
    Setup setup = {.difficulty = crossing->difficulty,
                   .templates = crossing->templates,
                   .progress = &progress};
    Stage *stage = stage_create(&LABYRINTH_RULES, &setup);
    stage->ball.safe_ticks = 0;
    Pilot *pilot = pilot_create(lookup, GOAL_ROAM);

    Tile heart = maze_room(&((Labyrinth *)stage->state)->maze, room)->safe;
    Tile beyond = room_tile(room_beside(room, crossing->to),
                            side_cell(side_opposite(crossing->to), DOOR_FIRST + 1, 0));
    bool fair = (crossing->from != crossing->to || roll_to(stage, pilot, room, heart)) &&
                roll_to(stage, pilot, room, beyond);
    RoomCell cell = room_cell_of(stage->ball.mover.place.tile);
    if (!fair)
        printf("%s, door %c to %c, difficulty %d, seed %d, room %d,%d: %s at %d,%d on tick %u\n",
               crossing->template->name, DOORS[crossing->from], DOORS[crossing->to],
               crossing->difficulty, crossing->seed, room.x, room.y,
               stage->tally.blows ? "hurt" : "held up", cell.x, cell.y, stage->tick);
    pilot_destroy(pilot);
    stage_destroy(stage);
    progress_free(&progress);
    return fair;
}

int main(void) {
    // The quick sample strides through all the cases by a number that shares no factor with them.
    int stride = check_cases(67, 1);
    int cases = 0;
    int tried = 0;
    int unfair = 0;
    const TemplateSet *built_in = templates_built_in();
    for (int index = 0; index < built_in->count; index++) {
        const Template *template = &built_in->all[index];
        TemplateSet *templates = templates_create(template, 1, built_in);
        for (int pair = 0; pair < SIDE_COUNT * SIDE_COUNT; pair++) {
            Crossing crossing = {template, templates, pair / SIDE_COUNT, pair % SIDE_COUNT};
            int doors = side_bit(crossing.from) | side_bit(crossing.to);
            if (doors & ~template->doors ||
                (crossing.from == crossing.to && doors != template->doors))
                continue;
            for (int i = 0; i < 3 * SEEDS; i++) {
                if (cases++ % stride != 0) continue;
                crossing.difficulty = 1 + i / SEEDS;
                crossing.seed = 1 + i % SEEDS;
                tried++;
                unfair += !is_fair(&crossing);
            }
        }
        templates_destroy(templates);
    }
    printf("%d of %d crossings were made unhurt\n", tried - unfair, tried);
    fflush(stdout);
    CHECK(tried > built_in->count);
    CHECK_EQUAL(unfair, 0);
}

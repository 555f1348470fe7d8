// Reading and checking templates, and the built-in set.
#include <string.h>

#include "base/embedded.h"
#include "check.h"
#include "map/grid.h"
#include "map/post.h"
#include "rooms.h"
#include "worlds/labyrinth/gen/orientation.h"
#include "worlds/labyrinth/gen/survey.h"

static const char *hall_with(int y, const char *row) {
    const char *rows[ROOM_TILES];
    for (int i = 0; i < ROOM_TILES; i++) rows[i] = i == y ? row : HALL[i];
    return rooms_json(rows, "");
}

static uint64_t hash_of(const char *json) {
    Template template;
    Error error;
    CHECK_THAT(template_read(&template, "room", json, strlen(json), &error), "%s", error.text);
    TemplateSet *set = templates_create(&template, 1, NULL);
    uint64_t hash = templates_hash(set);
    templates_destroy(set);
    return hash;
}

static void layouts_are_refused_with_a_place(void) {
    static const struct {
        int y;
        const char *row, *place, *cause;
    } CASES[] = {
        {4, "#...?......#", "row 4, column 4 ", "line 6, column 10: \"layout\": a tile must be"},
        {4, "#.........#", "row 4 ", "it has 11 numbers, and needs 12"},
        {0, "##.......###", "row 0, column 2 ", "needs 1s at positions 0-2"},
        {11, "###...^..###", "row 11, column 6 ", "needs 0s at positions 4-7"},
        {11, "####.....###", "row 11, column 3 ", "no 1 at position 3 or 8"},
        {5, "#...........", "row 5, column 11 ", "the east side has a gap"},
        {5, "#^^^ooo^^^^#", "row 11, column 4 ", "from the north door to the south door"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        rooms_check_refused(hall_with(CASES[i].y, CASES[i].row), CASES[i].place);
        rooms_check_refused(hall_with(CASES[i].y, CASES[i].row), CASES[i].cause);
    }
    CHECK(hash_of(hall_with(5, "#^^^o.o^^^^#")) != hash_of(hall_with(0, "###^....o###")));

    const char *rows[ROOM_TILES];
    for (int i = 0; i < ROOM_TILES; i++) rows[i] = "############";
    rooms_check_refused(rooms_json(rows, ""), "has no door");
    rows[0] = HALL[0];
    rooms_check_refused(rooms_json(rows, ""), "cannot get past the doorway");
    rows[1] = "#####.######";
    rows[2] = "######.#####";
    rooms_check_refused(rooms_json(rows, ",\"gold\": [[6, 2]]"), "cannot reach this gold");
}

static void keys_are_refused_by_name(void) {
    static const char *const CASES[][2] = {
        {",\"spawn\": true", "\"spawn\": no such key; here they are layout, gold, spawnPoint"},
        {",\"layout\": []", "\"layout\": this key is given twice"},
        {",\"spawnPoint\": \"true\"", "\"spawnPoint\": must be true or false, without quotes"},
        {",\"weight\": 1.5", "\"weight\": must be a whole number from 1 to 1000"},
        {",\"weight\": 0", "\"weight\": must be"},
        {",\"weight\": 1e99", "\"weight\": must be"},
        {",\"comment\": 1", "\"comment\": must be text"},
        {",\"gold\": [[1, 12]]", "\"gold\": must be a whole number from 0 to 11"},
        {",\"gold\": [[0, 0]]", "gold must lie on floor"},
        {",\"gold\": [[2, 2], [2, 2]]", "listed twice"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        rooms_check_refused(rooms_json(HALL, CASES[i][0]), CASES[i][1]);
    rooms_check_refused("{\"spawnPoint\": true}", "\"layout\" is missing");
    rooms_check_refused("{\"layout\": [[]]}", "it has 1 rows, and needs 12");
    rooms_check_refused("[1]", "expected an object");
}

static void spelling_changes_nothing(void) {
    uint64_t clean = hash_of(rooms_json(HALL, ", \"spawnPoint\": true"));
    CHECK(clean != hash_of(rooms_json(HALL, "")));
    char saved[8192] = "\xEF\xBB\xBF\r\n{\t\"spawnPoint\" :true ,";
    for (const char *c = rooms_json(HALL, "") + 1; *c; c++) {
        size_t size = strlen(saved);
        snprintf(saved + size, sizeof saved - size, "%s%c%s", *c == '\n' ? " \r" : "", *c,
                 *c == '1' ? ".0" : "");
    }
    CHECK(hash_of(saved) == clean);

    clean = hash_of(
        rooms_json(HALL, ",\"obstacles\": [{\"area\": [3,3,4,4], \"kinds\": [\"rotor\"]}]"));
    CHECK(hash_of(rooms_json(
              HALL, ",\"Obstacles\": [{\"area\": [3,3,4,4], \"kinds\": [\"Rotor \",]}],")) ==
          clean);
}

// The ball, with a margin, is clear of every wall and post at `point`.
static bool ball_fits(Grid *grid, Vec2 point) {
    const float radius = BALL_RADIUS + 0.099F;
    for (int y = (int)point.y - 1; y <= (int)point.y + 1; y++) {
        for (int x = (int)point.x - 1; x <= (int)point.x + 1; x++) {
            TileKind kind = grid_get(grid, x, y);
            Vec2 from_corner = vec2_sub(point, vec2((float)x, (float)y));
            Post post = post_shape(&grid->map, (Tile){x, y, 0}, kind);
            if (tile_is_solid(kind))
                post = (Post){{float_clamp(from_corner.x, 0, 1), float_clamp(from_corner.y, 0, 1)}};
            float gap = vec2_length(vec2_sub(from_corner, post.centre)) - post.radius;
            if (!tile_is_open(kind) && gap < radius) return false;
        }
    }
    return true;
}

// The survey steps from tile to tile. This holds each of its steps to the real shapes.
static void the_ball_fits_wherever_the_survey_leads(void) {
    Grid grid;
    grid_init(&grid, ROOM_TILES, ROOM_TILES, TILE_FLOOR);
    Random random = random_stream(1, 0, 0, "clutter");
    int tried = 0;
    for (int round = 0; round < 100; round++) {
        RoomTiles tiles;
        for (int i = 0; i < ROOM_TILES * ROOM_TILES; i++) {
            TileKind kind =
                ((TileKind[9]){TILE_WALL, TILE_SPIKE, TILE_BUMPER})[random_below(&random, 9)];
            if (i < ROOM_TILES) kind = TILE_FLOOR;
            tiles[i / ROOM_TILES][i % ROOM_TILES] = layers_of(kind);
            grid.cells[i] = layers_of(kind);
        }
        RoomSteps steps;
        survey_steps(tiles, side_bit(SIDE_NORTH), steps);
        for (int i = 0; i < (ROOM_TILES - 1) * (ROOM_TILES - 1) * 8; i++) {
            int x = i / 8 % (ROOM_TILES - 1);
            int y = i / 8 / (ROOM_TILES - 1);
            int down = i % 2;
            if (steps[y][x] < 0 || steps[y + down][x + 1 - down] < 0) continue;
            Vec2 along = down ? vec2(0, 1) : vec2(1, 0);
            CHECK(ball_fits(&grid, vec2_move(vec2((float)x + 0.5F, (float)y + 0.5F), along,
                                             (float)(i & 6) / 8)));
            tried++;
        }
    }
    CHECK(tried > 10000);
    grid_free(&grid);
}

static bool same_tiles(const Template *a, const Template *b, int orientation) {
    for (int y = 0; y < ROOM_TILES; y++) {
        for (int x = 0; x < ROOM_TILES; x++) {
            RoomCell cell = orient_cell(room_cell(x, y), orientation);
            if (layers_top(a->tiles[y][x]) != layers_top(b->tiles[cell.y][cell.x])) return false;
        }
    }
    return true;
}

static void the_built_in_rooms_are_many_and_distinct(void) {
    const TemplateSet *set = templates_built_in();
    CHECK_THAT(set->count == embedded_template_count, "run plumb check templates/*.json");
    CHECK(set->count >= 30);
    int spawning = 0;
    for (int i = 0; i < set->count; i++)
        spawning |= set->all[i].spawn_point << shape_of(set->all[i].doors);
    CHECK_EQUAL(spawning, (1 << SHAPE_COUNT) - 1);
    for (int i = 0; i < set->count; i++)
        for (int j = 0; j < i; j++)
            for (int orientation = 0; orientation < ORIENTATION_COUNT; orientation++)
                CHECK(!same_tiles(&set->all[i], &set->all[j], orientation));
}

static void new_templates_replace_only_their_shapes(void) {
    const TemplateSet *built_in = templates_of_edition(templates_built_in(), 1);
    Template halls[] = {rooms_template("b", HALL, ",\"weight\": 30"),
                        rooms_template("B", HALL, "")};
    CHECK(halls[0].gold_count > 0);
    TemplateSet *set = templates_create(halls, 2, built_in);
    CHECK_EQUAL(set->count, built_in->count - built_in->decks[SHAPE_STRAIGHT].count + 2);
    CHECK(strcmp(set->all[0].name, "B") == 0);
    CHECK(templates_hash(set) != templates_hash(built_in));
    // Neither is a spawn point, and a lantern's room must come from somewhere.
    Random random = random_stream(1, 0, 0, "draws");
    int light = 0;
    for (int i = 0; i < 4000; i++)
        light += templates_draw(set, (Need){NORTH_AND_SOUTH, .lantern = i % 2}, NULL, &random) == 0;
    CHECK_NEAR(light, 1000, 100);
    templates_destroy(set);
}

int main(void) {
    layouts_are_refused_with_a_place();
    keys_are_refused_by_name();
    spelling_changes_nothing();
    the_ball_fits_wherever_the_survey_leads();
    the_built_in_rooms_are_many_and_distinct();
    new_templates_replace_only_their_shapes();
}

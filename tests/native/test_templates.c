// Reading and checking templates, and the built-in set.
#include <string.h>

#include "base/embedded.h"
#include "check.h"
#include "map/grid.h"
#include "map/post.h"
#include "rooms.h"
#include "worlds/labyrinth/gen/orientation.h"
#include "worlds/labyrinth/gen/survey.h"

static TemplateError read_bytes(const char *json, size_t size) {
    Template template;
    TemplateError error;
    bool accepted = template_read(&template, "room", json, size, &error);
    CHECK_EQUAL(accepted, error.fault == FAULT_NONE);
    return error;
}

static TemplateError read_text(const char *json) {
    return read_bytes(json, strlen(json));
}

static TemplateError read_hall_with(int y, const char *row) {
    const char *rows[ROOM_TILES];
    for (int i = 0; i < ROOM_TILES; i++) rows[i] = i == y ? row : HALL[i];
    return read_text(rooms_json(rows, ""));
}

static void check_fault(TemplateError error, Fault fault, int row, int column) {
    CHECK_EQUAL(error.fault, fault);
    CHECK_EQUAL(error.row, row);
    CHECK_EQUAL(error.column, column);
}

static void layouts_are_refused_with_a_place(void) {
    check_fault(read_hall_with(4, "#...?......#"), FAULT_TILE, 4, 4);
    check_fault(read_hall_with(4, "#.........#"), FAULT_ROW_LENGTH, 4, -1);
    check_fault(read_hall_with(0, "##.......###"), FAULT_SIDE_WALL, 0, 2);
    check_fault(read_hall_with(11, "###...^..###"), FAULT_SIDE_FLOOR, 11, 6);
    check_fault(read_hall_with(11, "####.....###"), FAULT_SIDE_JAMB, 11, 3);
    check_fault(read_hall_with(5, "#..........."), FAULT_SIDE_HOLE, 5, 11);
    CHECK_EQUAL(read_hall_with(5, "#...........").side, SIDE_EAST);
    check_fault(read_hall_with(5, "#^^^ooo^^^^#"), FAULT_DOOR_CUT_OFF, 11, 4);
    CHECK_EQUAL(read_hall_with(5, "#^^^o.o^^^^#").fault, FAULT_NONE);
    CHECK_EQUAL(read_hall_with(0, "###^....o###").fault, FAULT_NONE);

    const char *rows[ROOM_TILES];
    for (int i = 0; i < ROOM_TILES; i++) rows[i] = "############";
    CHECK_EQUAL(read_text(rooms_json(rows, "")).fault, FAULT_NO_DOORS);
    rows[0] = HALL[0];
    CHECK_EQUAL(read_text(rooms_json(rows, "")).fault, FAULT_NO_INSIDE);
    rows[1] = "#####.######";
    rows[2] = "######.#####";
    check_fault(read_text(rooms_json(rows, ",\"gold\": [[6, 2]]")), FAULT_GOLD_CUT_OFF, 2, 6);
}

static void keys_are_refused_by_name(void) {
    static const struct {
        const char *more, *key;
        Fault fault;
    } CASES[] = {
        {",\"spawnpoint\": true", "spawnpoint", FAULT_UNKNOWN_KEY},
        {",\"layout\": []", "layout", FAULT_REPEATED_KEY},
        {",\"spawnPoint\": \"true\"", "spawnPoint", FAULT_VALUE},
        {",\"weight\": 1.5", "weight", FAULT_VALUE},
        {",\"weight\": 0", "weight", FAULT_VALUE},
        {",\"weight\": 1e99", "weight", FAULT_VALUE},
        {",\"gold\": [[1, 12]]", "gold", FAULT_VALUE},
        {",\"gold\": [[0, 0]]", "", FAULT_GOLD_OFF_FLOOR},
        {",\"gold\": [[2, 2], [2, 2]]", "", FAULT_GOLD_REPEATED},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        TemplateError error = read_text(rooms_json(HALL, CASES[i].more));
        CHECK_THAT(error.fault == CASES[i].fault && strcmp(error.key, CASES[i].key) == 0,
                   "%s gave fault %d at \"%s\"", CASES[i].more, error.fault, error.key);
    }
    CHECK_EQUAL(read_text("{\"spawnPoint\": true}").fault, FAULT_MISSING_KEY);
    CHECK_EQUAL(read_text("{\"layout\": [[]]}").fault, FAULT_ROW_COUNT);
}

static void odd_text_is_never_misread(void) {
    CHECK_EQUAL(read_text("").fault, FAULT_SYNTAX);
    CHECK_EQUAL(read_text("[1]").fault, FAULT_NOT_OBJECT);
    check_fault(read_text("{\n  \"layout\" 1}"), FAULT_SYNTAX, 2, 12);
    CHECK_EQUAL(read_text(rooms_json(HALL, "} {")).fault, FAULT_TRAILING);

    static char bytes[TEMPLATE_MAX_BYTES + 1];
    const char *json = rooms_json(HALL, "");
    for (size_t i = 0; json[i]; i++) bytes[2 * i] = json[i];
    CHECK_EQUAL(read_bytes(bytes, 2 * strlen(json)).fault, FAULT_ENCODING);
    memset(bytes, '[', sizeof bytes);
    CHECK_EQUAL(read_bytes(bytes, TEMPLATE_MAX_BYTES).fault, FAULT_SYNTAX);
    CHECK_EQUAL(read_bytes(bytes, sizeof bytes).fault, FAULT_TOO_LARGE);
}

static uint64_t hash_of(const char *json) {
    Template template;
    CHECK(template_read(&template, "room", json, strlen(json), &(TemplateError){0}));
    TemplateSet *set = templates_create(&template, 1, NULL);
    uint64_t hash = templates_hash(set);
    templates_destroy(set);
    return hash;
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
            tiles[i / ROOM_TILES][i % ROOM_TILES] = kind;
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
            if (a->tiles[y][x] != b->tiles[cell.y][cell.x]) return false;
        }
    }
    return true;
}

static void the_built_in_rooms_are_many_and_distinct(void) {
    const TemplateSet *set = templates_built_in();
    CHECK_THAT(set->count == embedded_template_count, "run plumb check templates/*.json");
    CHECK(set->count >= 30);
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) CHECK(set->decks[shape][1].count > 0);
    for (int i = 0; i < set->count; i++)
        for (int j = 0; j < i; j++)
            for (int orientation = 0; orientation < ORIENTATION_COUNT; orientation++)
                CHECK(!same_tiles(&set->all[i], &set->all[j], orientation));
}

static void new_templates_replace_only_their_shapes(void) {
    const TemplateSet *built_in = templates_built_in();
    Template halls[] = {rooms_template("b", HALL, ",\"weight\": 30"),
                        rooms_template("B", HALL, "")};
    CHECK(halls[0].gold_count > 0);
    TemplateSet *set = templates_create(halls, 2, built_in);
    CHECK_EQUAL(set->count, built_in->count - built_in->decks[SHAPE_STRAIGHT][0].count + 2);
    CHECK(strcmp(set->all[0].name, "B") == 0);
    CHECK(templates_hash(set) != templates_hash(built_in));
    // Neither is a spawn point, and a lantern's room must come from somewhere.
    Random random = random_stream(1, 0, 0, "draws");
    int light = 0;
    for (int i = 0; i < 4000; i++)
        light += templates_draw(set, SHAPE_STRAIGHT, i % 2, &random) == 0;
    CHECK_NEAR(light, 1000, 100);
    templates_destroy(set);
}

int main(void) {
    layouts_are_refused_with_a_place();
    keys_are_refused_by_name();
    odd_text_is_never_misread();
    spelling_changes_nothing();
    the_ball_fits_wherever_the_survey_leads();
    the_built_in_rooms_are_many_and_distinct();
    new_templates_replace_only_their_shapes();
}

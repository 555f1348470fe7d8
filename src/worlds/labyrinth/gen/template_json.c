#include "worlds/labyrinth/gen/template_json.h"

#include <limits.h>
#include <string.h>

#include "base/edition.h"
#include "base/json.h"
#include "base/text.h"
#include "things/obstacles/kinds.h"
#include "worlds/labyrinth/gen/survey.h"

static bool read_layout(Template *template, const Json *json, const cJSON *rows) {
    static const uint8_t KINDS[] = {TILE_FLOOR, TILE_WALL, TILE_SPIKE, TILE_BUMPER};
    if (!rows || !json_check_list(json, rows, ROOM_TILES, ROOM_TILES, "rows")) return false;
    int y = 0;
    for (const cJSON *row = rows->child; row; row = row->next, y++) {
        if (!json_check_list(json, row, ROOM_TILES, ROOM_TILES, "numbers"))
            return error_prefix(json->error, "row %d (counting from 0): ", y);
        int x = 0;
        for (const cJSON *tile = row->child; tile; tile = tile->next, x++) {
            if (!json_is_whole(tile, 0, COUNT_OF(KINDS) - 1)) {
                json_refuse(
                    json, tile,
                    "a tile must be the number 0 (floor), 1 (wall), 2 (spike) or 3 (bumper)");
                return blame_cell(json->error, room_cell(x, y));
            }
            template->tiles[y][x] = KINDS[tile->valueint];
        }
    }
    return true;
}

static bool read_gold(Template *template, const Json *json, const cJSON *coins) {
    if (!coins) return true;
    if (!json_check_list(json, coins, 0, TEMPLATE_MAX_GOLD, "tiles")) return false;
    template->gold_count = 0;
    for (const cJSON *coin = coins->child; coin; coin = coin->next) {
        int at[2] = {0};
        if (!json_read_wholes(json, coin, "[column, row]", 2, 0, ROOM_TILES - 1, at)) return false;
        template->gold[template->gold_count++] = room_cell(at[0], at[1]);
    }
    return true;
}

// A spot leaves the room's outermost tiles alone.
static bool read_area(Spot *spot, const Json *json, const cJSON *area) {
    enum { INNERMOST = ROOM_TILES - 2 };
    int n[4] = {0};
    if (!area || !json_read_wholes(json, area, "[column, row, width, height]", 4, 1, INNERMOST, n))
        return false;
    *spot = (Spot){.x = n[0], .y = n[1], .width = n[2], .height = n[3]};
    return int_max(spot->x + spot->width, spot->y + spot->height) < ROOM_TILES ||
           json_refuse(json, area, "must lie within rows and columns 1 to %d", INNERMOST);
}

static bool read_kinds(Spot *spot, const Json *json, const cJSON *kinds) {
    if (!kinds) return true;
    if (!cJSON_IsArray(kinds) || !kinds->child)
        return json_refuse(json, kinds, "must be a list of one or more kinds, in [ ]");
    const char *names[CHAR_BIT * sizeof spot->kinds];
    for (int i = 0; i < OBSTACLE_KIND_COUNT; i++) names[i] = OBSTACLE_KINDS[i]->name;
    for (const cJSON *name = kinds->child; name; name = name->next) {
        int kind = 0;
        if (!json_read_choice(json, name, names, OBSTACLE_KIND_COUNT, &kind)) return false;
        spot->kinds |= 1 << kind;
    }
    return true;
}

static bool read_spots(Template *template, const Json *json, const cJSON *spots) {
    static const char *const KEYS[] = {"area", "kinds"};
    if (!spots) return true;
    if (!json_check_list(json, spots, 0, TEMPLATE_MAX_SPOTS, "spots")) return false;
    template->spot_count = 0;
    for (const cJSON *object = spots->child; object; object = object->next) {
        Spot *spot = &template->spots[template->spot_count];
        if (!json_check_object(json, object, KEYS, COUNT_OF(KEYS)) ||
            !read_area(spot, json, json_require(json, object, "area")) ||
            !read_kinds(spot, json, json_member(object, "kinds")))
            return error_prefix(json->error, "spot %d: ", template->spot_count);
        template->spot_count++;
    }
    return true;
}

static bool read_template(Template *template, const Json *json) {
    static const char *const KEYS[] = {"layout",    "spawnPoint", "weight", "gold",
                                       "obstacles", "comment",    "edition"};
    const cJSON *root = json->root;
    int weight = TEMPLATE_USUAL_WEIGHT;
    int edition = 1;
    const char *comment = NULL;
    bool read =
        json_check_object(json, root, KEYS, COUNT_OF(KEYS)) &&
        read_layout(template, json, json_require(json, root, "layout")) &&
        json_read_bool(json, json_member(root, "spawnPoint"), &template->spawn_point) &&
        json_read_whole(json, json_member(root, "weight"), 1, TEMPLATE_MAX_WEIGHT, &weight) &&
        json_read_whole(json, json_member(root, "edition"), 1, EDITION, &edition) &&
        read_gold(template, json, json_member(root, "gold")) &&
        read_spots(template, json, json_member(root, "obstacles")) &&
        json_read_text(json, json_member(root, "comment"), &comment);
    template->weight = (uint16_t)weight;
    template->edition = (uint8_t)edition;
    return read;
}

bool template_read(Template *template, const char *name, const void *bytes, size_t size,
                   Error *error) {
    *template = (Template){.gold_count = -1, .spot_count = -1};
    if (!*name || strlen(name) >= TEMPLATE_NAME_SIZE)
        return error_set(error, "the file's name must have 1 to %d bytes before .json",
                         TEMPLATE_NAME_SIZE - 1);
    text_copy(template->name, sizeof template->name, name);
    Json json;
    if (!json_open(&json, bytes, size, TEMPLATE_MAX_BYTES, error)) return false;
    bool read = read_template(template, &json);
    json_close(&json);
    return read && survey_template(template, error);
}

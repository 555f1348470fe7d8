#include "worlds/labyrinth/gen/template_json.h"

#include <limits.h>
#include <string.h>

#include "base/edition.h"
#include "base/json.h"
#include "base/text.h"
#include "level/blueprint.h"
#include "things/obstacles/kinds.h"
#include "worlds/labyrinth/gen/survey.h"
#include "worlds/labyrinth/gen/template_rows.h"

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
            template->tiles[y][x] = layers_of(KINDS[tile->valueint]);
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

// Where and when the generator lays it.
static bool read_placing(Template *template, const Json *json) {
    static const char *const ROLES[ROLE_COUNT] = {"calm", "demanding", "puzzle"};
    const cJSON *root = json->root;
    int weight = template->weight;
    int edition = json_member(root, "rows") ? 2 : 1;
    int ring = template->ring;
    int opening = NO_OPENING;
    int role = ROLE_CALM;
    bool read =
        json_read_bool(json, json_member(root, "spawnPoint"), &template->spawn_point) &&
        json_read_whole(json, json_member(root, "weight"), 1, TEMPLATE_MAX_WEIGHT, &weight) &&
        json_read_whole(json, json_member(root, "edition"), edition, EDITION, &edition) &&
        json_read_whole(json, json_member(root, "ring"), 1, RING_COUNT, &ring) &&
        json_read_whole(json, json_member(root, "opening"), 0, LAST_OPENING, &opening) &&
        json_read_choice(json, json_member(root, "role"), ROLES, ROLE_COUNT, &role);
    template->weight = (uint16_t)weight;
    template->edition = (uint8_t)edition;
    template->ring = (uint8_t)ring;
    template->opening = (int8_t)opening;
    template->role = (Role)role;
    return read && (!template->spawn_point || role == ROLE_CALM ||
                    json_refuse(json, json_member(root, "role"), "a spawn point must be calm"));
}

#define COMMON_KEYS "spawnPoint", "weight", "obstacles", "comment", "edition", "ring", "certain"

static bool read_tiles(Template *template, const Json *json) {
    static const char *const LAYOUT_KEYS[] = {"layout", "gold", COMMON_KEYS};
    static const char *const ROWS_KEYS[] = {BLUEPRINT_KEYS, "role", "solution", "opening",
                                            COMMON_KEYS};
    const cJSON *root = json->root;
    if (json_member(root, "rows"))
        return json_check_object(json, root, ROWS_KEYS, COUNT_OF(ROWS_KEYS)) &&
               read_placing(template, json) && template_read_rows(template, json);
    return json_check_object(json, root, LAYOUT_KEYS, COUNT_OF(LAYOUT_KEYS)) &&
           read_layout(template, json, json_require(json, root, "layout")) &&
           read_placing(template, json) && read_gold(template, json, json_member(root, "gold"));
}

static bool read_template(Template *template, const Json *json) {
    const cJSON *root = json->root;
    const char *comment = NULL;
    return read_tiles(template, json) &&
           json_read_bool(json, json_member(root, "certain"), &template->certain) &&
           read_spots(template, json, json_member(root, "obstacles")) &&
           json_read_text(json, json_member(root, "comment"), &comment);
}

bool template_read(Template *template, const char *name, const void *bytes, size_t size,
                   Error *error) {
    *template = template_blank();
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

#include "worlds/labyrinth/gen/template.h"

#include <cJSON.h>
#include <string.h>

#include "base/text.h"
#include "things/obstacles/kinds.h"
#include "worlds/labyrinth/gen/survey.h"

static bool refuse(TemplateError *error, Fault fault) {
    error->fault = fault;
    return false;
}

static void blame_key(TemplateError *error, const char *key) {
    text_copy(error->key, sizeof error->key, key);
}

static bool is_whole(const cJSON *value, int low, int high) {
    return cJSON_IsNumber(value) && value->valuedouble == value->valueint &&
           value->valueint >= low && value->valueint <= high;
}

// -1 if it is not a list.
static int list_length(const cJSON *value) {
    return cJSON_IsArray(value) ? cJSON_GetArraySize(value) : -1;
}

// Reads a list of exactly `count` numbers, each from 0 to `high`.
static bool read_numbers(const cJSON *list, int *numbers, int count, int high) {
    if (list_length(list) != count) return false;
    for (const cJSON *number = list->child; number; number = number->next) {
        if (!is_whole(number, 0, high)) return false;
        *numbers++ = number->valueint;
    }
    return true;
}

static bool read_layout(Template *template, const cJSON *rows, TemplateError *error) {
    static const uint8_t KINDS[] = {TILE_FLOOR, TILE_WALL, TILE_SPIKE, TILE_BUMPER};
    error->found = list_length(rows);
    if (error->found != ROOM_TILES)
        return refuse(error, error->found < 0 ? FAULT_VALUE : FAULT_ROW_COUNT);
    int y = 0;
    for (const cJSON *row = rows->child; row; row = row->next, y++) {
        error->found = list_length(row);
        if (error->found != ROOM_TILES) return fault_at(error, FAULT_ROW_LENGTH, room_cell(-1, y));
        int x = 0;
        for (const cJSON *tile = row->child; tile; tile = tile->next, x++) {
            if (!is_whole(tile, 0, COUNT_OF(KINDS) - 1))
                return fault_at(error, FAULT_TILE, room_cell(x, y));
            template->tiles[y][x] = KINDS[tile->valueint];
        }
    }
    return true;
}

static bool read_spawn_point(Template *template, const cJSON *value, TemplateError *error) {
    template->spawn_point = cJSON_IsTrue(value);
    return cJSON_IsBool(value) || refuse(error, FAULT_VALUE);
}

static bool read_weight(Template *template, const cJSON *value, TemplateError *error) {
    template->weight = (uint16_t)value->valueint;
    return is_whole(value, 1, TEMPLATE_MAX_WEIGHT) || refuse(error, FAULT_VALUE);
}

static bool read_gold(Template *template, const cJSON *coins, TemplateError *error) {
    int count = list_length(coins);
    if (count < 0 || count > TEMPLATE_MAX_GOLD) return refuse(error, FAULT_VALUE);
    template->gold_count = 0;
    for (const cJSON *coin = coins->child; coin; coin = coin->next) {
        int place[2] = {0};
        error->item++;
        if (!read_numbers(coin, place, 2, ROOM_TILES - 1)) return refuse(error, FAULT_VALUE);
        template->gold[template->gold_count++] = room_cell(place[0], place[1]);
    }
    return true;
}

static bool read_comment(Template *template, const cJSON *value, TemplateError *error) {
    (void)template;
    return cJSON_IsString(value) || refuse(error, FAULT_VALUE);
}

typedef struct {
    const char *name;
    bool (*read)(Template *template, const cJSON *value, TemplateError *error);
} Key;

// The first key of a table is required.
static bool read_object(Template *template, const cJSON *object, const Key *keys, int key_count,
                        TemplateError *error) {
    if (!cJSON_IsObject(object)) return refuse(error, FAULT_NOT_OBJECT);
    int met = 0;
    int item = error->item;
    for (const cJSON *value = object->child; value; value = value->next) {
        blame_key(error, value->string);
        int i = 0;
        while (i < key_count && strcmp(keys[i].name, value->string) != 0) i++;
        if (i == key_count) return refuse(error, FAULT_UNKNOWN_KEY);
        if (met & 1 << i) return refuse(error, FAULT_REPEATED_KEY);
        met |= 1 << i;
        if (!keys[i].read(template, value, error)) return false;
        error->item = item;
    }
    blame_key(error, met & 1 ? "" : keys[0].name);
    return met & 1 || refuse(error, FAULT_MISSING_KEY);
}

// A spot leaves the room's outermost tiles alone.
static bool read_area(Template *template, const cJSON *value, TemplateError *error) {
    int n[4] = {0};
    bool read = read_numbers(value, n, 4, ROOM_TILES);
    for (int axis = 0; axis < 2; axis++)
        read = read && n[axis] > 0 && n[axis + 2] > 0 && n[axis] + n[axis + 2] < ROOM_TILES;
    Spot *spot = &template->spots[error->item];
    *spot = (Spot){n[0], n[1], n[2], n[3], .kinds = spot->kinds};
    return read || refuse(error, FAULT_VALUE);
}

static bool read_kinds(Template *template, const cJSON *names, TemplateError *error) {
    if (list_length(names) < 1) return refuse(error, FAULT_VALUE);
    for (const cJSON *name = names->child; name; name = name->next) {
        int kind = cJSON_IsString(name) ? OBSTACLE_KIND_COUNT - 1 : -1;
        while (kind >= 0 && strcmp(OBSTACLE_KINDS[kind]->name, name->valuestring) != 0) kind--;
        if (kind < 0) return refuse(error, FAULT_VALUE);
        template->spots[error->item].kinds |= 1 << kind;
    }
    return true;
}

static bool read_obstacles(Template *template, const cJSON *spots, TemplateError *error) {
    static const Key KEYS[] = {{"area", read_area}, {"kinds", read_kinds}};
    int count = list_length(spots);
    if (count < 0 || count > TEMPLATE_MAX_SPOTS) return refuse(error, FAULT_VALUE);
    template->spot_count = (int8_t)count;
    for (const cJSON *spot = spots->child; spot; spot = spot->next) {
        error->item++;
        blame_key(error, "obstacles");
        if (!read_object(template, spot, KEYS, COUNT_OF(KEYS), error)) return false;
    }
    return true;
}

static const Key TEMPLATE_KEYS[] = {{"layout", read_layout},       {"spawnPoint", read_spawn_point},
                                    {"weight", read_weight},       {"gold", read_gold},
                                    {"obstacles", read_obstacles}, {"comment", read_comment}};

static bool refuse_text(TemplateError *error, Fault fault, const char *json, const char *at) {
    error->row = error->column = 1;
    for (; json < at; json++) {
        error->row += *json == '\n';
        error->column = *json == '\n' ? 1 : error->column + 1;
    }
    return refuse(error, fault);
}

bool template_read(Template *template, const char *name, const char *json, size_t size,
                   TemplateError *error) {
    *template = (Template){.weight = TEMPLATE_USUAL_WEIGHT, .gold_count = -1, .spot_count = -1};
    *error = (TemplateError){.item = -1, .row = -1, .column = -1};
    if (!*name || strlen(name) >= TEMPLATE_NAME_SIZE) return refuse(error, FAULT_NAME);
    text_copy(template->name, sizeof template->name, name);
    if (size > TEMPLATE_MAX_BYTES) return refuse(error, FAULT_TOO_LARGE);
    // cJSON would take the zeros of UTF-16 for spaces, and for the ends of keys.
    if (memchr(json, 0, size)) return refuse(error, FAULT_ENCODING);

    const char *end = json;
    cJSON *root = cJSON_ParseWithLengthOpts(json, size, &end, false);
    if (!root) return refuse_text(error, FAULT_SYNTAX, json, end);
    while (end < json + size && (unsigned char)*end <= ' ') end++;
    bool read = end < json + size
                    ? refuse_text(error, FAULT_TRAILING, json, end)
                    : read_object(template, root, TEMPLATE_KEYS, COUNT_OF(TEMPLATE_KEYS), error);
    cJSON_Delete(root);
    return read && survey_template(template, error);
}

void template_stand_in(Template *template, int doors) {
    *template = (Template){
        .spawn_point = true, .weight = TEMPLATE_USUAL_WEIGHT, .gold_count = -1, .spot_count = -1};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        for (int along = 0; along < ROOM_TILES; along++) {
            bool door = doors & side_bit(side) && along >= DOOR_FIRST - 1 && along <= DOOR_LAST + 1;
            RoomCell cell = side_cell(side, along, 0);
            template->tiles[cell.y][cell.x] = door ? TILE_FLOOR : TILE_WALL;
        }
    }
    survey_template(template, &(TemplateError){0});
}

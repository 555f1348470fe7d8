#include "level/things_read.h"

#include <assert.h>
#include <strings.h>

#include "base/memory.h"
#include "map/corner.h"

enum { MOST_KINDS = 128, MOST_KEYS = 8 + THING_OPTIONS };

const char *const FACING_NAMES[SIDE_COUNT] = {"north", "east", "south", "west"};

typedef struct {
    Blueprint *blueprint;
    const Json *json;
    const char *signals[BLUEPRINT_MAX_THINGS]; // Their names, from signal 1 on.
} Reader;

static bool read_coordinate(const Json *json, const cJSON *value, int tiles, int32_t *tile,
                            float *offset) {
    float number = 0;
    if (!json_read_number(json, value, -0.5F, (float)tiles - 0.5F, &number)) return false;
    int steps = (int)((number + 0.5F) * BLUEPRINT_STEPS_PER_TILE + 0.5F);
    *tile = int_min(steps / BLUEPRINT_STEPS_PER_TILE, tiles - 1);
    *offset = (float)(steps - *tile * BLUEPRINT_STEPS_PER_TILE) / BLUEPRINT_STEPS_PER_TILE;
    return true;
}

bool place_read(Place *place, const Grid *grid, const Json *json, const cJSON *value) {
    *place = (Place){0};
    if (!value) return false;
    if (!cJSON_IsArray(value) || cJSON_GetArraySize(value) != 2)
        return json_refuse(json, value, "must be [column, row]");
    return read_coordinate(json, value->child, grid->width, &place->tile.x, &place->offset.x) &&
           read_coordinate(json, value->child->next, grid->height, &place->tile.y,
                           &place->offset.y);
}

// NULL if it is refused.
static const ThingKind *read_kind(const Json *json, const cJSON *object) {
    if (!cJSON_IsObject(object)) {
        json_refuse(json, object, "expected an object, in { }");
        return NULL;
    }
    const char *names[MOST_KINDS];
    int count = 0;
    for (const ThingKind *const *kind = THING_KINDS; *kind; kind++) {
        assert(count < MOST_KINDS);
        if (!(*kind)->derived) names[count++] = (*kind)->name;
    }
    const cJSON *name = json_require(json, object, "kind");
    int choice = 0;
    return name && json_read_choice(json, name, names, count, &choice)
               ? thing_kind_named(names[choice])
               : NULL;
}

static bool check_keys(const ThingKind *kind, const Json *json, const cJSON *object) {
    const char *keys[MOST_KEYS] = {"kind", "at", "mirrored"};
    int count = 3;
    if (kind->faces) keys[count++] = "facing";
    if (kind->spans || kind->stretches) keys[count++] = "to";
    if (kind->wiring != WIRING_NONE) keys[count++] = "signal";
    if (kind->wiring == WIRING_LISTENS) {
        keys[count++] = "needs";
        keys[count++] = "inverted";
    }
    for (int i = 0; i < kind->option_count; i++) keys[count++] = kind->options[i].name;
    return json_check_object(json, object, keys, count);
}

static bool read_option(const Option *option, const Json *json, const cJSON *value,
                        int32_t *result) {
    if (!value) return true;
    if (option->choices) {
        int choice = 0;
        bool read = json_read_choice(json, value, option->choices + option->low,
                                     option->high - option->low + 1, &choice);
        *result = option->low + choice;
        return read;
    }
    if (option_is_flag(option) && cJSON_IsBool(value)) {
        *result = cJSON_IsTrue(value);
        return true;
    }
    if (!option->scale) return json_read_whole(json, value, option->low, option->high, result);
    // A limit such as a sixtieth cannot be typed exactly, so it is the rounded value that counts.
    float scale = (float)option->scale;
    double rounded = floor(cJSON_GetNumberValue(value) * scale + 0.5);
    if (!(rounded >= option->low && rounded <= option->high))
        return json_refuse(json, value, "must be a number from %g to %g",
                           (float)option->low / scale, (float)option->high / scale);
    *result = (int32_t)rounded;
    return true;
}

static bool read_signal(Reader *reader, const cJSON *value, uint16_t *signal) {
    const char *name = NULL;
    if (!json_read_text(reader->json, value, &name)) return false;
    if (!name) return true;
    int *count = &reader->blueprint->signal_count;
    int index = 0;
    // NOLINTNEXTLINE(clang-analyzer-core.NonNullParamChecker): the first `count` all have names.
    while (index < *count && strcasecmp(reader->signals[index], name) != 0) index++;
    if (index == *count) reader->signals[(*count)++] = name;
    *signal = (uint16_t)(index + 1);
    return true;
}

static bool read_places(ThingDef *def, const Grid *grid, const Json *json, const cJSON *object) {
    const cJSON *at = json_require(json, object, "at");
    if (!place_read(&def->at, grid, json, at)) return false;
    TileLayers under = grid_layers(grid, def->at.tile.x, def->at.tile.y);
    if (def->kind->loose.radius > 0 &&
        (tile_is_solid(under.floor) || corner_covers(under, def->at.offset)))
        return json_refuse(json, at, "it is loose, and cannot begin inside a wall");
    if (!def->kind->spans && !json_member(object, "to")) return true;

    const cJSON *to = json_require(json, object, "to");
    Place end;
    if (!place_read(&end, grid, json, to)) return false;
    def->span = place_between(def->at, end);
    return vec2_length(def->span) > 0 || !def->kind->spans ||
           json_refuse(json, to, "must not be the same as \"at\"");
}

static bool read_thing(Reader *reader, ThingDef *def, const cJSON *object) {
    const Json *json = reader->json;
    const ThingKind *kind = def->kind;
    int facing = (int)def->facing;
    int needs = 0;
    bool read =
        check_keys(kind, json, object) &&
        read_places(def, &reader->blueprint->grid, json, object) &&
        json_read_choice(json, json_member(object, "facing"), FACING_NAMES, SIDE_COUNT, &facing) &&
        json_read_bool(json, json_member(object, "mirrored"), &def->mirrored) &&
        read_signal(reader, json_member(object, "signal"), &def->signal) &&
        json_read_whole(json, json_member(object, "needs"), 1, UINT8_MAX, &needs) &&
        json_read_bool(json, json_member(object, "inverted"), &def->inverted);
    def->facing = (Side)facing;
    def->needs = (uint8_t)needs;
    for (int i = 0; read && i < kind->option_count; i++)
        read = read_option(&kind->options[i], json, json_member(object, kind->options[i].name),
                           &def->options[i]);
    return read;
}

bool things_read(Blueprint *blueprint, const Json *json, const cJSON *list) {
    if (!list) return true;
    if (!json_check_list(json, list, 0, BLUEPRINT_MAX_THINGS, "things")) return false;
    blueprint->things = memory_take((size_t)cJSON_GetArraySize(list), sizeof(ThingDef));
    Reader reader = {blueprint, json};
    for (const cJSON *object = list->child; object; object = object->next) {
        int index = blueprint->thing_count++;
        const ThingKind *kind = read_kind(json, object);
        if (!kind) return error_prefix(json->error, "thing %d: ", index);
        blueprint->things[index] = thing_define(kind, (Place){0});
        if (!read_thing(&reader, &blueprint->things[index], object))
            return error_prefix(json->error, "thing %d (%s): ", index, kind->name);
    }
    return true;
}

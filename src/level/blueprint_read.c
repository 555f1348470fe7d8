// Reads a blueprint's rows, legend and route. things_read.c reads its things.
#include <string.h>

#include "base/tick.h"
#include "level/things_read.h"

#define LONGEST_TILT_SECONDS 30.0F
#define TILT_STEPS 100.0F // As many as are written back.

// What each character stands for.
typedef struct {
    bool known[128], given[128];
    TileLayers layers[128];
} Legend;

static bool is_plain(char mark) {
    return mark >= ' ' && mark <= '~';
}

// An entry outranks a mark of the game's own, so that a new floor breaks no level.
static bool read_entry(Legend *legend, const Json *json, const cJSON *entry) {
    unsigned char mark = (unsigned char)entry->string[0];
    if (!is_plain((char)mark) || entry->string[1])
        return json_refuse(json, entry, "a legend's key must be one letter, digit or sign");
    if (legend->given[mark]) return json_refuse(json, entry, "this key is given twice");
    const char *marks = "";
    TileLayers floor;
    TileLayers item;
    if (!json_read_text(json, entry, &marks)) return false;
    if (strlen(marks) != 2 || !layers_marked(marks[0], &floor) || floor.item ||
        !layers_marked(marks[1], &item) || !item.item)
        return json_refuse(json, entry, "must be a floor's mark and then an item's, as in \"~$\"");
    if (TILE_KINDS[floor.floor].collider != COLLIDER_NONE)
        return json_refuse(json, entry, "nothing can lie on a wall or a corner");
    legend->known[mark] = legend->given[mark] = true;
    legend->layers[mark] = layers_put(floor, item.item);
    return true;
}

static bool read_legend(Legend *legend, const Json *json, const cJSON *entries) {
    for (int mark = 0; mark < COUNT_OF(legend->known); mark++)
        legend->known[mark] = layers_marked((char)mark, &legend->layers[mark]);
    if (!entries) return true;
    if (!cJSON_IsObject(entries)) return json_refuse(json, entries, "expected an object, in { }");
    for (const cJSON *entry = entries->child; entry; entry = entry->next)
        if (!read_entry(legend, json, entry)) return false;
    return true;
}

static bool read_row(Grid *grid, int y, const Legend *legend, const Json *json, const cJSON *row) {
    const char *marks = row->valuestring;
    int x = 0;
    for (; marks[x]; x++) {
        unsigned char mark = (unsigned char)marks[x];
        if (is_plain(marks[x]) && legend->known[mark]) {
            if (x < grid->width) grid->cells[y * grid->width + x] = legend->layers[mark];
            continue;
        }
        if (is_plain(marks[x]))
            json_refuse(json, row, "%c is not a mark, and is not in the legend", mark);
        else
            json_refuse(json, row, "this character is not a mark");
        return blame_tile(json->error, (Tile){x, y});
    }
    if (x == grid->width) return true;
    json_refuse(json, row, "it has %d marks, and the first row has %d", x, grid->width);
    return error_prefix(json->error, "row %d (counting from 0): ", y);
}

static bool read_rows(Blueprint *blueprint, const Legend *legend, const Json *json,
                      const cJSON *rows) {
    if (!rows || !json_check_list(json, rows, 1, BLUEPRINT_MAX_SIDE, "rows")) return false;
    const char *marks = "";
    for (const cJSON *row = rows->child; row; row = row->next)
        if (!json_read_text(json, row, &marks)) return false;
    int width = (int)strlen(rows->child->valuestring);
    if (width < 1 || width > BLUEPRINT_MAX_SIDE)
        return json_refuse(json, rows->child, "the first row has %d marks, and needs 1 to %d",
                           width, BLUEPRINT_MAX_SIDE);
    blueprint_init(blueprint, width, cJSON_GetArraySize(rows));
    int y = 0;
    for (const cJSON *row = rows->child; row; row = row->next)
        if (!read_row(&blueprint->grid, y++, legend, json, row)) return false;
    return blueprint_turn_corners(blueprint, json->error);
}

static bool read_tile(const Grid *grid, const Json *json, const cJSON *value, Tile *tile) {
    Place place;
    if (!place_read(&place, grid, json, value)) return false;
    *tile = place.tile;
    return true;
}

static bool read_tilt(RouteStep *step, const Json *json, const cJSON *object) {
    const cJSON *tilt = json_member(object, "tilt");
    const cJSON *duration = json_require(json, object, "seconds");
    float seconds = 0;
    bool read = duration && json_check_list(json, tilt, 2, 2, "numbers") &&
                json_read_number(json, tilt->child, -1, 1, &step->tilt.x) &&
                json_read_number(json, tilt->child->next, -1, 1, &step->tilt.y) &&
                json_read_number(json, duration, 0, LONGEST_TILT_SECONDS, &seconds);
    step->tilt.x = floorf(step->tilt.x * TILT_STEPS + 0.5F) / TILT_STEPS;
    step->tilt.y = floorf(step->tilt.y * TILT_STEPS + 0.5F) / TILT_STEPS;
    step->ticks = (int)(seconds * TICKS_PER_SECOND + 0.5F);
    return read;
}

static bool read_step(RouteStep *step, const Grid *grid, const Json *json, const cJSON *object) {
    static const char *const KEYS[][2] = {
        [STEP_GO] = {"go"}, [STEP_HAUL] = {"haul", "to"}, [STEP_TILT] = {"tilt", "seconds"}};
    int kind = 0;
    while (kind < COUNT_OF(KEYS) && !json_member(object, KEYS[kind][0])) kind++;
    if (kind == COUNT_OF(KEYS))
        return json_refuse(json, object, "a step is an object with \"go\", \"haul\" or \"tilt\"");
    if (!json_check_object(json, object, KEYS[kind], KEYS[kind][1] ? 2 : 1)) return false;

    *step = (RouteStep){(RouteStepKind)kind};
    if (kind == STEP_TILT) return read_tilt(step, json, object);
    if (kind == STEP_GO) return read_tile(grid, json, json_member(object, "go"), &step->to);
    return read_tile(grid, json, json_member(object, "haul"), &step->from) &&
           read_tile(grid, json, json_require(json, object, "to"), &step->to);
}

static bool read_route(Blueprint *blueprint, const Json *json, const cJSON *steps) {
    if (!steps) return true;
    if (!json_check_list(json, steps, 0, ROUTE_STEPS, "steps")) return false;
    Route *route = &blueprint->route;
    for (const cJSON *step = steps->child; step; step = step->next, route->count++)
        if (!read_step(&route->steps[route->count], &blueprint->grid, json, step))
            return error_prefix(json->error, "step %d: ", route->count);
    return true;
}

bool blueprint_read(Blueprint *blueprint, const Json *json, const cJSON *object) {
    *blueprint = (Blueprint){0};
    Legend legend = {0};
    bool read = read_legend(&legend, json, json_member(object, "legend")) &&
                read_rows(blueprint, &legend, json, json_require(json, object, "rows")) &&
                things_read(blueprint, json, json_member(object, "things")) &&
                read_route(blueprint, json, json_member(object, "route"));
    if (!read) blueprint_free(blueprint);
    return read;
}

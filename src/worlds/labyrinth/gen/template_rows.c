#include "worlds/labyrinth/gen/template_rows.h"

#include <string.h>
#include <strings.h>

#include "level/blueprint.h"
#include "worlds/labyrinth/gen/contents.h"

// Gold is kept apart from the tiles, with the chest first.
static bool take_item(Template *template, RoomCell cell, Error *error) {
    uint8_t *item = &template->tiles[cell.y][cell.x].item;
    if (*item == TILE_NO_ITEM || tile_is_post(*item)) return true;
    if (*item != TILE_GOLD && *item != TILE_CHEST)
        return error_set(error, "a room cannot have a %s", TILE_KINDS[*item].name);
    if (template->gold_count == TEMPLATE_MAX_GOLD || (*item == TILE_CHEST && template->chest))
        return error_set(error, "a room holds at most %d coins, of which one may be a chest",
                         TEMPLATE_MAX_GOLD);
    int last = template->gold_count++;
    int index = *item == TILE_CHEST ? 0 : last;
    template->gold[last] = template->gold[index];
    template->gold[index] = cell;
    template->chest |= *item == TILE_CHEST;
    *item = TILE_NO_ITEM;
    return true;
}

static bool take_blueprint(Template *template, const Blueprint *blueprint, const Json *json) {
    const Grid *grid = &blueprint->grid;
    if (grid->width != ROOM_TILES || grid->height != ROOM_TILES)
        return json_refuse(json, json_member(json->root, "rows"), "a room has %d rows of %d marks",
                           ROOM_TILES, ROOM_TILES);
    if (!json_check_list(json, json_member(json->root, "things"), 0, TEMPLATE_MAX_THINGS, "things"))
        return false;
    memcpy(template->tiles, grid->cells, sizeof template->tiles);
    for (; template->thing_count < blueprint->thing_count; template->thing_count++)
        template->things[template->thing_count] = blueprint->things[template->thing_count];
    template->route = blueprint->route;
    template->gold_count = template->spot_count = 0;
    for (int i = 0; i < ROOM_TILES * ROOM_TILES; i++) {
        RoomCell cell = room_cell(i % ROOM_TILES, i / ROOM_TILES);
        if (!take_item(template, cell, json->error)) return blame_cell(json->error, cell);
    }
    return true;
}

static bool fills_a_pit(const Template *template) {
    for (int i = 0; i < template->route.count; i++)
        if (contents_step_fills(template, &template->route.steps[i])) return true;
    return false;
}

static bool read_solution(Template *template, const Json *json) {
    const cJSON *solution = json_member(json->root, "solution");
    const char *name = NULL;
    if (!json_read_text(json, solution, &name)) return false;
    if (template->role != ROLE_PUZZLE)
        return !name || json_refuse(json, solution, "only a room whose role is \"puzzle\" has one");
    if (!name)
        return fills_a_pit(template) ||
               error_set(json->error, "a puzzle needs a \"solution\", or a route that fills a pit");
    const cJSON *things = json_member(json->root, "things");
    for (int i = 0; i < template->thing_count; i++) {
        const char *signal =
            cJSON_GetStringValue(json_member(cJSON_GetArrayItem(things, i), "signal"));
        if (signal && strcasecmp(signal, name) == 0 &&
            template->things[i].kind->wiring == WIRING_LISTENS)
            template->solution = template->things[i].signal;
    }
    return template->solution || json_refuse(json, solution, "nothing listens to this signal");
}

bool template_read_rows(Template *template, const Json *json) {
    Blueprint blueprint;
    if (!blueprint_read(&blueprint, json, json->root)) return false;
    template->drawn = true;
    bool read = take_blueprint(template, &blueprint, json) && read_solution(template, json);
    blueprint_free(&blueprint);
    return read;
}

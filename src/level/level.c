#include "level/level.h"

#include <stdlib.h>

#include "base/text.h"
#include "base/tick.h"
#include "level/text_maze.h"

#define LONGEST_PAR_SECONDS 3600.0F

static bool read_words(const Json *json, const char *key, char *words, size_t size) {
    const cJSON *value = json_member(json->root, key);
    const char *text = "";
    if (!json_read_text(json, value, &text)) return false;
    if (strlen(text) >= size)
        return json_refuse(json, value, "too long: the limit is %zu bytes", size - 1);
    text_copy(words, size, text);
    for (; *words; words++)
        if ((unsigned char)*words < ' ' || *words == '\x7F') *words = ' ';
    return true;
}

static bool read_title(LevelTitle *title, const Json *json) {
    float par = 0;
    bool read =
        read_words(json, "name", title->name, sizeof title->name) &&
        read_words(json, "author", title->author, sizeof title->author) &&
        read_words(json, "hint", title->hint, sizeof title->hint) &&
        json_read_whole(json, json_member(json->root, "ring"), 1, LEVEL_RINGS, &title->ring) &&
        json_read_number(json, json_member(json->root, "par"), 0, LONGEST_PAR_SECONDS, &par);
    title->par_ticks = (int)(par * TICKS_PER_SECOND + 0.5F);
    return read;
}

static bool read_json(Level *level, Bytes file, Error *error) {
    static const char *const KEYS[] = {BLUEPRINT_KEYS, "name", "author", "ring",
                                       "par",          "hint", "comment"};
    Json json;
    if (!json_open(&json, file.bytes, file.size, LEVEL_MAX_BYTES, error)) return false;
    bool read = json_check_object(&json, json.root, KEYS, COUNT_OF(KEYS)) &&
                read_title(&level->title, &json) &&
                blueprint_read(&level->blueprint, &json, json.root);
    json_close(&json);
    return read;
}

// No mark of a maze is a brace or a quote.
static bool read_either(Level *level, Bytes file, Error *error) {
    char *text = file.size <= LEVEL_MAX_BYTES ? json_text_decode(file.bytes, file.size) : NULL;
    bool read = text && !strpbrk(text, "{\"") ? text_maze_read(&level->blueprint, text, error)
                                              : read_json(level, file, error);
    free(text);
    return read;
}

static bool check_items(Level *level, Error *error) {
    const Grid *grid = &level->blueprint.grid;
    bool found = false;
    for (int i = 0; i < grid->width * grid->height; i++) {
        TileKind item = grid->cells[i].item;
        if (tile_is_landmark(item)) {
            error_set(error, "a %s belongs in the Labyrinth, not in a level",
                      TILE_KINDS[item].name);
            return blame_tile(error, grid_tile(grid, i));
        }
        if (item != TILE_START) continue;
        level->start = grid_tile(grid, i);
        if (found) {
            error_set(error, "a second start, S: a level has one");
            return blame_tile(error, level->start);
        }
        found = true;
    }
    return found || error_set(error, "it has no start: mark one tile with S");
}

bool level_read(Level *level, Bytes file, Error *error) {
    *level = (Level){.title.ring = 1};
    if (read_either(level, file, error) && check_items(level, error)) return true;
    level_free(level);
    return false;
}

void level_free(Level *level) {
    blueprint_free(&level->blueprint);
}

// Writes a level as the JSON that level_read takes. Whatever is as usual is left out.
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/tick.h"
#include "level/level.h"
#include "level/things_read.h"

enum { FIRST_MARK = ' ', LAST_MARK = '~', LETTERS = 26 };

typedef struct {
    char *text;
    size_t size;
    bool tidy;
} Writer;

// Spaces and newlines are only for the eye.
[[gnu::format(printf, 2, 3)]] static void put(Writer *writer, const char *format, ...) {
    char piece[64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(piece, sizeof piece, format, arguments);
    va_end(arguments);
    for (const char *at = piece; *at && writer->size <= LEVEL_MAX_BYTES; at++)
        if (writer->tidy || (*at != ' ' && *at != '\n')) writer->text[writer->size++] = *at;
}

static void put_text(Writer *writer, const char *text) {
    bool tidy = writer->tidy;
    writer->tidy = true;
    put(writer, "\"");
    for (; *text; text++) put(writer, "%s%c", *text == '"' || *text == '\\' ? "\\" : "", *text);
    put(writer, "\"");
    writer->tidy = tidy;
}

// With as many decimals as tell it from the next such fraction.
static void put_fraction(Writer *writer, int32_t value, int32_t scale) {
    int64_t unit = 1;
    while (unit < scale) unit *= 10;
    int64_t digits = (llabs(value) * unit + scale / 2) / scale;
    put(writer, "%s%d", value < 0 ? "-" : "", (int)(digits / unit));
    if (digits % unit) put(writer, ".");
    for (; digits % unit; unit /= 10) put(writer, "%d", (int)(digits % unit * 10 / unit));
}

static void put_pair(Writer *writer, Vec2 pair) {
    put(writer, "[");
    put_fraction(writer, (int32_t)floorf(pair.x * BLUEPRINT_STEPS_PER_TILE + 0.5F),
                 BLUEPRINT_STEPS_PER_TILE);
    put(writer, ", ");
    put_fraction(writer, (int32_t)floorf(pair.y * BLUEPRINT_STEPS_PER_TILE + 0.5F),
                 BLUEPRINT_STEPS_PER_TILE);
    put(writer, "]");
}

static void put_key(Writer *writer, const char *before, const char *key) {
    put(writer, "%s", before);
    put_text(writer, key);
    put(writer, ": ");
}

static void put_title(Writer *writer, const LevelTitle *title) {
    const char *const WORDS[][2] = {
        {"name", title->name}, {"author", title->author}, {"hint", title->hint}};
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        if (!*WORDS[i][1]) continue;
        put_key(writer, "  ", WORDS[i][0]);
        put_text(writer, WORDS[i][1]);
        put(writer, ",\n");
    }
    if (title->ring > 1) put(writer, "  \"ring\": %d,\n", title->ring);
    if (title->par_ticks == 0) return;
    put_key(writer, "  ", "par");
    put_fraction(writer, title->par_ticks, TICKS_PER_SECOND);
    put(writer, ",\n");
}

// What each character stands for in the level being written: two marks, or none.
typedef struct {
    char marks[LAST_MARK + 1][3];
    bool taken[LAST_MARK + 1];
} Legend;

static bool needs_legend(TileLayers layers) {
    return layers.item && layers.floor != TILE_FLOOR;
}

// It takes over a mark of the game's own only when there is no spare one. 0 if there is neither.
static char legend_mark(Legend *legend, TileLayers layers) {
    if (!needs_legend(layers)) return layers_mark(layers);
    const char marks[] = {layers_mark((TileLayers){layers.floor, .direction = layers.direction}),
                          layers_mark(layers), '\0'};
    int choice = 0;
    for (int mark = LAST_MARK; mark >= FIRST_MARK; mark--) {
        if (strcmp(legend->marks[mark], marks) == 0) return (char)mark;
        bool spare = mark >= 'A' && mark != '\\' && !layers_marked((char)mark, &(TileLayers){0});
        if (!legend->taken[mark] && (!choice || (spare && (mark >= 'a' || choice < 'a'))))
            choice = mark;
    }
    legend->taken[choice] = true;
    memcpy(legend->marks[choice], marks, sizeof marks);
    return (char)choice;
}

static void put_tiles(Writer *writer, const Grid *grid) {
    Legend legend = {0};
    for (int i = 0; i < grid->width * grid->height; i++)
        if (!needs_legend(grid->cells[i])) legend.taken[(int)layers_mark(grid->cells[i])] = true;
    put(writer, "  \"rows\": [");
    for (int y = 0; y < grid->height; y++) {
        char row[BLUEPRINT_MAX_SIDE + 1] = {0};
        for (int x = 0; x < grid->width; x++)
            row[x] = legend_mark(&legend, grid_layers(grid, x, y));
        put(writer, "%s\n    ", y ? "," : "");
        put_text(writer, row);
    }
    put(writer, "\n  ]");

    int entries = 0;
    for (int mark = FIRST_MARK; mark <= LAST_MARK; mark++) {
        if (!*legend.marks[mark]) continue;
        put_key(writer, entries++ ? ", " : ",\n  \"legend\": { ", (char[]){(char)mark, '\0'});
        put_text(writer, legend.marks[mark]);
    }
    if (entries) put(writer, " }");
}

static void put_option(Writer *writer, const Option *option, int32_t value) {
    put_key(writer, ", ", option->name);
    if (option->choices)
        put_text(writer, option->choices[value]);
    else if (option_is_flag(option))
        put(writer, "%s", value ? "true" : "false");
    else
        put_fraction(writer, value, int_max(option->scale, 1));
}

static void put_thing(Writer *writer, const ThingDef *def) {
    const ThingKind *kind = def->kind;
    Vec2 at = place_between(place_centre((Tile){0}), def->at);
    put_key(writer, "{ ", "kind");
    put_text(writer, kind->name);
    put_key(writer, ", ", "at");
    put_pair(writer, at);
    if (vec2_length(def->span) > 0) {
        put_key(writer, ", ", "to");
        put_pair(writer, vec2_add(at, def->span));
    }
    if (kind->faces) put(writer, ", \"facing\": \"%s\"", FACING_NAMES[def->facing]);
    if (def->mirrored) put(writer, ", \"mirrored\": true");
    if (def->signal) {
        int index = def->signal - 1;
        put(writer, ", \"signal\": \"%c%.0d\"", 'a' + index % LETTERS, index / LETTERS);
    }
    if (def->needs > 1) put(writer, ", \"needs\": %d", def->needs);
    if (def->inverted) put(writer, ", \"inverted\": true");
    for (int i = 0; i < kind->option_count; i++)
        if (def->options[i] != kind->options[i].usual)
            put_option(writer, &kind->options[i], def->options[i]);
    put(writer, " }");
}

static void put_step(Writer *writer, const RouteStep *step) {
    Tile from = step->from;
    Tile to = step->to;
    if (step->kind == STEP_GO) {
        put(writer, "{ \"go\": [%d, %d] }", to.x, to.y);
    } else if (step->kind == STEP_HAUL) {
        put(writer, "{ \"haul\": [%d, %d], \"to\": [%d, %d] }", from.x, from.y, to.x, to.y);
    } else {
        put_key(writer, "{ ", "tilt");
        put_pair(writer, step->tilt);
        put_key(writer, ", ", "seconds");
        put_fraction(writer, step->ticks, TICKS_PER_SECOND);
        put(writer, " }");
    }
}

Bytes level_write(const Level *level, LevelLayout layout) {
    const Blueprint *blueprint = &level->blueprint;
    Writer writer = {memory_take(LEVEL_MAX_BYTES + 2, 1), .tidy = layout == LAYOUT_TIDY};
    put(&writer, "{\n");
    put_title(&writer, &level->title);
    put_tiles(&writer, &blueprint->grid);
    for (int i = 0; i < blueprint->thing_count; i++) {
        put(&writer, ",\n%s    ", i ? "" : "  \"things\": [\n");
        put_thing(&writer, &blueprint->things[i]);
    }
    if (blueprint->thing_count) put(&writer, "\n  ]");
    for (int i = 0; i < blueprint->route.count; i++) {
        put(&writer, ",\n%s    ", i ? "" : "  \"route\": [\n");
        put_step(&writer, &blueprint->route.steps[i]);
    }
    if (blueprint->route.count) put(&writer, "\n  ]");
    put(&writer, "\n}\n");
    return (Bytes){(uint8_t *)writer.text, writer.size};
}

// The title comes first, and a quote within it has a backslash.
static Bytes past_title(Bytes json) {
    static const char ROWS[] = "\"rows\":";
    while (json.size >= strlen(ROWS) && memcmp(json.bytes, ROWS, strlen(ROWS)) != 0)
        json = (Bytes){json.bytes + 1, json.size - 1};
    return json;
}

bool level_plays_alike(Bytes a, Bytes b) {
    return bytes_equal(past_title(a), past_title(b));
}

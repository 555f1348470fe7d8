// What web/ calls to draw a level's plan, to ask the autopilot, and to learn what a level may hold.
// See exports.c.
#include <emscripten.h>

#include "app/preview.h"
#include "browser/page.h"
#include "browser/renderer.h"
#include "level/things_read.h"
#include "worlds/labyrinth/gen/template_json.h"

#define EXPORT EMSCRIPTEN_KEEPALIVE

static Preview plan, scout;

// The level must be one that reads.
EXPORT void plumb_plan_open(const char *json) {
    preview_open(&plan, bytes_of_text(json));
}

// Onto the game's canvas, from which the page must copy it at once.
EXPORT void plumb_plan_draw(float x, float y, float tile_pixels, int width, int height) {
    renderer_draw(
        preview_picture(&plan, page_game.view, (PlanView){{x, y}, tile_pixels}, width, height));
}

// Gives the canvas back to the run.
EXPORT void plumb_plan_close(void) {
    preview_close(&plan);
    page_redraw();
}

EXPORT void plumb_scout_open(const char *json) {
    preview_open(&scout, bytes_of_text(json));
}

typedef struct {
    ScoutStatus status;
    Vec2 at;
    int32_t clock, falls;
} ScoutReport;

EXPORT const ScoutReport *plumb_scout_tick(void) {
    static ScoutReport report;
    report.status = preview_scout(&scout);
    report.at = place_between((Place){0}, scout.stage->ball.mover.place);
    report.clock = scout.stage->tally.clock;
    report.falls = scout.stage->tally.blows;
    return &report;
}

EXPORT void plumb_scout_close(void) {
    preview_close(&scout);
}

typedef struct {
    const char *name, *marks;
    bool item, solid, corner;
} TileFacts;

// NULL if a level may not use that TileKind.
EXPORT const TileFacts *plumb_tile_facts(TileKind kind) {
    static TileFacts facts;
    const TileRow *row = &TILE_KINDS[kind];
    facts =
        (TileFacts){row->name, row->marks, row->item, tile_is_solid(kind), tile_is_corner(kind)};
    return row->derived || tile_is_landmark(kind) ? NULL : &facts;
}

typedef struct {
    const char *name;
    bool derived, faces, spans, stretches, loose;
    Wiring wiring;
    int option_count;
} ThingFacts;

// Ask from 0 on, until it is NULL.
EXPORT const ThingFacts *plumb_thing_facts(int index) {
    static ThingFacts facts;
    const ThingKind *kind = THING_KINDS[index];
    if (!kind) return NULL;
    facts = (ThingFacts){kind->name,      kind->derived,          kind->faces,  kind->spans,
                         kind->stretches, kind->loose.radius > 0, kind->wiring, kind->option_count};
    return &facts;
}

typedef struct {
    const char *name;
    int32_t low, high, usual, scale;
    bool has_choices;
} OptionFacts;

EXPORT const OptionFacts *plumb_option_facts(int thing, int index) {
    static OptionFacts facts;
    const Option *option = &THING_KINDS[thing]->options[index];
    facts = (OptionFacts){option->name,  option->low,   option->high,
                          option->usual, option->scale, option->choices != NULL};
    return &facts;
}

EXPORT const char *plumb_option_choice(int thing, int index, int value) {
    return THING_KINDS[thing]->options[index].choices[value];
}

// Why the JSON is no room template, or else nothing.
EXPORT const char *plumb_template_fault(const uint8_t *bytes, size_t size) {
    static Error error;
    Template template;
    return template_read(&template, "room", bytes, size, &error) ? "" : error.text;
}

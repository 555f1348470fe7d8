#include "worlds/caverns/look.h"

#include "base/trig.h"
#include "view/places.h"
#include "view/thing_look.h"
#include "worlds/caverns/look_cells.h"
#include "worlds/caverns/look_features.h"
#include "worlds/caverns/look_map.h"
#include "worlds/caverns/look_mouths.h"
#include "worlds/worlds.h"

// By style.
static const Palette PALETTES[] = {
    {.material = "slate",
     .floor = 0x4A5080,
     .wall = 0xB4B0DA,
     .trim = 0xCDB8FF,
     .accent = 0x9ADCFF,
     .lamp = 0xFFD9A0,
     .deep = 0x10245C,
     .gloom = 0.08F,
     .props = {MODEL_CRYSTALS, MODEL_CRYSTALS, MODEL_CRYSTALS}},
    {.material = "rock",
     .floor = 0x505664,
     .wall = 0xBCB2A4,
     .trim = 0xC8A060,
     .accent = 0x9ADCFF,
     .lamp = 0xFFCE8A,
     .deep = 0x10245C,
     .rough = 0.25F,
     .gloom = 0.08F,
     .props = {MODEL_CRYSTALS, MODEL_CRYSTALS, MODEL_CRYSTALS}},
    {.material = "rock",
     .floor = 0x3C5E64,
     .wall = 0x9AB0B2,
     .trim = 0x9AE6D0,
     .accent = 0x6FF0D0,
     .lamp = 0xFFE0A8,
     .deep = 0x0E2658,
     .rough = 1,
     .gloom = 0.08F,
     .props = {MODEL_CRYSTALS, MODEL_CRYSTALS, MODEL_CRYSTALS}},
};

enum { MOTES_PER_LINK = 5, MOTE_LINKS = 3 };

static bool in_daylight(const Stage *stage) {
    return cavern_daylight(stage->state, stage->ball.mover.place) > 0.5F;
}

static const Palette *palette(const Stage *stage) {
    const CavernState *state = stage->state;
    if (in_daylight(stage)) return world_of(state->above)->look->palette(state->above);
    return &PALETTES[state->cavern->def.style - STYLE_MAZE];
}

// The lamp's light is never still.
static bool shimmers(const Stage *stage) {
    (void)stage;
    return true;
}

static void cells(const Stage *stage, Tile first, int count, Cell *row) {
    cavern_cells(stage->state, stage->ball.mover.place, first, count, row);
}

// From 0 to 1.
static float light_on(const DrawContext *scene, Tile tile) {
    return (float)lamp_light(&((const CavernState *)scene->stage->state)->lamp, tile) / 255;
}

// For a player who is lost, a draught of sparks blows along the way.
static void paint_draught(DrawContext *scene, int node, float strength) {
    static const ModelShape MOTE[] = {
        {.radius = 0.42F, .finish = FINISH_GLOW, .fade = 0.6F},
        {.radius = 0.2F, .finish = FINISH_LIGHT, .sprite = SPRITE_CHEVRONS, .turn = -0.25F},
        {0},
    };
    Cavern *cavern = ((const CavernState *)scene->stage->state)->cavern;
    Goal goal = cavern_goal(scene->stage);

    for (int link = 0, next; link < MOTE_LINKS && (next = cavern_onward(cavern, node, goal));
         link++, node = next) {
        Place from = place_centre(cavern->halls[node].hub);
        Vec2 along = place_between(from, place_centre(cavern->halls[next].hub));
        for (int i = 0; i < MOTES_PER_LINK; i++) {
            Place at =
                place_move(&cavern->graph.map, from,
                           vec2_scale(along, ((float)i + cavern_drift(scene)) / MOTES_PER_LINK));
            paint(scene, MOTE,
                  &(Stamp){scene_place(scene, at), trig_atan2(along.y, along.x),
                           .fade = 1 - strength * light_on(scene, at.tile),
                           .ink = goal == GOAL_KEY ? INK_ACCENT : INK_WHITE});
        }
    }
}

// The Labyrinth's moving things stand still while the ball is under them.
static void paint_above(const DrawContext *scene, Pass pass) {
    if (!in_daylight(scene->stage)) return;
    const Stage *above = ((const CavernState *)scene->stage->state)->above;
    DrawContext outer = *scene;
    outer.anchor = scene_place(scene, above->ball.mover.place);
    outer.stage = above;
    outer.alpha = 1;
    thing_looks_paint(&outer, world_of(above)->look, pass);
}

static void paint_floor(DrawContext *scene) {
    paint_above(scene, PASS_FLOOR);
    int node = scene->stage->ball.mover.place.tile.node;
    float hint = ((const CavernState *)scene->stage->state)->bearings.hint;
    cavern_paint_features(scene);
    if (node != GRAPH_OUTSIDE && hint > 0) paint_draught(scene, node, hint);
}

// Dotted lines show where the walls of a remembered hall cross over the ball's passage, as hidden
// edges do in an engineer's drawing.
static void paint_crossing(DrawContext *scene, int lower) {
    static const ModelShape DASH[] = {
        {.radius = 0.04F, .finish = FINISH_LIGHT, .ink = INK_SKY, .length = 0.16F, .fade = 0.62F},
        {0}};
    const CavernState *state = scene->stage->state;
    Graph *graph = &state->cavern->graph;
    int span = graph->span;
    for (int i = 0; i < span * span; i++) {
        Tile tile = graph_tile(graph, graph->nodes[lower].twin, i % span, i / span);
        float light = light_on(scene, (Tile){tile.x, tile.y, lower});
        if (light == 0 || map_kind(&graph->map, tile) == TILE_WALL) continue;
        for (Side side = 0; side < SIDE_COUNT; side++) {
            if (map_kind(&graph->map, map_step(&graph->map, tile, side)) != TILE_WALL) continue;
            Vec2 at = vec2_move(scene_place(scene, place_centre(tile)), side_vector(side), 0.5F);
            paint(scene, DASH, &(Stamp){at, (float)side * (TAU / 4), .fade = 1 - light});
        }
    }
}

static void paint_movers(DrawContext *scene) {
    const CavernState *state = scene->stage->state;
    const Graph *graph = &state->cavern->graph;

    for (int node = 1; node <= graph->count; node++)
        if (graph->nodes[node].lower && state->lamp.surfaced[node] > 1) paint_crossing(scene, node);
}

static void paint_overhead(DrawContext *scene) {
    paint_above(scene, PASS_STANDING);
    paint_above(scene, PASS_OVERHEAD);
    cavern_paint_mouths(scene, &((const CavernState *)scene->stage->state)->cavern->graph);
    if (!in_daylight(scene->stage)) cavern_paint_map(scene);
}

const Look CAVERN_LOOK = {.palette = palette,
                          .cells = cells,
                          .shimmers = shimmers,
                          .paint_floor = paint_floor,
                          .paint_movers = paint_movers,
                          .paint_overhead = paint_overhead};

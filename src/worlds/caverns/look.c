#include "worlds/caverns/look.h"

#include "base/trig.h"
#include "worlds/caverns/look_cells.h"
#include "worlds/labyrinth/look/cavern_mouths.h"

// By style.
static const Palette PALETTES[] = {
    {.floor = 0x2A2E50,
     .wall = 0x8F8CB4,
     .trim = 0xCDB8FF,
     .accent = 0x9ADCFF,
     .lamp = 0xFFD9A0,
     .deep = 0x070D26,
     .gloom = 0.08F},
    {.floor = 0x2A303C,
     .wall = 0x948C84,
     .trim = 0xC8A060,
     .accent = 0x9ADCFF,
     .lamp = 0xFFCE8A,
     .deep = 0x070D26,
     .rough = 0.25F,
     .gloom = 0.08F},
    {.floor = 0x22383E,
     .wall = 0x6A7C80,
     .trim = 0x9AE6D0,
     .accent = 0x6FF0D0,
     .lamp = 0xFFE0A8,
     .deep = 0x060E26,
     .rough = 1,
     .gloom = 0.08F},
};

enum { MOTES_PER_LINK = 5, MOTE_LINKS = 3 };

static bool in_daylight(const Stage *stage) {
    return cavern_daylight(stage->state, stage->ball.mover.place) > 0.5F;
}

static const Palette *palette(const Stage *stage) {
    const CavernState *state = stage->state;
    if (in_daylight(stage)) return LABYRINTH_LOOK.palette(state->above);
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

// A draught of sparks blows along the way to the key, and then to the exit.
static void paint_draught(DrawContext *scene, int node) {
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
                           .fade = 1 - 0.8F * light_on(scene, at.tile),
                           .ink = goal == GOAL_KEY ? INK_ACCENT : INK_WHITE});
        }
    }
}

// The Labyrinth's moving things stand still while the ball is under them.
static void paint_above(const DrawContext *scene, void (*painter)(DrawContext *scene)) {
    if (!in_daylight(scene->stage)) return;
    const Stage *above = ((const CavernState *)scene->stage->state)->above;
    DrawContext outer = *scene;
    outer.anchor = scene_place(scene, above->ball.mover.place);
    outer.stage = above;
    outer.alpha = 1;
    painter(&outer);
}

static void paint_floor(DrawContext *scene) {
    paint_above(scene, LABYRINTH_LOOK.paint_floor);
    int node = scene->stage->ball.mover.place.tile.node;
    if (node != GRAPH_OUTSIDE) paint_draught(scene, node);
}

// Three on each side, and neighbours step opposite ways.
static void paint_legs(DrawContext *scene, Stamp stamp, float stride) {
    static const ModelShape LEG[] = {
        {.radius = 0.07F,
         .finish = FINISH_FACETS,
         .ink = INK_STEEL,
         .sprite = SPRITE_BLADE,
         .x = 0.58F,
         .length = 0.11F,
         .shadow = 0.2F},
        {.radius = 0.06F, .finish = FINISH_METAL, .ink = INK_IRON, .x = 0.34F, .length = 0.1F},
        {0},
    };
    float facing = stamp.angle;
    for (int leg = 0; leg < 6; leg++) {
        float spread = 1.15F + 0.6F * (float)(leg % 3);
        stamp.angle = facing + (leg < 3 ? spread : -spread) + (leg % 3 == 1 ? stride : -stride);
        paint(scene, LEG, &stamp);
    }
}

static void paint_lurker(DrawContext *scene, const Lurker *lurker) {
    static const ModelShape SPINES[] = {
        {.radius = 1.25F, .finish = FINISH_GLOW, .ink = INK_HARM, .fade = 0.6F},
        {.radius = 0.72F,
         .finish = FINISH_FACETS,
         .ink = INK_HARM,
         .sprite = SPRITE_BURR,
         .shadow = 0.35F},
        {0},
    };
    static const ModelShape BODY[] = {
        {.radius = 0.2F,
         .finish = FINISH_FACETS,
         .ink = INK_STEEL,
         .sprite = SPRITE_BLADE,
         .x = 0.42F,
         .y = -0.17F,
         .turn = 0.04F},
        {.radius = 0.2F,
         .finish = FINISH_FACETS,
         .ink = INK_STEEL,
         .sprite = SPRITE_BLADE,
         .x = 0.42F,
         .y = 0.17F,
         .turn = -0.04F},
        {.radius = 0.36F,
         .finish = FINISH_METAL,
         .ink = INK_VIOLET,
         .x = -0.12F,
         .length = 0.04F,
         .shadow = 0.45F},
        {.radius = 0.3F, .finish = FINISH_METAL, .ink = INK_STEEL, .x = 0.1F},
        {.radius = 0.24F, .finish = FINISH_ENAMEL, .ink = INK_BLACK, .x = 0.17F},
        {0},
    };
    static const ModelShape EYES[] = {
        {.radius = 0.45F, .finish = FINISH_GLOW, .x = 0.22F, .fade = 0.55F},
        {.radius = 0.05F,
         .finish = FINISH_FLAT,
         .x = 0.23F,
         .y = -0.13F,
         .length = 0.05F,
         .turn = 0.125F},
        {.radius = 0.05F,
         .finish = FINISH_FLAT,
         .x = 0.23F,
         .y = 0.13F,
         .length = 0.05F,
         .turn = -0.125F},
        {0},
    };
    static const ModelShape STRIKE[] = {
        {.radius = 0.5F, .finish = FINISH_GLOW, .ink = INK_HARM, .fade = 0.45F}, {0}};

    const Mover *mover = &lurker->mover;
    if (sight_share(&((const CavernState *)scene->stage->state)->lamp.sight, mover->place.tile) ==
        0)
        return;
    LurkerMood mood = lurker->mood;
    float light = light_on(scene, mover->place.tile);
    Stamp stamp = {scene_mover(scene, mover), trig_atan2(lurker->facing.y, lurker->facing.x),
                   .fade = 1 - 3 * light};
    float wound_up = mood == LURKER_CROUCHING ? 1 - (float)lurker->ticks / LURKER_CROUCH_TICKS : 0;
    if (mood == LURKER_CROUCHING) {
        float length = LURKER_LUNGE_SPEED * LURKER_LUNGE_TICKS * TICK_SECONDS;
        paint_between(scene, STRIKE, stamp.at,
                      vec2_move(stamp.at, lurker->facing, length * float_min(3 * wound_up, 1)),
                      (Stamp){.fade = 0.5F - wound_up / 2});
        stamp.at = vec2_move(stamp.at, lurker->facing, -0.3F * wound_up);
    }
    // It breathes in its sleep, scuttles as it hunts, and shivers before it moves.
    bool restless = mood != LURKER_ASLEEP && mood != LURKER_DAZED;
    stamp.angle += (mood == LURKER_DAZED ? 0.5F : 0.1F) * scene_wave(scene, restless ? 34 : 5, 0);
    if (mood >= LURKER_HUNTING) {
        Stamp spines = stamp;
        spines.grow = 0.25F * wound_up;
        spines.flash = 0.5F * wound_up * wound_up;
        paint(scene, SPINES, &spines);
    }
    paint_legs(scene, stamp, restless ? 0.3F * scene_wave(scene, 26, 0) : 0);
    paint(scene, BODY, &stamp);
    stamp.ink = restless ? INK_HARM : INK_SKY;
    stamp.bright = true;
    stamp.fade = mood == LURKER_ASLEEP ? 0.55F + 0.2F * scene_wave(scene, 2, 0) : 0;
    paint(scene, EYES, &stamp);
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

    const Lurkers *lurkers = &state->lurkers;
    for (const Lurker *lurker = lurkers->list; lurker < lurkers->list + lurkers->count; lurker++)
        if (lurker->mood != LURKER_GONE) paint_lurker(scene, lurker);
}

static void paint_overhead(DrawContext *scene) {
    paint_above(scene, LABYRINTH_LOOK.paint_overhead);
    cavern_paint_mouths(scene, &((const CavernState *)scene->stage->state)->cavern->graph);
}

const Look CAVERN_LOOK = {.palette = palette,
                          .cells = cells,
                          .shimmers = shimmers,
                          .paint_floor = paint_floor,
                          .paint_movers = paint_movers,
                          .paint_overhead = paint_overhead};

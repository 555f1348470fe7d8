#include "view/cavern_look.h"

#include "base/trig.h"
#include "sim/cavern.h"
#include "view/cavern_cells.h"
#include "view/paint.h"

// By style.
static const Palette PALETTES[] = {
    {0x2B2D48, 0x8F8CB4, 0xCDB8FF, 0xB89CFF, 0xFFD9A0, 0x050A26, .gloom = 12},
    {0x35302F, 0x9C8F80, 0xD9AE62, 0xFFC880, 0xFFCE8A, 0x050A26, .rough = 25, .gloom = 12},
    {0x263A3E, 0x7C9490, 0x9AE6D0, 0x6FF0D0, 0xFFE0A8, 0x040A26, .rough = 100, .gloom = 12},
};

enum { MOTES_PER_LINK = 5, MOTE_LINKS = 3 };
#define MOTE_RATE (15 / TAU * 0.5F) // Spacings a second. It wraps with the scene's clock.

static const Palette *palette(const Stage *stage) {
    return &PALETTES[((const Delve *)stage->state)->cavern->def.style - STYLE_MAZE];
}

// From 0 to 1.
static float light_on(const Scene *scene, Tile tile) {
    return (float)lamp_light(&((const Delve *)scene->stage->state)->lamp, tile) / 255;
}

// A draught of sparks blows along the way to the key, and then to the exit.
static void paint_draught(Scene *scene, int node) {
    static const Part MOTE[] = {
        {42, FINISH_GLOW, INK_STAMP, .fade = 60},
        {17, FINISH_LIGHT, INK_STAMP, SPRITE_CHEVRONS, .turn = -6},
        {0},
    };
    Cavern *cavern = ((const Delve *)scene->stage->state)->cavern;
    Goal goal = cavern_goal(scene->stage);
    float drift = scene->seconds * MOTE_RATE;
    drift -= floorf(drift);
    for (int link = 0, next; link < MOTE_LINKS && (next = cavern_onward(cavern, node, goal));
         link++, node = next) {
        Place from = place_centre(cavern->halls[node].hub);
        Vec2 along = place_between(from, place_centre(cavern->halls[next].hub));
        for (int i = 0; i < MOTES_PER_LINK; i++) {
            Place at = place_move(&cavern->graph.map, from,
                                  vec2_scale(along, ((float)i + drift) / MOTES_PER_LINK));
            paint(scene, MOTE,
                  &(Stamp){scene_place(scene, at), trig_atan2(along.y, along.x),
                           .fade = 1 - 0.8F * light_on(scene, at.tile),
                           .ink = goal == GOAL_KEY ? INK_ACCENT : INK_FLAME});
        }
    }
}

static void paint_floor(Scene *scene) {
    int node = scene->stage->ball.mover.place.tile.node;
    if (node != GRAPH_OUTSIDE) paint_draught(scene, node);
}

static void paint_lurker(Scene *scene, const Lurker *lurker) {
    static const Part SPINES[] = {
        {125, FINISH_GLOW, INK_HARM, .fade = 60},
        {66, FINISH_FACETS, INK_HARM, SPRITE_BURR, .shadow = 35},
        {0},
    };
    static const Part BODY[] = {
        {20, FINISH_FACETS, INK_STEEL, SPRITE_BLADE, 42, -17, .turn = 1},
        {20, FINISH_FACETS, INK_STEEL, SPRITE_BLADE, 42, 17, .turn = -1},
        {33, FINISH_METAL, INK_IRON, .x = -16, .shadow = 45},
        {38, FINISH_METAL, INK_IRON},
        {27, FINISH_ENAMEL, INK_BLACK, .x = 14},
        {0},
    };
    static const Part EYES[] = {
        {45, FINISH_GLOW, INK_STAMP, .x = 22, .fade = 55},
        {5, FINISH_FLAT, INK_STAMP, .x = 23, .y = -13, .length = 5, .turn = 3},
        {5, FINISH_FLAT, INK_STAMP, .x = 23, .y = 13, .length = 5, .turn = -3},
        {0},
    };
    static const Part STRIKE[] = {{50, FINISH_GLOW, INK_HARM, .fade = 45}, {0}};

    const Mover *mover = &lurker->mover;
    if (sight_share(&((const Delve *)scene->stage->state)->lamp.sight, mover->place.tile) == 0)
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
    paint(scene, BODY, &stamp);
    stamp.ink = restless ? INK_HARM : INK_SKY;
    stamp.bright = true;
    stamp.fade = mood == LURKER_ASLEEP ? 0.55F + 0.2F * scene_wave(scene, 2, 0) : 0;
    paint(scene, EYES, &stamp);
}

static void paint_movers(Scene *scene) {
    const Lurkers *lurkers = &((const Delve *)scene->stage->state)->lurkers;
    for (const Lurker *lurker = lurkers->list; lurker < lurkers->list + lurkers->count; lurker++)
        if (lurker->mood != LURKER_GONE) paint_lurker(scene, lurker);
}

const Look CAVERN_LOOK = {.palette = palette,
                          .cell = cavern_cell,
                          .paint_floor = paint_floor,
                          .paint_movers = paint_movers};

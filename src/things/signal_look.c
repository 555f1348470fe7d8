#include "things/signal_look.h"

#include "things/plate.h"

enum { MOST_STUDS = 20 };
#define PULSE_RATE 14.0F   // Radians a second.
#define PULSE_SPACING 0.9F // Radians a tile.

#define INLAY .finish = FINISH_FLAT, .square = 0.9F
static const ModelShape EMBLEMS[][4] = {
    {{.radius = 0.19F, INLAY, .turn = 0.125F}},
    {{.radius = 0.24F, .finish = FINISH_FLAT, .hollow = 0.09F}},
    {{.radius = 0.07F, INLAY, .length = 0.18F},
     {.radius = 0.07F, INLAY, .length = 0.18F, .turn = 0.25F}},
    {{.radius = 0.1F, .finish = FINISH_FLAT, .y = -0.15F},
     {.radius = 0.1F, .finish = FINISH_FLAT, .x = -0.14F, .y = 0.1F},
     {.radius = 0.1F, .finish = FINISH_FLAT, .x = 0.14F, .y = 0.1F}},
    {{.radius = 0.065F, INLAY, .y = -0.12F, .length = 0.16F},
     {.radius = 0.065F, INLAY, .y = 0.12F, .length = 0.16F}},
    {{.radius = 0.3F, .finish = FINISH_FLAT, .sprite = SPRITE_SPARKLE}},
    {{.radius = 0.2F, INLAY, .hollow = 0.08F}},
};

// The signal before the first is 0, which is none.
static int ordinal(const Thing *thing) {
    return int_max(thing->def.signal - 1, 0);
}

Ink signal_ink(const Thing *thing) {
    static const Ink INKS[] = {INK_SKY, INK_JADE, INK_VIOLET, INK_WHITE};
    return INKS[ordinal(thing) % COUNT_OF(INKS)];
}

void paint_emblem(DrawContext *scene, const Thing *thing, Stamp stamp, bool lit) {
    static const ModelShape HALO[] = {{.radius = 0.6F, .finish = FINISH_GLOW, .fade = 0.45F}, {0}};
    if (!thing->def.signal) return;
    stamp.angle = 0;
    stamp.ink = signal_ink(thing);
    if (lit) paint(scene, HALO, &stamp);
    stamp.flash = lit ? 0.5F : 0;
    paint(scene, EMBLEMS[ordinal(thing) % COUNT_OF(EMBLEMS)], &stamp);
}

void paint_badge(DrawContext *scene, const Thing *thing, Stamp stamp, float height) {
    static const ModelShape BACK[] = {{.radius = 0.34F, .finish = FINISH_FLAT, .ink = INK_BLACK},
                                      {0}};
    if (!thing->def.signal) return;
    stamp.at = vec2_move(vec2_add(stamp.at, vec2(0.3F, 0.3F)), scene_rise(scene, stamp.at), height);
    stamp.grow = -0.3F;
    paint(scene, BACK, &stamp);
    paint_emblem(scene, thing, stamp, false);
}

// From 1 down to 0.
static float time_left(const Stage *stage, int signal) {
    float most = 0;
    for (const Thing *thing = NULL; (thing = things_next(stage, thing));)
        if (thing->kind == &PLATE && thing->def.signal == signal &&
            plate_mode(thing) == PLATE_TIMED)
            most = float_max(most, (float)thing->ticks / (float)plate_ticks(thing));
    return most;
}

void paint_time_left(DrawContext *scene, const Thing *thing, Stamp stamp) {
    static const ModelShape DIAL[] = {{.radius = 0.56F, .finish = FINISH_FLAT, .hollow = 0.17F},
                                      {0}};
    float left = time_left(scene->stage, thing->def.signal);
    if (left == 0) return;
    paint(scene, DIAL,
          &(Stamp){stamp.at, .gap = 1 - left, .ink = signal_ink(thing), .bright = true});
}

// To the middle of its nearest listener, or zero.
static Vec2 to_listener(const Stage *stage, const Thing *sender) {
    Vec2 nearest = {0};
    float least = TRAIL_REACH;
    for (const Thing *thing = NULL; sender->def.signal && (thing = things_next(stage, thing));) {
        if (thing->kind->wiring != WIRING_LISTENS || thing->def.signal != sender->def.signal)
            continue;
        Vec2 apart = vec2_move(place_between(sender->def.at, thing->def.at), thing->def.span, 0.5F);
        if (vec2_length(apart) >= least) continue;
        least = vec2_length(apart);
        nearest = apart;
    }
    return nearest;
}

void paint_trail(DrawContext *scene, const Thing *sender) {
    static const ModelShape STUD[] = {{.radius = 0.06F, .finish = FINISH_FLAT}, {0}};
    TileMap *map = scene->stage->space.map;
    Vec2 way = to_listener(scene->stage, sender);
    float length = vec2_length(way);
    int studs = 0;
    for (int step = 1; (float)step < length - 0.3F && studs < MOST_STUDS; step++) {
        Place place = place_move(map, sender->def.at, vec2_scale(way, (float)step / length));
        Vec2 at = scene_place(scene, place);
        if (!scene_shows(scene, at, 0) || TILE_KINDS[map_layers(map, place.tile).floor].surface.gap)
            continue;
        float pulse = scene_wave(scene, PULSE_RATE, -PULSE_SPACING * (float)step);
        paint(scene, STUD,
              &(Stamp){at, .grow = sender->sending ? 0.4F + 0.3F * pulse : 0,
                       .fade = sender->sending ? 0 : 0.5F, .ink = signal_ink(sender)});
        studs++;
    }
}

#include "things/obstacles/placed.h"

#include <string.h>

#include "base/trig.h"
#include "sim/stage.h"
#include "things/obstacles/kinds.h"

#define RAIL_BREADTH 0.96F // Of the site of one that slides: it fits a passage.

static const char *const MODES[] = {"driven", "free"};
static const char *const HEADS[] = {"spiked", "blunt"};
static const char *const TURNS[] = {"clockwise", "anticlockwise"};

const Option OBSTACLE_OPTIONS[] = {
    BEAT_OPTIONS(10, 30),
    [OBSTACLE_MODE] = {"mode", 0, 1, OBSTACLE_DRIVEN, .choices = MODES},
    [OBSTACLE_LENGTH] = {"length", 20, 100, 30, .scale = 10},
    [OBSTACLE_HEAD] = {"head", 0, 1, OBSTACLE_SPIKED, .choices = HEADS},
    [OBSTACLE_TURN] = {"turn", 0, 1, 0, .choices = TURNS},
};

// Designed to point east from the middle of the thing's tile.
static void design(Mechanism *mechanism, float length) {
    const ObstacleKind *kind = OBSTACLE_KINDS[mechanism->kind];
    bool slides = kind->least_breadth == 1;
    Site site = {length, slides ? RAIL_BREADTH : 2 * length, PIECE_SPIKES};
    if (kind->round) site.depth = site.breadth = 2 * length - 1;

    float anchor = kind->design(mechanism, site).anchor;
    float back = kind->round ? -site.depth / 2 : -0.5F;
    mechanism->anchor = vec2(back + anchor, 0);
    mechanism->sweep = (Piece){.round = kind->round,
                               .centre = {back + site.depth / 2, 0},
                               .half = {site.depth / 2, site.breadth / 2}};
}

static void orient(Mechanism *mechanism, const ThingDef *def) {
    Vec2 along = side_vector(def->facing);
    mechanism->heading = mechanism->sweep.angle = (float)((int)def->facing - SIDE_EAST) * PI / 2;
    mechanism->anchor = vec2_move(def->at.offset, along, mechanism->anchor.x);
    mechanism->sweep.centre = vec2_move(def->at.offset, along, mechanism->sweep.centre.x);
    mechanism->reversed = !mechanism->on_rail && def->mirrored != (def->options[OBSTACLE_TURN] > 0);
}

void placed_obstacle_start(Stage *stage, Thing *thing) {
    (void)stage;
    const ThingDef *def = &thing->def;
    Mechanism mechanism = {.automated = def->options[OBSTACLE_MODE] == OBSTACLE_DRIVEN,
                           .period = (uint16_t)beat_period(thing),
                           .phase = (uint16_t)beat_at(thing, 0),
                           .link_count = 1};
    while (strcmp(OBSTACLE_KINDS[mechanism.kind]->name, thing->kind->name) != 0) mechanism.kind++;
    design(&mechanism, thing_option(thing, OBSTACLE_LENGTH));
    orient(&mechanism, def);
    for (int i = 0; i < mechanism.piece_count && def->options[OBSTACLE_HEAD] == OBSTACLE_BLUNT; i++)
        if (mechanism.pieces[i].role == PIECE_SPIKES) mechanism.pieces[i].role = PIECE_BLOCK;
    *(Obstacle *)thing->state = (Obstacle){mechanism, def->at.tile};
}

void placed_obstacle_follow(Stage *stage, Thing *thing) {
    obstacle_follow(stage, thing);
    bool driven = thing->def.options[OBSTACLE_MODE] == OBSTACLE_DRIVEN;
    if (driven && beat_at(thing, stage->things.tick) == 0) thing_cue(stage, thing, CUE_FIRE, 0);
}

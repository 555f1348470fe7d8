// Draws moving obstacles piece by piece, so that a new kind needs nothing here. An automated one is
// brass clockwork, with gears that turn and a lit jewel; a free one is plain steel on a pin.
#include "base/trig.h"
#include "things/obstacles/obstacle.h"
#include "view/thing_look.h"

// Boxes are modelled this far from middle to edge, in tiles, and then extended. Round pieces are
// modelled with a radius of one tile, and then scaled.
#define BOX_HALF 0.2F

static const ModelShape RAIL[] = {
    {.radius = 0.26F, .finish = FINISH_METAL, .bevel = 0.04F, .fade = 0.45F},
    {.radius = 0.2F, .finish = FINISH_FLAT, .ink = INK_BLACK},
    {0},
};
static const ModelShape ROD[] = {{.radius = 0.2F, .finish = FINISH_METAL, .shadow = 0.9F}, {0}};
static const ModelShape LINK[] = {
    {.radius = 0.12F,
     .finish = FINISH_METAL,
     .length = 0.06F,
     .hollow = 0.07F,
     .bevel = 0.04F,
     .shadow = 0.7F},
    {.radius = 0.04F, .finish = FINISH_METAL, .x = 0.22F, .length = 0.1F},
    {0},
};
static const ModelShape HOUSING[] = {
    {.radius = 0.2F,
     .finish = FINISH_MATTE,
     .ink = INK_IRON,
     .square = 0.85F,
     .bevel = 0.08F,
     .shadow = 0.6F},
    {.radius = 0.08F, .finish = FINISH_FLAT, .ink = INK_BLACK, .square = 0.85F, .fade = 0.45F},
    {0},
};
static const ModelShape TOOTH[] = {{.radius = 0.17F,
                                    .finish = FINISH_FACETS,
                                    .ink = INK_HARM,
                                    .sprite = SPRITE_BLADE,
                                    .length = 0.11F},
                                   {0}};
static const ModelShape BACKPLATE[] = {
    {.radius = 0.1F, .finish = FINISH_METAL, .ink = INK_IRON, .square = 0.7F, .bevel = 0.06F}, {0}};
static const ModelShape MENACE[] = {
    {.radius = 0.85F, .finish = FINISH_GLOW, .ink = INK_HARM, .fade = 0.55F}, {0}};

typedef struct {
    Ink ink;
    const ModelShape *bar, *hub, *weight, *spikes;
} Make;

static const Make AUTOMATED = {
    INK_BRASS,
    (const ModelShape[]){
        {.radius = 0.2F, .finish = FINISH_FACETS, .square = 0.75F, .bevel = 0.07F, .shadow = 0.65F},
        {.radius = 0.08F, .finish = FINISH_FLAT, .ink = INK_BLACK, .square = 0.8F, .fade = 0.25F},
        {.radius = 0.04F,
         .finish = FINISH_FLAT,
         .ink = INK_ACCENT,
         .square = 0.8F,
         .hollow = 0.03F,
         .fade = 0.15F},
        {0}},
    (const ModelShape[]){{.radius = 1.12F,
                          .finish = FINISH_FACETS,
                          .bevel = 0.1F,
                          .dashes = 10,
                          .shadow = 0.45F,
                          .spin = 0.24F},
                         {.radius = 0.88F, .finish = FINISH_METAL, .bevel = 0.22F},
                         {.radius = 0.58F, .finish = FINISH_FLAT, .ink = INK_BLACK},
                         {.radius = 0.44F, .finish = FINISH_ENAMEL, .ink = INK_ACCENT},
                         {0}},
    (const ModelShape[]){{.radius = 1, .finish = FINISH_FACETS, .bevel = 0.2F, .shadow = 0.65F},
                         {.radius = 0.64F, .finish = FINISH_FLAT, .ink = INK_BLACK, .fade = 0.25F},
                         {.radius = 0.54F,
                          .finish = FINISH_FLAT,
                          .ink = INK_ACCENT,
                          .hollow = 0.14F,
                          .dashes = 4,
                          .spin = 0.24F},
                         {0}},
    (const ModelShape[]){{.radius = 1.22F,
                          .finish = FINISH_FACETS,
                          .ink = INK_HARM,
                          .sprite = SPRITE_BURR,
                          .shadow = 0.6F,
                          .spin = 0.8F},
                         {.radius = 0.54F, .finish = FINISH_METAL, .bevel = 0.24F},
                         {.radius = 0.24F, .finish = FINISH_ENAMEL, .ink = INK_ACCENT},
                         {0}},
};

static const Make FREE = {
    INK_STEEL,
    (const ModelShape[]){
        {.radius = 0.2F, .finish = FINISH_METAL, .square = 0.55F, .bevel = 0.11F, .shadow = 0.65F},
        {.radius = 0.06F,
         .finish = FINISH_FLAT,
         .ink = INK_BLACK,
         .square = 0.7F,
         .hollow = 0.03F,
         .fade = 0.55F},
        {0}},
    (const ModelShape[]){
        {.radius = 1, .finish = FINISH_METAL, .ink = INK_IRON, .bevel = 0.3F, .shadow = 0.45F},
        {.radius = 0.56F, .finish = FINISH_METAL},
        {.radius = 0.08F, .finish = FINISH_FLAT, .ink = INK_BLACK, .length = 0.42F, .fade = 0.25F},
        {0}},
    (const ModelShape[]){
        {.radius = 1, .finish = FINISH_METAL, .bevel = 0.45F, .shadow = 0.65F},
        {.radius = 0.48F, .finish = FINISH_FLAT, .ink = INK_BLACK, .hollow = 0.08F, .fade = 0.55F},
        {0}},
    (const ModelShape[]){{.radius = 1.22F,
                          .finish = FINISH_FACETS,
                          .ink = INK_HARM,
                          .sprite = SPRITE_BURR,
                          .shadow = 0.6F},
                         {.radius = 0.62F, .finish = FINISH_METAL},
                         {0}},
};

static void paint_round(DrawContext *scene, const Make *make, const Piece *piece, Stamp stamp) {
    if (piece->role == PIECE_SPIKES) paint(scene, MENACE, &stamp);
    stamp.grow = piece->half.x - 1;
    paint(scene,
          piece->role == PIECE_SPIKES  ? make->spikes
          : piece->role == PIECE_MOUNT ? make->hub
                                       : make->weight,
          &stamp);
}

static void paint_box(DrawContext *scene, const Make *make, const Piece *piece, Stamp stamp) {
    Vec2 along = trig_direction(piece->angle);
    Stamp box = stamp;
    box.extend = vec2_sub(piece->half, vec2(BOX_HALF, BOX_HALF));
    switch ((PieceRole)piece->role) {
    case PIECE_RAIL:
        paint(scene, RAIL, &box);
        break;
    case PIECE_ROD:
        paint(scene, ROD, &box);
        break;
    case PIECE_CHAIN:
        stamp.extend.x = float_max(piece->half.x - 0.25F, 0);
        paint(scene, LINK, &stamp);
        break;
    case PIECE_MOUNT:
        paint(scene, HOUSING, &box);
        stamp.grow = float_min(float_min(piece->half.x, piece->half.y) * 0.7F, 0.3F) - 1;
        paint(scene, make->hub, &stamp);
        break;
    case PIECE_BLOCK:
        paint(scene, make->bar, &box);
        break;
    case PIECE_SPIKES:
        paint(scene, MENACE, &stamp);
        for (int i = -1; i <= 1; i++) {
            Vec2 offset = vec2(0.06F, piece->half.y * 0.66F * (float)i);
            paint_at(scene, TOOTH, vec2_add(stamp.at, vec2_rotate(offset, along)), stamp.angle);
        }
        stamp.at = vec2_move(stamp.at, along, -piece->half.x);
        stamp.extend.y = piece->half.y - 0.1F;
        paint(scene, BACKPLATE, &stamp);
        break;
    }
}

// Cuts off what has drawn back into the wall.
static void sheathe(Piece *piece, const Mechanism *mechanism) {
    Vec2 along = trig_direction(mechanism->heading);
    float hidden = piece->half.x - vec2_dot(vec2_sub(piece->centre, mechanism->anchor), along);
    if (hidden <= 0) return;
    piece->centre = vec2_move(piece->centre, along, hidden / 2);
    piece->half.x -= hidden / 2;
}

static void paint_pieces(DrawContext *scene, const Thing *thing, Stamp stamp, bool rails) {
    const Obstacle *obstacle = thing->state;
    const Mechanism *mechanism = &obstacle->mechanism;
    const Make *make = mechanism->automated ? &AUTOMATED : &FREE;
    Vec2 corner = scene_place(scene, (Place){obstacle->origin});
    Piece pieces[MECHANISM_MAX_PIECES];
    int count = obstacle_pose(scene->stage, thing, scene->alpha - 1, pieces);
    for (Piece *piece = pieces; piece < pieces + count; piece++) {
        if ((piece->role == PIECE_RAIL) != rails) continue;
        if (mechanism->sheathed) sheathe(piece, mechanism);
        (piece->round ? paint_round
                      : paint_box)(scene, make, piece,
                                   (Stamp){vec2_add(corner, piece->centre), piece->angle,
                                           .fade = stamp.fade, .ink = make->ink});
    }
}

static void paint_rails(DrawContext *scene, const Thing *thing, Stamp stamp) {
    if (((const Obstacle *)thing->state)->mechanism.on_rail)
        paint_pieces(scene, thing, stamp, true);
}

static void paint_works(DrawContext *scene, const Thing *thing, Stamp stamp) {
    paint_pieces(scene, thing, stamp, false);
}

#define MECHANISM_LOOK {{[PASS_FLOOR] = paint_rails, [PASS_OVERHEAD] = paint_works}, .reach = 10}
const ThingLook OBSTACLE_LOOK = MECHANISM_LOOK;
const ThingLook ROTOR_LOOK = MECHANISM_LOOK;
const ThingLook SLIDER_LOOK = MECHANISM_LOOK;
const ThingLook PENDULUM_LOOK = MECHANISM_LOOK;
const ThingLook DOOR_LOOK = MECHANISM_LOOK;
const ThingLook PISTON_LOOK = MECHANISM_LOOK;
const ThingLook FLAIL_LOOK = MECHANISM_LOOK;

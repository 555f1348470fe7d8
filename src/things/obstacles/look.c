#include "things/obstacles/look.h"

#include "base/trig.h"

// Boxes are modelled this far from middle to edge, in tiles, and then extended. Round pieces are
// modelled with a radius of one tile, and then scaled.
#define BOX_HALF 0.2F

static const ModelShape RAIL[] = {
    {26, FINISH_METAL, .bevel = 4, .fade = 45},
    {20, FINISH_FLAT, INK_BLACK},
    {0},
};
static const ModelShape ROD[] = {{20, FINISH_METAL, .shadow = 90}, {0}};
static const ModelShape LINK[] = {
    {12, FINISH_METAL, .length = 6, .hollow = 7, .bevel = 4, .shadow = 70},
    {4, FINISH_METAL, .x = 22, .length = 10},
    {0},
};
static const ModelShape HOUSING[] = {
    {20, FINISH_MATTE, INK_IRON, .square = 85, .bevel = 8, .shadow = 60},
    {8, FINISH_FLAT, INK_BLACK, .square = 85, .fade = 45},
    {0},
};
static const ModelShape TOOTH[] = {{17, FINISH_FACETS, INK_HARM, SPRITE_BLADE, .length = 11}, {0}};
static const ModelShape BACKPLATE[] = {{10, FINISH_METAL, INK_IRON, .square = 70, .bevel = 6}, {0}};
static const ModelShape MENACE[] = {{85, FINISH_GLOW, INK_HARM, .fade = 55}, {0}};

typedef struct {
    Ink ink;
    const ModelShape *bar, *hub, *weight, *spikes;
} Make;

static const Make AUTOMATED = {
    INK_BRASS,
    (const ModelShape[]){{20, FINISH_FACETS, .square = 75, .bevel = 7, .shadow = 65},
                         {8, FINISH_FLAT, INK_BLACK, .square = 80, .fade = 25},
                         {4, FINISH_FLAT, INK_ACCENT, .square = 80, .hollow = 3, .fade = 15},
                         {0}},
    (const ModelShape[]){{112, FINISH_FACETS, .bevel = 10, .dashes = 10, .shadow = 45, .spin = 15},
                         {88, FINISH_METAL, .bevel = 22},
                         {58, FINISH_FLAT, INK_BLACK},
                         {44, FINISH_ENAMEL, INK_ACCENT},
                         {0}},
    (const ModelShape[]){{100, FINISH_FACETS, .bevel = 20, .shadow = 65},
                         {64, FINISH_FLAT, INK_BLACK, .fade = 25},
                         {54, FINISH_FLAT, INK_ACCENT, .hollow = 14, .dashes = 4, .spin = 15},
                         {0}},
    (const ModelShape[]){{122, FINISH_FACETS, INK_HARM, SPRITE_BURR, .shadow = 60, .spin = 50},
                         {54, FINISH_METAL, .bevel = 24},
                         {24, FINISH_ENAMEL, INK_ACCENT},
                         {0}},
};

static const Make FREE = {
    INK_STEEL,
    (const ModelShape[]){{20, FINISH_METAL, .square = 55, .bevel = 11, .shadow = 65},
                         {6, FINISH_FLAT, INK_BLACK, .square = 70, .hollow = 3, .fade = 55},
                         {0}},
    (const ModelShape[]){{100, FINISH_METAL, INK_IRON, .bevel = 30, .shadow = 45},
                         {56, FINISH_METAL},
                         {8, FINISH_FLAT, INK_BLACK, .length = 42, .fade = 25},
                         {0}},
    (const ModelShape[]){{100, FINISH_METAL, .bevel = 45, .shadow = 65},
                         {48, FINISH_FLAT, INK_BLACK, .hollow = 8, .fade = 55},
                         {0}},
    (const ModelShape[]){
        {122, FINISH_FACETS, INK_HARM, SPRITE_BURR, .shadow = 60}, {62, FINISH_METAL}, {0}},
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

static void paint_room(DrawContext *scene, const Obstacles *obstacles, const Room *room,
                       bool rails) {
    Vec2 corner = scene_place(scene, (Place){room_corner(room->at)});
    for (int i = 0; i < room->obstacle_count; i++) {
        const Mechanism *mechanism = &room->obstacles[i];
        const Piece *sweep = &mechanism->sweep;
        float reach = float_max(sweep->half.x, sweep->half.y) + 1;
        if (rails && !mechanism->on_rail) continue;
        if (!scene_shows(scene, vec2_add(corner, sweep->centre), reach)) continue;

        const Make *make = mechanism->automated ? &AUTOMATED : &FREE;
        Piece pieces[MECHANISM_MAX_PIECES];
        int count = obstacles_pose(obstacles, room, i, scene->alpha - 1, pieces);
        for (Piece *piece = pieces; piece < pieces + count; piece++) {
            if ((piece->role == PIECE_RAIL) != rails) continue;
            if (mechanism->sheathed) sheathe(piece, mechanism);
            Stamp stamp = {vec2_add(corner, piece->centre), piece->angle, .ink = make->ink};
            (piece->round ? paint_round : paint_box)(scene, make, piece, stamp);
        }
    }
}

void obstacle_look_paint(DrawContext *scene, const Obstacles *obstacles, Maze *maze, bool rails) {
    Bounds tiles = scene->tiles;
    RoomAt first = room_of((Tile){tiles.x, tiles.y});
    RoomAt last = room_of((Tile){tiles.x + tiles.width - 1, tiles.y + tiles.height - 1});
    for (int y = first.y; y <= last.y; y++)
        for (int x = first.x; x <= last.x; x++)
            paint_room(scene, obstacles, maze_room(maze, (RoomAt){x, y}), rails);
}

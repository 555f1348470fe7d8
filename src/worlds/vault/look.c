#include "worlds/vault/look.h"
#include "base/trig.h"
#include "view/paint.h"
#include "worlds/vault/vault.h"

#define LINE_HALF_LENGTH 2.0F // Tiles.

// The racing line.
#define HALL_CURVE 3.0F // Tiles from the middle of a bend, at which it begins to turn.
#define TUNNEL_CURVE 1.5F
#define DASH_RATE 1.5F // Dashes that pass a point each second.
enum { AREA_DASHES = 6, SHORT_CUT_DASHES = 10 };

static const Palette *palette(const Stage *stage) {
    (void)stage;
    static const Palette MARBLE = {.material = "marble",
                                   .floor = 0x143B39,
                                   .wall = 0xB4B6B0,
                                   .trim = 0xF5C560,
                                   .accent = 0x62F0B4,
                                   .lamp = 0xFFE0B8,
                                   .deep = 0x020A0A,
                                   .gloom = 0.14F};
    return &MARBLE;
}

// The point `along` tiles from the middle of an area, on a line that comes in by one side and
// curves to leave by another. Gives the way that it is heading there too.
static Vec2 line_point(const Area *area, float along, Vec2 *heading) {
    Vec2 in = side_vector(area->inward);
    Vec2 out = side_vector(area->onward);
    float reach = area->tunnel ? TUNNEL_CURVE : HALL_CURVE;
    *heading = along < 0 ? in : out;
    if (fabsf(along) >= reach) return vec2_scale(*heading, along);
    float share = (along / reach + 1) / 2;
    *heading = vec2_lerp(in, out, share);
    return vec2_move(vec2_scale(in, -reach * (1 - share) * (1 - share)), out,
                     reach * share * share);
}

// Dashes run along the lap, and in gold from hall to hall across a short cut. They keep to plain
// floor, so that none can be taken for a bridge.
static void paint_line(DrawContext *scene, const Area *area, Place middle) {
    static const ModelShape DASH[] = {{.radius = 0.07F, .finish = FINISH_LIGHT, .length = 0.26F},
                                      {0}};
    int dashes = area->short_cut ? SHORT_CUT_DASHES : AREA_DASHES;
    float drift = scene_cycle(scene, DASH_RATE);
    for (int i = 0; i < dashes; i++) {
        Vec2 heading;
        float along = ((float)i + drift - (float)dashes / 2) * AREA_TILES / AREA_DASHES;
        Vec2 point = line_point(area, along, &heading);
        Tile under = {middle.tile.x + (int)floorf(point.x), middle.tile.y + (int)floorf(point.y)};
        bool within_cut = area->short_cut && fabsf(along) < AREA_TILES / 2.0F;
        if (within_cut || map_layers(scene->stage->space.map, under).floor != TILE_FLOOR) continue;
        paint(scene, DASH,
              &(Stamp){vec2_add(scene_place(scene, middle), point),
                       trig_atan2(heading.y, heading.x), .fade = 0.35F,
                       .ink = area->short_cut ? INK_GOLD : INK_ACCENT});
    }
}

// Bars across the track, closer and bolder toward a sharp bend, say where to brake.
static void paint_braking_bars(DrawContext *scene, const Area *area, Place middle) {
    static const ModelShape BAR[] = {
        {.radius = 0.09F, .finish = FINISH_FLAT, .ink = INK_FLAME, .square = 1}, {0}};
    static const float BEFORE[] = {3.3F, 4.1F, 5.3F}; // Tiles from the bend's middle.
    Vec2 in = side_vector(area->inward);
    Vec2 across = vec2(-in.y, in.x);
    for (int i = 0; i < COUNT_OF(BEFORE); i++) {
        Vec2 at = vec2_move(scene_place(scene, middle), in, -BEFORE[i]);
        paint_between(scene, BAR, vec2_sub(at, across), vec2_add(at, across),
                      (Stamp){.fade = 0.2F + 0.2F * (float)i});
    }
}

static void paint_border(DrawContext *scene, int room) {
    static const ModelShape SQUARE[] = {
        {.radius = 0.25F, .finish = FINISH_FLAT, .ink = INK_WHITE, .square = 1, .fade = 0.4F}, {0}};
    static const ModelShape BEAM[] = {
        {.radius = 1.3F, .finish = FINISH_GLOW, .ink = INK_ACCENT, .fade = 0.6F}, {0}};
    Vec2 middle = scene_place(scene, vault_border(room));
    if (!scene_shows(scene, middle, 2 * LINE_HALF_LENGTH)) return;
    Vec2 heading = side_vector(vault_entry_heading(room));
    Vec2 across = vec2(-heading.y, heading.x);
    if (room == (scene->stage->tally.done + 1) % VAULT_ROOMS)
        paint_between(scene, BEAM, vec2_move(middle, across, -1), vec2_move(middle, across, 1),
                      (Stamp){.fade = 0.2F + 0.2F * scene_wave(scene, 5, 0)});

    // A chequered band, twice as deep at the finish.
    int rows = room == 0 ? 4 : 2;
    for (int row = 0; row < rows; row++) {
        for (int column = row % 2; column < 8; column += 2) {
            Vec2 at = vec2_move(middle, across, ((float)column + 0.5F) / 2 - LINE_HALF_LENGTH);
            paint_at(scene, SQUARE, vec2_move(at, heading, ((float)(2 * row + 1 - rows)) / 4), 0);
        }
    }
}

static void paint_floor(DrawContext *scene) {
    const Vault *vault = scene->stage->state;
    for (int i = 0; i < VAULT_AREAS * VAULT_AREAS; i++) {
        Tile at = {i % VAULT_AREAS, i / VAULT_AREAS};
        const Area *area = vault_area(vault, at);
        Place middle = area_middle(at);
        if (!scene_shows(scene, scene_place(scene, middle), AREA_TILES)) continue;
        if (area->on_route || area->short_cut) paint_line(scene, area, middle);
        if (area->sharp) paint_braking_bars(scene, area, middle);
    }
    for (int room = 0; room < VAULT_ROOMS; room++) paint_border(scene, room);
}

// A race needs to see a little more of what is coming.
const Look VAULT_LOOK = {.palette = palette, .span = {16, 16}, .paint_floor = paint_floor};

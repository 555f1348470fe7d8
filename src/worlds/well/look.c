#include "worlds/well/look.h"

#include "base/trig.h"
#include "view/terrain.h"
#include "worlds/well/look_rooms.h"

#define LOOK_BELOW 3.6F     // Tiles from the ball to the middle of the screen, at rest.
#define LEAD_SHARE 0.8F     // Of the camera's usual lead, and only downward.
#define BACKDROP_ASIDE 2.5F // Tiles, from the plumb line.
#define PIP_ORBIT 0.68F     // Tiles.
#define PIP_ARC 2.5F        // Radians, over which the shots that are left are spread.

enum { BACKDROP_ROWS = 7, DARKENING_PER_TILE = 34 };

// clang-format off
static const ModelShape DRIP[] = {{.radius = 0.09F, .finish = FINISH_GLOW, .ink = INK_ACCENT, .fade = 0.2F}, {0}};
static const ModelShape BUBBLE[] = {{.radius = 0.1F, .finish = FINISH_LIGHT, .ink = INK_WHITE, .hollow = 0.02F, .fade = 0.3F}, {0}};
static const ModelShape EMBER[] = {{.radius = 0.1F, .finish = FINISH_GLOW, .ink = INK_FLAME}, {0}};
static const ModelShape FLAKE[] = {{.radius = 0.1F, .finish = FINISH_GLOW, .ink = INK_WHITE}, {0}};

// What stands against the back wall of each zone. It is dim, so that none is taken for a foe.
static const ModelShape WINDOW[] = {
    {.radius = 0.48F, .finish = FINISH_MATTE, .ink = INK_FLOOR, .length = 0.68F, .bevel = 0.12F},
    {.radius = 0.35F, .finish = FINISH_FLAT, .ink = INK_ACCENT, .length = 0.68F, .fade = 0.86F},
    {.radius = 0.35F, .finish = FINISH_GLOW, .ink = INK_ACCENT, .x = -0.16F, .length = 0.52F, .fade = 0.72F},
    {.radius = 0.03F, .finish = FINISH_FLAT, .ink = INK_FLOOR, .length = 1},
    {.radius = 0.03F, .finish = FINISH_FLAT, .ink = INK_FLOOR, .x = -0.48F, .length = 0.33F, .turn = 0.25F},
    {.radius = 0.03F, .finish = FINISH_FLAT, .ink = INK_FLOOR, .x = 0.1F, .length = 0.33F, .turn = 0.25F},
    {.radius = 0.23F, .finish = FINISH_MATTE, .ink = INK_FLOOR, .x = 0.94F, .length = 0.34F, .square = 0.85F, .bevel = 0.07F, .turn = 0.25F},
    {.radius = 0.85F, .finish = FINISH_GLOW, .ink = INK_ACCENT, .length = 0.7F, .fade = 0.84F},
    {0}};
static const ModelShape WATER_WHEEL[] = {
    {.radius = 1.75F, .finish = FINISH_MATTE, .ink = INK_WALL, .hollow = 0.5F, .dashes = 14, .fade = 0.72F, .spin = 0.05F},
    {.radius = 1.3F, .finish = FINISH_MATTE, .ink = INK_TRIM, .hollow = 0.12F, .fade = 0.7F},
    {.radius = 0.06F, .finish = FINISH_MATTE, .ink = INK_TRIM, .length = 1.15F, .fade = 0.7F, .spin = 0.05F},
    {.radius = 0.06F, .finish = FINISH_MATTE, .ink = INK_TRIM, .length = 1.15F, .fade = 0.7F, .turn = 0.25F, .spin = 0.05F},
    {.radius = 0.22F, .ink = INK_FLOOR},
    {0}};
static const ModelShape FIREBOX[] = {
    {.radius = 1, .ink = INK_FLOOR, .bevel = 0.15F, .shadow = 0.15F},
    {.radius = 0.75F, .finish = FINISH_FLAT, .ink = INK_BLACK, .fade = 0.2F},
    {.radius = 0.75F, .finish = FINISH_GLOW, .ink = INK_FLAME, .x = 0.15F, .fade = 0.5F},
    {.radius = 0.07F, .ink = INK_FLOOR, .length = 0.72F},
    {.radius = 0.07F, .ink = INK_FLOOR, .y = -0.38F, .length = 0.62F},
    {.radius = 0.07F, .ink = INK_FLOOR, .y = 0.38F, .length = 0.62F},
    {0}};
static const ModelShape ROSE_OF_ICE[] = {
    {.radius = 1.3F, .finish = FINISH_FACETS, .ink = INK_ACCENT, .sprite = SPRITE_ROSE, .fade = 0.86F},
    {.radius = 1.4F, .finish = FINISH_FLAT, .ink = INK_ACCENT, .hollow = 0.05F, .fade = 0.85F},
    {0}};
// clang-format on

static const ModelShape *const BACKDROPS[ZONE_COUNT] = {WINDOW, WATER_WHEEL, FIREBOX, ROSE_OF_ICE};

static const Palette PALETTES[ZONE_COUNT] = {
    [ZONE_CISTERN] = {.material = "brick",
                      .floor = 0x16303C,
                      .wall = 0x6E97A0,
                      .trim = 0xE0B468,
                      .accent = 0x6FE8FF,
                      .lamp = 0xBFF0FF,
                      .deep = 0x020A10,
                      .gloom = 0.22F,
                      .mote = DRIP,
                      .drift = {0, 2.5F}},
    [ZONE_WEIR] = {.material = "verdigris",
                   .floor = 0x1A2C26,
                   .wall = 0x62A590,
                   .trim = 0xE09A62,
                   .accent = 0xB4EE62,
                   .lamp = 0xE0FFD0,
                   .deep = 0x020C0C,
                   .gloom = 0.24F,
                   .mote = BUBBLE,
                   .drift = {0.1F, -0.7F}},
    [ZONE_BOILER] = {.material = "works",
                     .floor = 0x2C221C,
                     .wall = 0xB07E48,
                     .trim = 0xFFD894,
                     .accent = 0xFFC060,
                     .lamp = 0xFFD090,
                     .deep = 0x0F0604,
                     .gloom = 0.26F,
                     .mote = EMBER,
                     .drift = {0.2F, -1.6F}},
    [ZONE_ICEHOUSE] = {.material = "frost",
                       .floor = 0x1C2244,
                       .wall = 0xB4C4E4,
                       .trim = 0xF4F8FF,
                       .accent = 0x7CE4F0,
                       .lamp = 0xC8D8FF,
                       .deep = 0x050614,
                       .gloom = 0.3F,
                       .mote = FLAKE,
                       .drift = {-0.3F, 0.9F}},
};

static const Palette *palette(const Stage *stage) {
    return &PALETTES[well_zone(stage)];
}

// Well below the ball, until it comes to rest just over the exit or the boss. In a side room, on
// that.
static Vec2 focus(const Stage *stage, Vec2 lead) {
    const Depths *depths = &((const Well *)stage->state)->depths;
    const SideRoom *room = well_room(stage);
    Vec2 ball = well_ball(stage);
    if (room) return vec2_sub(side_room_spot(room, SIDE_ROOM_DEPTH / 2), ball);
    int lowest = int_min(well_lantern(depths->shafts).y, depths->bedrock) - 1;
    return vec2(WELL_WIDTH / 2.0F - ball.x,
                float_min(LOOK_BELOW + LEAD_SHARE * float_max(lead.y, 0), (float)lowest - ball.y));
}

// The rock fades away from the shaft and its rooms.
static void cells(const Stage *stage, Tile first, int count, Cell *row) {
    Depths *depths = &((Well *)stage->state)->depths;
    const Section *section = depths_section(depths, first.y);
    terrain_flat_cells(stage, first, count, row);
    for (Cell *cell = row; cell < row + count; cell++) {
        int outside = int_abs(cell->tile.x - WELL_WIDTH / 2) - WELL_WIDTH / 2;
        for (int i = 0; i < SIDE_ROOMS && section; i++) {
            const SideRoom *room = &section->rooms[i];
            int across = int_abs(cell->tile.x - (int)floorf(side_room_stall(room, 1).x));
            int down = int_abs(cell->tile.y - room->row + SIDE_ROOM_ROWS / 2);
            if (room->kind)
                outside = int_min(outside,
                                  int_max(across - SIDE_ROOM_DEPTH / 2, down - SIDE_ROOM_ROWS / 2));
        }
        cell->light = (uint8_t)int_clamp(255 - (outside - 1) * DARKENING_PER_TILE, 40, 255);
    }
}

// The rock changes with no event as the boss bores through it.
static bool shimmers(const Stage *stage) {
    const Thing *boss = well_boss(stage);
    return boss && boss->phase == BORER_BORING;
}

static Vec2 on_screen(const DrawContext *scene, Vec2 at) {
    return scene_place(scene, (Place){.offset = at});
}

// The back wall: a plumb line that counts off the depth, and here and there a backdrop.
static void paint_floor(DrawContext *scene) {
    static const ModelShape LINE[] = {
        {.radius = 0.01F,
         .finish = FINISH_FLAT,
         .ink = INK_TRIM,
         .length = 0.49F,
         .fade = 0.66F,
         .turn = 0.25F},
        {.radius = 0.01F, .finish = FINISH_FLAT, .ink = INK_TRIM, .length = 0.08F, .fade = 0.66F},
        {0}};
    Depths *depths = &((Well *)scene->stage->state)->depths;
    for (int y = scene->tiles.y; y < scene->tiles.y + scene->tiles.height; y++) {
        Vec2 at = on_screen(scene, vec2(WELL_WIDTH / 2.0F, (float)y));
        paint_at(scene, LINE, at, 0);
        at.x += y / BACKDROP_ROWS & 1 ? BACKDROP_ASIDE : -BACKDROP_ASIDE;
        const Section *section = depths_section(depths, y);
        if (y % BACKDROP_ROWS == 0 && section)
            paint_at(scene, BACKDROPS[section->plan.zone], at, PI / 2);
    }
}

// The shots that are left stand in an arc over the ball, where the eye already is.
static void paint_pips(DrawContext *scene) {
    static const ModelShape PIP[] = {
        {.radius = 0.07F, .finish = FINISH_FLAT, .ink = INK_BLACK, .length = 0.04F, .fade = 0.3F},
        {.radius = 0.05F, .finish = FINISH_FLAT, .length = 0.04F},
        {0}};
    const Tally *tally = &scene->stage->tally;
    for (int i = 0; i < tally->shots_max; i++) {
        float angle = PIP_ARC * ((float)i / (float)(tally->shots_max - 1) - 0.5F) - PI / 2;
        paint(scene, PIP,
              &(Stamp){vec2_move(scene->ball, trig_direction(angle), PIP_ORBIT), angle,
                       .ink = i < tally->shots ? INK_FLAME : INK_IRON});
    }
}

static void paint_movers(DrawContext *scene) {
    static const ModelShape AURA[] = {
        {.radius = 1.3F, .finish = FINISH_GLOW, .fade = 0.45F},
        {.radius = 0.52F, .finish = FINISH_LIGHT, .hollow = 0.06F, .dashes = 3, .spin = 1.43F},
        {0}};
    const Stage *stage = scene->stage;
    const Well *well = stage->state;
    for (int i = 0; i < HELD_SECTIONS * SIDE_ROOMS; i++)
        side_room_paint(scene, &well->depths.sections[i / SIDE_ROOMS].rooms[i % SIDE_ROOMS]);
    if (stage->outcome != OUTCOME_PLAYING) return;
    gun_paint(scene, well->build.gun);
    // A combo that will pay sets the ball alight, and each longer prize turns the flames.
    if (stage->tally.combo >= WELL_PAYING_COMBO) {
        paint(scene, AURA,
              &(Stamp){scene->ball, .grow = 0.08F * scene_wave(scene, 14, 0),
                       .ink = stage->tally.combo >= WELL_HEALING_COMBO   ? INK_JADE
                              : stage->tally.combo >= WELL_WINDING_COMBO ? INK_SKY
                                                                         : INK_FLAME});
    }
    paint_pips(scene);
}

const Look WELL_LOOK = {.palette = palette,
                        .span = {WELL_WIDTH + 0.7F, 16},
                        .focus = focus,
                        .side_on = true,
                        .cells = cells,
                        .shimmers = shimmers,
                        .paint_floor = paint_floor,
                        .paint_movers = paint_movers};

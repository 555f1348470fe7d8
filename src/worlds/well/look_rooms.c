#include "worlds/well/look_rooms.h"

#include "base/trig.h"
#include "view/things.h"

#define DIGIT_WIDTH 0.24F // Tiles, like the next two. A digit is twice as high.
#define DIGIT_PITCH 0.4F
#define TAG_HEIGHT 1.15F // Over its ware.

// Guns point along x, in their own ink.
// clang-format off
static const ModelShape REPEATER[] = {
    {.radius = 0.09F, .ink = INK_STEEL, .x = 0.1F, .length = 0.26F, .square = 0.8F},
    {.radius = 0.17F, .finish = FINISH_ENAMEL, .x = -0.2F},
    {0}};
static const ModelShape BLUNDERBUSS[] = {
    {.radius = 0.32F, .ink = INK_BRASS, .sprite = SPRITE_BLADE, .x = 0.06F, .turn = 0.5F},
    {.radius = 0.33F, .ink = INK_GOLD, .x = 0.36F, .length = -0.27F},
    {.radius = 0.15F, .finish = FINISH_ENAMEL, .x = -0.25F},
    {0}};
static const ModelShape LANCE[] = {
    {.radius = 0.09F, .finish = FINISH_FACETS, .ink = INK_STEEL, .sprite = SPRITE_BLADE, .x = 0.16F, .length = 0.28F},
    {.radius = 0.2F, .ink = INK_BRASS, .x = -0.12F, .length = -0.15F},
    {.radius = 0.13F, .finish = FINISH_ENAMEL, .sprite = SPRITE_CRYSTAL, .x = -0.3F, .length = 0.08F},
    {0}};
static const ModelShape BELLOWS[] = {
    {.radius = 0.06F, .ink = INK_BRASS, .x = 0.26F, .length = 0.16F},
    {.radius = 0.16F, .finish = FINISH_ENAMEL, .x = 0.08F, .length = -0.08F},
    {.radius = 0.24F, .finish = FINISH_ENAMEL, .x = -0.07F, .length = -0.16F},
    {.radius = 0.32F, .finish = FINISH_ENAMEL, .x = -0.22F, .length = -0.24F},
    {0}};
static const ModelShape AUGER[] = {
    {.radius = 0.28F, .finish = FINISH_FACETS, .ink = INK_STEEL, .sprite = SPRITE_BLADE, .x = 0.16F},
    {.radius = 0.2F, .ink = INK_IRON, .x = 0.1F, .length = -0.17F, .turn = 0.05F},
    {.radius = 0.27F, .finish = FINISH_ENAMEL, .x = -0.2F, .length = -0.16F, .square = 0.6F},
    {0}};
static const ModelShape SWIVEL[] = {
    {.radius = 0.3F, .ink = INK_BRASS, .x = -0.1F, .hollow = 0.09F, .dashes = 10},
    {.radius = 0.07F, .ink = INK_STEEL, .x = 0.16F, .length = 0.24F, .square = 0.8F},
    {.radius = 0.16F, .finish = FINISH_ENAMEL, .x = -0.1F},
    {0}};
static const ModelShape MORTAR[] = {
    {.radius = 0.24F, .ink = INK_IRON, .length = 0.1F, .square = 0.3F},
    {.radius = 0.29F, .ink = INK_BRASS, .x = 0.28F, .length = -0.22F, .square = 0.7F},
    {.radius = 0.13F, .finish = FINISH_ENAMEL, .x = -0.1F},
    {0}};

static const ModelShape HEART[] = {{.radius = 0.34F, .finish = FINISH_ENAMEL, .sprite = SPRITE_HEART, .bevel = 0.12F}, {0}};
static const ModelShape CASING[] = {
    {.radius = 0.42F, .ink = INK_GOLD, .sprite = SPRITE_HEART, .bevel = 0.08F},
    {.radius = 0.26F, .finish = FINISH_ENAMEL, .sprite = SPRITE_HEART, .bevel = 0.1F},
    {0}};
static const ModelShape SHIELD[] = {
    {.radius = 0.36F, .finish = FINISH_ENAMEL, .sprite = SPRITE_DOME, .y = -0.02F, .length = 0.02F, .turn = 0.5F},
    {.radius = 0.06F, .ink = INK_STEEL, .y = -0.22F, .length = 0.34F},
    {0}};
static const ModelShape MAINSPRING[] = {{.radius = 0.38F, .sprite = SPRITE_SPIRAL, .spin = 0.1F}, {0}};
static const ModelShape LODESTONE[] = {{.radius = 0.24F, .finish = FINISH_FACETS, .sprite = SPRITE_CRYSTAL, .length = 0.16F, .turn = 0.2F}, {0}};
static const ModelShape DYNAMO[] = {
    {.radius = 0.38F, .ink = INK_STEEL, .hollow = 0.12F, .dashes = 10, .spin = 0.2F},
    {.radius = 0.28F, .finish = FINISH_FLAT, .sprite = SPRITE_SPARKLE},
    {0}};
static const ModelShape HOBNAILS[] = {{.radius = 0.34F, .finish = FINISH_FACETS, .sprite = SPRITE_CHEVRONS}, {0}};
static const ModelShape POWDER[] = {{.radius = 0.36F, .finish = FINISH_ENAMEL, .sprite = SPRITE_FLAME}, {0}};

static const ModelShape MEDALLION[] = {
    {.radius = 0.95F, .finish = FINISH_GLOW, .fade = 0.55F},
    {.radius = 0.02F, .ink = INK_BRASS, .y = -1.5F, .length = 1, .turn = 0.25F},
    {.radius = 0.62F, .ink = INK_BRASS, .bevel = 0.07F, .shadow = 0.5F},
    {.radius = 0.54F, .finish = FINISH_FLAT, .ink = INK_BLACK},
    {0}};
static const ModelShape TAG[] = {
    {.radius = 0.39F, .ink = INK_BRASS, .length = 0.49F, .square = 0.7F, .bevel = 0.04F, .shadow = 0.3F},
    {.radius = 0.35F, .finish = FINISH_FLAT, .ink = INK_BLACK, .length = 0.49F, .square = 0.7F},
    {0}};
static const ModelShape STROKE[] = {{.radius = 0.035F, .finish = FINISH_FLAT}, {0}};
static const ModelShape SIGNBOARD[] = {
    {.radius = 0.52F, .ink = INK_BRASS, .square = 0.6F, .bevel = 0.05F, .shadow = 0.3F},
    {.radius = 0.46F, .finish = FINISH_FLAT, .ink = INK_BLACK, .square = 0.6F},
    {0}};
static const ModelShape POINTER[] = {{.radius = 0.3F, .finish = FINISH_LIGHT, .sprite = SPRITE_CHEVRONS, .turn = -0.25F}, {0}};
static const ModelShape DOORWAY[] = {
    {.radius = 1, .finish = FINISH_GLOW, .y = -0.5F, .length = -0.1F, .fade = 0.35F},
    {.radius = 0.1F, .ink = INK_BRASS, .y = -1.5F, .length = 0.55F, .square = 0.8F},
    {0}};
// clang-format on

static const struct {
    const ModelShape *model;
    Ink ink;
} GEAR_LOOKS[GEAR_COUNT] = {
    [GEAR_REPEATER] = {REPEATER, INK_FLAME},
    [GEAR_BLUNDERBUSS] = {BLUNDERBUSS, INK_GOLD},
    [GEAR_LANCE] = {LANCE, INK_SKY},
    [GEAR_BELLOWS] = {BELLOWS, INK_JADE},
    [GEAR_AUGER] = {AUGER, INK_VIOLET},
    [GEAR_SWIVEL] = {SWIVEL, INK_LEAF},
    [GEAR_MORTAR] = {MORTAR, INK_FLAME},
    [GEAR_HEART] = {HEART, INK_JADE},
    [GEAR_CASING] = {CASING, INK_JADE},
    [GEAR_SHIELD] = {SHIELD, INK_SKY},
    [GEAR_MAINSPRING] = {MAINSPRING, INK_GOLD},
    [GEAR_LODESTONE] = {LODESTONE, INK_VIOLET},
    [GEAR_DYNAMO] = {DYNAMO, INK_GOLD},
    [GEAR_HOBNAILS] = {HOBNAILS, INK_STEEL},
    [GEAR_POWDER] = {POWDER, INK_FLAME},
};

static void paint_ware(DrawContext *scene, Gear ware, Stamp stamp) {
    stamp.ink = GEAR_LOOKS[ware].ink;
    stamp.bright = true;
    paint(scene, GEAR_LOOKS[ware].model, &stamp);
}

void gun_paint(DrawContext *scene, Gear gun) {
    const Stage *stage = scene->stage;
    float angle = PI / 2 - stage->tilt.x * gun_of(&((const Well *)stage->state)->build)->swivel;
    bool grounded = ((const Well *)stage->state)->trigger.coyote_ticks > 0;
    Vec2 at = vec2_move(scene->ball, trig_direction(angle), grounded ? 0.05F : 0.38F);
    paint_ware(scene, gun, (Stamp){at, angle, .grow = -0.15F});
}

// A digit is a line through corners of a grid that is two wide and three high, numbered by rows.
static void paint_digit(DrawContext *scene, int digit, Vec2 at, Ink ink) {
    static const char *const LINES[] = {"01540",  "15",     "013245", "0132354", "02315",
                                        "102354", "104532", "015",    "2015423", "451023"};
    Vec2 last = {0};
    for (const char *corner = LINES[digit]; *corner; corner++) {
        int row = (*corner - '0') / 2;
        Vec2 next =
            vec2_move(at, vec2((float)(*corner % 2) - 0.5F, (float)(row - 1) * 0.9F), DIGIT_WIDTH);
        if (corner > LINES[digit])
            paint_between(scene, STROKE, last, next, (Stamp){.ink = ink, .bright = true});
        last = next;
    }
}

// A coin, and the price in gold if the ball can pay it.
static void paint_price(DrawContext *scene, int price, Vec2 at) {
    Ink ink = price <= scene->stage->tally.gold ? INK_GOLD : INK_STEEL;
    paint(scene, TAG, &(Stamp){at, .bright = true});
    at.x += price < 100 ? 0.5F : 0.6F;
    for (; price > 0; price /= 10) {
        paint_digit(scene, price % 10, at, ink);
        at.x -= DIGIT_PITCH;
    }
    at.x -= 0.08F;
    paint(scene, MODEL_COIN, &(Stamp){at, .grow = -0.25F, .bright = true});
}

static Vec2 on_screen(const DrawContext *scene, Vec2 at) {
    return scene_place(scene, (Place){.offset = at});
}

static void paint_stall(DrawContext *scene, const Stall *stall, Vec2 at) {
    const Build *build = &((const Well *)scene->stage->state)->build;
    bool chosen = stall == well_stall(scene->stage) && well_can_take(scene->stage, stall);
    paint(scene, MEDALLION, &(Stamp){at, .ink = GEAR_LOOKS[stall->ware].ink, .bright = true});
    paint_ware(scene, stall->ware,
               (Stamp){at, gear_is_gun(stall->ware) ? PI / 4 : 0,
                       .grow = chosen ? 0.2F + 0.08F * scene_wave(scene, 8, 0) : 0.1F,
                       .fade = gear_is_of_use(scene->stage, build, stall->ware) ? 0 : 0.7F});
    if (stall->price > 0) paint_price(scene, stall->price, vec2(at.x, at.y - TAG_HEIGHT));
}

// A phone shows little beyond the shaft's wall, so the sign hangs inside it.
static void paint_sign(DrawContext *scene, const SideRoom *room, Ink ink) {
    Vec2 door = on_screen(scene, side_room_spot(room, 1));
    Vec2 board = vec2(door.x - (float)room->way * 1.1F, door.y - 1.9F);
    paint(scene, DOORWAY, &(Stamp){door, .ink = ink, .bright = true});
    paint_glow(scene, door, 3.5F, ink, 0.6F);
    paint(scene, SIGNBOARD, &(Stamp){board, .bright = true});
    if (room->kind == SIDE_ROOM_ARMOURY)
        paint_ware(scene, GEAR_BLUNDERBUSS, (Stamp){board, PI / 4, .grow = -0.15F});
    else if (room->kind == SIDE_ROOM_SHOP)
        paint_ware(scene, GEAR_CASING, (Stamp){board, .grow = -0.15F});
    else
        paint(scene, MODEL_COIN, &(Stamp){board, .grow = 0.3F, .bright = true});
    float drawn = scene_cycle(scene, 1.2F);
    paint(scene, POINTER,
          &(Stamp){vec2(door.x - (float)room->way * (1.7F - drawn), door.y - 0.3F),
                   room->way < 0 ? PI : 0, .fade = fabsf(2 * drawn - 1), .ink = ink,
                   .bright = true});
}

void side_room_paint(DrawContext *scene, const SideRoom *room) {
    if (!room->kind) return;
    Vec2 middle = on_screen(scene, side_room_stall(room, 1));
    if (!scene_shows(scene, middle, SIDE_ROOM_DEPTH)) return;
    Ink ink = room->kind == SIDE_ROOM_ARMOURY ? INK_SKY
              : room->kind == SIDE_ROOM_SHOP  ? INK_JADE
                                              : INK_GOLD;
    paint_sign(scene, room, ink);
    paint_glow(scene, middle, 5, INK_FLAME, 0.45F);
    for (int i = 0; i < SIDE_ROOM_WARES; i++)
        if (room->stalls[i].ware)
            paint_stall(scene, &room->stalls[i], on_screen(scene, side_room_stall(room, i)));
}

#include "worlds/vault/look.h"
#include "base/trig.h"
#include "view/paint.h"
#include "worlds/vault/vault.h"

#define LINE_HALF_LENGTH 2.0F // Tiles.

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

static float side_angle(Side side) {
    return ((float)side - 1) * PI / 2;
}

// A wave of light runs along the chevrons in the direction of the lap.
static void paint_route(DrawContext *scene, const Area *area, Tile at) {
    static const ModelShape CHEVRONS[] = {{.radius = 0.62F,
                                           .finish = FINISH_LIGHT,
                                           .ink = INK_ACCENT,
                                           .sprite = SPRITE_CHEVRONS,
                                           .turn = -0.25F},
                                          {0}};
    Place middle = {{at.x * AREA_TILES + AREA_TILES / 2, at.y * AREA_TILES + AREA_TILES / 2}};
    Vec2 onward = side_vector(area->onward);
    if (!scene_shows(scene, scene_place(scene, middle), AREA_TILES)) return;
    // Halfway to the next area there is another, unless a room's border lies there.
    Tile next = {at.x + side_dx(area->onward), at.y + side_dy(area->onward)};
    bool inside = next.x / VAULT_ROOM_AREAS == at.x / VAULT_ROOM_AREAS &&
                  next.y / VAULT_ROOM_AREAS == at.y / VAULT_ROOM_AREAS;
    for (int i = 0; i < (area->on_route && inside ? 2 : 1); i++) {
        Vec2 place = vec2_move(scene_place(scene, middle), onward, (float)i * AREA_TILES / 2);
        float wave = scene_wave(scene, 6, -0.4F * vec2_dot(vec2_sub(place, scene->ball), onward));
        float fade = area->on_route ? 0.68F - 0.2F * wave : 0.9F;
        paint(scene, CHEVRONS, &(Stamp){place, side_angle(area->onward), .fade = fade});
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
        const Area *area = &vault->plan.areas[at.y][at.x];
        if (area->travel != 0) paint_route(scene, area, at);
    }
    for (int room = 0; room < VAULT_ROOMS; room++) paint_border(scene, room);
}

// A race needs to see a little more of what is coming.
const Look VAULT_LOOK = {.palette = palette, .span = {14, 14}, .paint_floor = paint_floor};

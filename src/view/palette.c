#include "view/palette.h"

#include <string.h>

#define DRESSING_RATE 2.0F // How much faster than the colours a material comes and goes.

static const uint32_t FIXED_INKS[INK_FLOOR] = {
    [INK_BRASS] = 0xD9AE62, [INK_BALL] = 0xFFEBC4,  [INK_GOLD] = 0xFFC23C,  [INK_STEEL] = 0xB4C0CC,
    [INK_IRON] = 0x636A78,  [INK_BLACK] = 0x07090D, [INK_WHITE] = 0xFFF8E8, [INK_HARM] = 0xFF4652,
    [INK_FLAME] = 0xFFB04A, [INK_SKY] = 0x5CC4FF,   [INK_JADE] = 0x4FE6A6,  [INK_VIOLET] = 0xA98AFF,
    [INK_WOOD] = 0xB98A52,  [INK_LEAF] = 0x5E9E48,
};

static void blend(Vec4 *colour, uint32_t goal, float share) {
    for (int i = 0; i < 3; i++)
        colour->v[i] = float_lerp(colour->v[i], ink_channel(goal, i) / 255, share);
}

const Palette *palette_blend(DrawList *list, const Palette *shown, const Palette *palette,
                             float share) {
    Uniforms *uniforms = &list->uniforms;
    blend(&uniforms->floor_colour, palette->floor, share);
    blend(&uniforms->wall_colour, palette->wall, share);
    blend(&uniforms->trim_colour, palette->trim, share);
    blend(&uniforms->accent_colour, palette->accent, share);
    blend(&uniforms->lamp_colour, palette->lamp, share);
    blend(&uniforms->deep_colour, palette->deep, share);
    blend(&uniforms->harm_colour, FIXED_INKS[INK_HARM], 1);
    uniforms->dials = float_lerp(uniforms->dials, palette->dials, share);
    uniforms->rough = float_lerp(uniforms->rough, palette->rough, share);
    uniforms->gloom = float_lerp(uniforms->gloom, palette->gloom, share);

    bool changing =
        share < 1 && uniforms->dressing > 0 && strcmp(shown->material, palette->material) != 0;
    uniforms->dressing =
        float_clamp(uniforms->dressing + (changing ? -share : share) * DRESSING_RATE, 0, 1);
    if (!changing) shown = palette;
    list->material = shown->material;
    return shown;
}

static uint32_t ink_of(Vec4 colour) {
    uint32_t ink = 0;
    for (int i = 0; i < 3; i++) ink = ink << 8 | (uint32_t)(colour.v[i] * 255);
    return ink;
}

void palette_inks(const Uniforms *uniforms, uint32_t inks[INK_COUNT]) {
    memcpy(inks, FIXED_INKS, sizeof FIXED_INKS);
    inks[INK_FLOOR] = ink_of(uniforms->floor_colour);
    inks[INK_WALL] = ink_of(uniforms->wall_colour);
    inks[INK_TRIM] = ink_of(uniforms->trim_colour);
    inks[INK_ACCENT] = ink_of(uniforms->accent_colour);
}

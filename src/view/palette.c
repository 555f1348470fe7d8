#include "view/palette.h"

#include <string.h>

static const uint32_t FIXED_INKS[INK_FLOOR] = {
    [INK_BRASS] = 0xD9AE62, [INK_BALL] = 0xFFD780,  [INK_GOLD] = 0xFFC23C,  [INK_STEEL] = 0xB4C0CC,
    [INK_IRON] = 0x636A78,  [INK_BLACK] = 0x07090D, [INK_WHITE] = 0xFFF8E8, [INK_HARM] = 0xFF4652,
    [INK_FLAME] = 0xFFB04A, [INK_SKY] = 0x5CC4FF,   [INK_JADE] = 0x4FE6A6,  [INK_VIOLET] = 0xA98AFF,
};

void palette_blend(Tint tints[TINT_COUNT], const Palette *palette, float share) {
    const uint32_t colours[TINT_COUNT] = {palette->floor,       palette->wall, palette->trim,
                                          FIXED_INKS[INK_HARM], palette->lamp, palette->deep,
                                          palette->accent};
    const float extras[TINT_COUNT] = {palette->dials, palette->rough, palette->courses, 0,
                                      palette->gloom, palette->gilt};
    for (int i = 0; i < TINT_COUNT; i++) {
        for (int j = 0; j < 3; j++) {
            float channel = (float)(uint8_t)(colours[i] >> (16 - 8 * j)) / 255;
            tints[i].colour[j] = float_lerp(tints[i].colour[j], channel, share);
        }
        tints[i].extra = float_lerp(tints[i].extra, extras[i], share);
    }
}

void palette_inks(const Tint tints[TINT_COUNT], uint32_t inks[INK_COUNT]) {
    static const uint8_t SOURCES[] = {TINT_FLOOR, TINT_WALL, TINT_TRIM, TINT_ACCENT};
    memcpy(inks, FIXED_INKS, sizeof FIXED_INKS);
    for (int i = 0; i < COUNT_OF(SOURCES); i++) {
        uint32_t ink = 0;
        for (int j = 0; j < 3; j++) ink = ink << 8 | (uint32_t)(tints[SOURCES[i]].colour[j] * 255);
        inks[INK_FLOOR + i] = ink;
    }
}

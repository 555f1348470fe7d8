#include "view/grain.h"

#include "base/memory.h"
#include "base/random.h"

enum { WIDEST_FEATURE = 64 }; // Texels.

#define ROUGHNESS 0.56F // How much of its height a feature keeps when its width is halved.
#define LAYERS 9.0F     // Of slate, from the lowest point to the highest.

static int texel(int x, int y) {
    return (y & (GRAIN_SIZE - 1)) * GRAIN_SIZE + (x & (GRAIN_SIZE - 1));
}

// Diamond-square, wrapping round: each pass fills the middles of squares, then of their sides.
static void raise_heights(float *heights, Random *random) {
    float amplitude = 0.5F;
    for (int step = WIDEST_FEATURE; step > 0; step /= 2) {
        for (int pass = 1; pass >= 0; pass--) {
            for (int y = pass * step; y < GRAIN_SIZE; y += step << pass) {
                int across = pass * step;
                for (int x = pass || !(y & step) ? step : 0; x < GRAIN_SIZE; x += 2 * step) {
                    float around = heights[texel(x + step, y + across)] +
                                   heights[texel(x - step, y - across)] +
                                   heights[texel(x - across, y + step)] +
                                   heights[texel(x + across, y - step)];
                    heights[texel(x, y)] = around / 4 + random_float(random, -amplitude, amplitude);
                }
            }
        }
        amplitude *= ROUGHNESS;
    }
}

// A slope worn into flat layers with short steps between them.
static float cleave(float height) {
    float layer = floorf(height * LAYERS);
    return layer + float_min((height * LAYERS - layer) * 3, 1);
}

static uint8_t to_byte(float signed_unit) {
    return (uint8_t)float_clamp(128 + signed_unit * 127, 0, 255);
}

Grain *grain_create(void) {
    float *heights = memory_take((size_t)GRAIN_SIZE * GRAIN_SIZE, sizeof(float));
    Grain *grain = memory_take((size_t)GRAIN_SIZE * GRAIN_SIZE, sizeof(Grain));
    Random random = {5};
    raise_heights(heights, &random);
    for (int y = 0; y < GRAIN_SIZE; y++) {
        for (int x = 0; x < GRAIN_SIZE; x++) {
            float height = heights[texel(x, y)];
            float fall = cleave(heights[texel(x + 1, y + 1)] / 2) - cleave(height / 2);
            float band = (float)(x + y * 2) * (2.0F / GRAIN_SIZE) + height * 1.1F;
            float vein = fabsf(band - floorf(band) - 0.5F);
            grain[texel(x, y)] = (Grain){to_byte(height * 1.3F), to_byte(fall * 0.8F),
                                         (uint8_t)random_next(&random), (uint8_t)(vein * 510)};
        }
    }
    free(heights);
    return grain;
}

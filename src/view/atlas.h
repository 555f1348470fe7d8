// The sprites of assets/atlas.png: a square distance field for each, one after another.
#pragma once

#include <stdint.h>

typedef struct {
    uint8_t *texels; // The caller frees them.
    int size;        // Along each side of a cell.
    int count;
} Atlas;

Atlas atlas_decode(void);

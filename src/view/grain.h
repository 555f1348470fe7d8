// The texture of stone, made at start-up because noise does not compress. It tiles both ways.
#pragma once

#include <stdint.h>

enum { GRAIN_SIZE = 256 };

// Each is 128 on average.
typedef struct {
    uint8_t cloud;
    uint8_t relief; // The steps of cleft slate, lit from the top left.
    uint8_t speckle;
    uint8_t vein; // A slope from 0 to 255 and back, whose contours are the veins of marble.
} Grain;

// GRAIN_SIZE rows of GRAIN_SIZE. The caller frees it.
Grain *grain_create(void);

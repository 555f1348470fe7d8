// The Well's four zones, and the terrain that each is dug from.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// web/ names them.
typedef enum { ZONE_CISTERN, ZONE_WEIR, ZONE_BOILER, ZONE_ICEHOUSE, ZONE_COUNT } Zone;

enum { PLATFORM_ROWS = 4, PLATFORM_WIDTH = 7 };

// A platform, or its mirror image. Bit 0 of a row is at the wall, if it hangs on one.
typedef struct {
    uint8_t rows[PLATFORM_ROWS];
    bool on_wall;
} Platform;

typedef struct {
    const Platform *list;
    int count;
} Platforms;

typedef struct {
    int edition; // That brought it.
    Platforms stone, blocks;
    int blocks_percent; // Of its platforms.
    bool wet;           // Streams cross it.
    bool icy;           // Its stone is slippery, and its blocks give way under the ball.
} ZoneRow;

extern const ZoneRow ZONES[ZONE_COUNT];

// The zone that many shafts below the first. An edition goes round those that it has.
Zone zone_at(int edition, int shafts);

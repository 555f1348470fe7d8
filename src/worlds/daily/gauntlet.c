#include "worlds/daily/gauntlet.h"

#include <stdio.h>

#include "base/random.h"
#include "level/level.h"
#include "map/tile_kinds.h"

enum { RINGS = 4, CHOICES = 4, SPAN = 9, LANDING_ROWS = 5 };

// In the marks of a level. The ball comes in from below. These are edition 2's walls: another
// stretch needs another edition.
// clang-format off
static const char STRETCHES[RINGS][CHOICES][SPAN][SPAN + 1] = {
    {
        // A slalom.
        {".........",
         "OOOOOO...",
         ".........",
         ".........",
         "...OOOOOO",
         ".........",
         ".........",
         "OOOOOO...",
         "........."},
        // A bridge with two bends.
        {"XXXXXX..X",
         "XXXXXX..X",
         "XXXXXX..X",
         "X.......X",
         "X.......X",
         "X..XXXXXX",
         "X..XXXXXX",
         "X..XXXXXX",
         "X..XXXXXX"},
        // A plank, or the long way round.
        {"XX.XX....",
         "XX.XX....",
         "XX.XX##..",
         "XX.X.....",
         "XX.X.....",
         "XX.X..###",
         "XX.X.....",
         "XX.X.....",
         "XX.XXXX.."},
        // A field of spikes.
        {"^^^^...^^",
         ".........",
         ".........",
         "^...^^^^^",
         ".........",
         ".........",
         "^^^^^...^",
         ".........",
         "...^^^..."},
    },
    {
        // Two streams that run toward a drop.
        {"X.......X",
         "X6666666X",
         "X6666666X",
         "XXXX...XX",
         "X.......X",
         "X4444444X",
         "X4444444X",
         "XX...XXXX",
         "X.......X"},
        // A leap, with a slow way round.
        {".........",
         ".........",
         "XXXXXXX::",
         "XXXXXXX::",
         ".MMMMM.::",
         ".......::",
         ".......::",
         ".........",
         "........."},
        // A hillside above a drop.
        {"XXXX....X",
         "XeeeeeeXX",
         "XeeeeeeXX",
         "XeeeeXXXX",
         "XeeeeXXXX",
         "X......XX",
         "XXXwwwwwX",
         "XXXXwwwwX",
         "XXXXwwwwX"},
        // Sand, and a firm path between holes.
        {"::::O..O:",
         ":::::..::",
         "::O....O:",
         "::.....::",
         ":O..O::::",
         "::..:::::",
         ":O....O::",
         "::.....::",
         "::::O..O:"},
    },
    {
        // Belts that cross.
        {"XXX...XXX",
         "XrrrrrrrX",
         "XrrrrrrrX",
         "XXXXX...X",
         "XlllllllX",
         "XlllllllX",
         "X...XXXXX",
         "XrrrrrrrX",
         "XXX...XXX"},
        // A boost toward a row of holes.
        {".........",
         "..OOOOOOO",
         ".........",
         ".........",
         ".........",
         ".........",
         "####...##",
         "####AAA##",
         "####...##"},
        // A belt that runs the wrong way, and a narrow one that helps.
        {"XbbbXXXtX",
         "XbbbXXXtX",
         "XbbbXXXtX",
         "XbbbXXXtX",
         "X...XXXtX",
         "XbbbXXXtX",
         "XbbbXXXtX",
         "XbbbXXXtX",
         "XbbbXXXtX"},
        // Belts that feed spikes.
        {"^^...^^^^",
         ".........",
         "^lllllll.",
         "^lllllll.",
         "^^^^^...^",
         ".........",
         ".rrrrrrr^",
         ".rrrrrrr^",
         "^^...^^^^"},
    },
    {
        // A rink with holes.
        {"~~~~~~~~~",
         "~O~~~O~~O",
         "~~~~~~~~~",
         "~~~~~~~~~",
         "O~~O~~~O~",
         "~~~~~~~~~",
         "~~~~~~~~~",
         "~O~~~O~~O",
         "~~~~~~~~~"},
        // A bridge that falls behind the ball.
        {"XxxxXXXXX",
         "XxxxXXXXX",
         "XxxxxxxxX",
         "XxxxxxxxX",
         "XXXXXxxxX",
         "XXXXXxxxX",
         "XXxxxxxxX",
         "XXxxxxxxX",
         "XXxxxXXXX"},
        // A bend on ice.
        {"XXXXX~~~X",
         "XXXXX~~~X",
         "XXXXX~~~X",
         "X~~~~~~~#",
         "#~~~~~~~#",
         "#~~~~~~~X",
         "X~~~XXXXX",
         "X~~~XXXXX",
         "X~~~XXXXX"},
        // Ice floes, joined by cracked floor.
        {"XXxxXXXXX",
         "X~~~~XXXX",
         "X~~~~XXXX",
         "X~~~~xxXX",
         "XXXXXxxXX",
         "XXXX~~~~X",
         "XXxx~~~~X",
         "XXxx~~~~X",
         "XXxxXXXXX"},
    },
};
// clang-format on

// Each row has its walls, its quotes and a comma.
static_assert(32 + (2 + RINGS * SPAN + (RINGS + 1) * LANDING_ROWS) * (SPAN + 5) <= GAUNTLET_SIZE);

static const char WALL[] = "#########";
static const char CLEAR[] = ".........";

static char mirror_mark(char mark) {
    TileLayers layers;
    if (!layers_marked(mark, &layers) || !side_dx(layers.direction)) return mark;
    layers.direction = side_opposite(layers.direction);
    return layers_mark(layers);
}

// With a wall at each end, and a comma after it.
static char *put_row(char *at, const char *row, bool mirrored) {
    *at++ = '"';
    *at++ = '#';
    for (int x = 0; x < SPAN; x++) *at++ = mirrored ? mirror_mark(row[SPAN - 1 - x]) : row[x];
    *at++ = '#';
    *at++ = '"';
    *at++ = ',';
    return at;
}

// Level ground on both sides of a `middle` row.
static char *put_landing(char *at, const char *middle) {
    const char *rows[LANDING_ROWS] = {CLEAR, CLEAR, middle, CLEAR, CLEAR};
    for (int y = 0; y < LANDING_ROWS; y++) at = put_row(at, rows[y], false);
    return at;
}

Bytes gauntlet_write(char json[GAUNTLET_SIZE], uint64_t seed) {
    Random random = random_stream(seed, 0, 0, "gauntlet");
    char *at = json + snprintf(json, GAUNTLET_SIZE, "{\"ring\":%d,\"rows\":[",
                               random_between(&random, 1, RINGS));
    at = put_landing(put_row(at, WALL, false), "....E....");
    for (int ring = RINGS - 1; ring >= 0; ring--) {
        auto stretch = STRETCHES[ring][random_below(&random, CHOICES)];
        bool mirrored = random_percent(&random, 50);
        for (int y = 0; y < SPAN; y++) at = put_row(at, stretch[y], mirrored);
        // A checkpoint stands in a doorway, so that none can miss it.
        at = put_landing(at, ring > 0 ? "####F####" : "....S....");
    }
    at = put_row(at, WALL, false);
    at[-1] = ']';
    *at++ = '}';
    return (Bytes){(const uint8_t *)json, (size_t)(at - json)};
}

#include "worlds/well/gen/zones.h"

#include "base/numbers.h"

// Short ledges, and heaps of blocks.
static const Platform LEDGES[] = {
    {{0x03}},
    {{0x07}},
    {{0x07, 0x02}},
    {{0x0F}},
    {{0x03, 0x01}, true},
    {{0x07}, true},
    {{0x0F}, true},
    {{0x07, 0x01}, true},
    {{0x07, 0x03, 0x01}, true},
    {{0x0F, 0x03}, true},
};
static const Platform HEAPS[] = {
    {{0x03}},       {{0x07}}, {{0x03, 0x03}}, {{0x02, 0x07}}, {{0x0F}}, {{0x03, 0x07}, true},
    {{0x1F}, true},
};

// Great steps from the walls, and islands, with open water between.
static const Platform STEPS[] = {
    {{0x1F, 0x0F, 0x03}, true},
    {{0x0F, 0x07, 0x03, 0x01}, true},
    {{0x03, 0x0F, 0x07}, true},
    {{0x07, 0x07, 0x02}},
    {{0x1F, 0x0E}},
};

// Thin gantries, and seams of coal that are quicker to shoot through than to go round.
static const Platform GANTRIES[] = {{{0x1F}, true}, {{0x07}, true}, {{0x0F}, true}, {{0x07}}};
static const Platform SEAMS[] = {
    {{0x7F, 0x3F}, true}, {{0x3F, 0x7F}, true}, {{0x1F, 0x1F}}, {{0x7F}, true}, {{0x0E, 0x1F}}};

// Pillars that part the shaft into lanes, and sheets of thin ice.
static const Platform PILLARS[] = {
    {{0x01, 0x01, 0x01, 0x01}},       {{0x07, 0x02, 0x02, 0x02}}, {{0x03, 0x03, 0x01}},
    {{0x07, 0x01, 0x01, 0x01}, true}, {{0x0F, 0x01}, true},
};
static const Platform SHEETS[] = {{{0x1F}}, {{0x3F}, true}, {{0x0F}, true}, {{0x07}}};

#define ALL(list) {list, COUNT_OF(list)}

const ZoneRow ZONES[ZONE_COUNT] = {
    [ZONE_CISTERN] = {1, ALL(LEDGES), ALL(HEAPS), .blocks_percent = 34},
    [ZONE_WEIR] = {2, ALL(STEPS), ALL(HEAPS), .blocks_percent = 25, .wet = true},
    [ZONE_BOILER] = {2, ALL(GANTRIES), ALL(SEAMS), .blocks_percent = 45},
    [ZONE_ICEHOUSE] = {2, ALL(PILLARS), ALL(SHEETS), .blocks_percent = 40, .icy = true},
};

Zone zone_at(int edition, int shafts) {
    int count = 1;
    while (count < ZONE_COUNT && ZONES[count].edition <= edition) count++;
    return (Zone)(shafts % count);
}

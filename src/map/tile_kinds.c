#include "map/tile_kinds.h"

#include <string.h>

#define BLINK_SHARE 0.625F // Of its period, for which a blinking floor is there.

const TileRow TILE_KINDS[TILE_KIND_COUNT] = {
    [TILE_FLOOR] = {"floor", "."},
    [TILE_WALL] = {"wall", "#", .collider = COLLIDER_SOLID},
    [TILE_BLOCK] = {"block", "%", .collider = COLLIDER_SOLID},
    [TILE_VOID] = {"void", " ", .collider = COLLIDER_SOLID},

    [TILE_SPIKE] = {"spike", "^", .item = true, .collider = COLLIDER_POST, .harms = true},
    [TILE_BUMPER] = {"bumper", "o", .item = true, .collider = COLLIDER_POST, .kicks = true},
    [TILE_GOLD] = {"gold", "$", .item = true},
    [TILE_LANTERN] = {"lantern", "L", .item = true},
    [TILE_LANTERN_LIT] = {"lit lantern", "L", .item = true, .derived = true},
    [TILE_GATE_WELL] = {"well gate", "W", .item = true, .gate = true, .cost = 30},
    [TILE_GATE_VAULT] = {"vault gate", "V", .item = true, .gate = true, .cost = 30},
    [TILE_GATE_CAVERN] = {"cavern gate", "C", .item = true, .gate = true, .cost = 30},
    [TILE_LAIR] = {"lair", "!", 2, .item = true, .derived = true, .gate = true, .cost = 30},
    [TILE_LAST_WELL] = {"last well", "W", 2, .item = true, .derived = true, .gate = true,
                        .cost = 30},
    [TILE_TRIAL] = {"trial", "T", 2, .item = true, .derived = true, .gate = true, .cost = 30},
    [TILE_GATE_CLEARED] = {"cleared gate", "G", .item = true},
    [TILE_KEY] = {"key", "K", .item = true},
    [TILE_EXIT] = {"exit", "E", .item = true},
    [TILE_START] = {"start", "S", 2, .item = true},
    [TILE_CHEST] = {"chest", "B", 2, .item = true},
    [TILE_CHECKPOINT] = {"checkpoint", "F", 2, .item = true},
    [TILE_CHECKPOINT_LIT] = {"lit checkpoint", "F", 2, .item = true, .derived = true},

    [TILE_HOLE] = {"hole", "O", 2, .surface.gap = GAP_HOLE, .cost = 400},
    [TILE_PIT] = {"pit", "X", 2, .surface.gap = GAP_PIT, .cost = 600},
    [TILE_BEND] = {"bend", "c", 2, .collider = COLLIDER_CORNER, .bulge = -1},
    [TILE_ROUND] = {"round", "@", 2, .collider = COLLIDER_CORNER, .bulge = 1, .cost = 900},
    [TILE_DIAGONAL] = {"diagonal", "/", 2, .collider = COLLIDER_CORNER, .cost = 20},

    [TILE_CURRENT] = {"current", "8624", 2, .surface = {.drag = 2.2F, .slip = 0.6F, .flow = 7},
                      .cost = 3},
    [TILE_SAND] = {"sand", ":", 2, .surface.drag = 6.5F, .cost = 14},
    [TILE_SLOPE] = {"slope", "nesw", 2, .surface.push = 15, .cost = 3},
    [TILE_BOWL] = {"bowl", "_", 2, .surface.sag = 22, .cost = 3},
    [TILE_DOME] = {"dome", "*", 2, .surface.sag = -22, .cost = 5},
    [TILE_RAMP] = {"ramp", "M)U(", 2, .surface = {.push = -6, .launch = 0.42F}},

    [TILE_BELT] = {"belt", "trbl", 2, .surface = {.drag = 4.5F, .flow = 4.5F}, .cost = 4},
    [TILE_BOOST] = {"boost", "A>v<", 2, .surface.push = 130},
    [TILE_FILLED] = {"filled pit", "=", 2, .derived = true},

    [TILE_ICE] = {"ice", "~", 2, .surface.slip = 0.9F, .cost = 2},
    [TILE_CRAZED] = {"crazed ice", "~", 2, .derived = true, .surface.slip = 0.3F, .ticks = 240,
                     .then = TILE_ICE, .cost = 2},
    [TILE_CRACKED] = {"cracked", "x", 2, .trodden = TILE_CRUMBLING, .cost = 4},
    [TILE_CRUMBLING] = {"crumbling", "x", 2, .derived = true, .ticks = 40, .then = TILE_FALLEN},
    [TILE_FALLEN] = {"fallen", "X", 2, .derived = true, .surface.gap = GAP_PIT, .ticks = 180,
                     .then = TILE_CRACKED, .cost = 40},

    [TILE_DARK] = {"dark", "?", 2},
    [TILE_BLINKING] = {"blinking", "1357", 2, .surface.blink_ticks = 192, .cost = 6},
};

bool tile_is_directed(TileKind kind) {
    return TILE_KINDS[kind].marks[1] != '\0';
}

char layers_mark(TileLayers layers) {
    TileKind top = layers_top(layers);
    return TILE_KINDS[top].marks[tile_is_directed(top) ? layers.direction : 0];
}

bool layers_marked(char mark, TileLayers *layers) {
    for (TileKind kind = 0; kind < TILE_KIND_COUNT && mark; kind++) {
        const TileRow *row = &TILE_KINDS[kind];
        const char *found = strchr(row->marks, mark);
        if (!found || row->derived) continue;
        *layers = layers_of(kind);
        layers->direction = (uint8_t)(found - row->marks);
        return true;
    }
    return false;
}

TileKind tile_named(const char *name) {
    TileKind kind = 0;
    while (kind < TILE_KIND_COUNT &&
           (TILE_KINDS[kind].derived || strcmp(TILE_KINDS[kind].name, name) != 0))
        kind++;
    return kind;
}

float tile_presence(TileLayers layers, uint32_t tick) {
    uint32_t period = (uint32_t)TILE_KINDS[layers.floor].surface.blink_ticks;
    if (period == 0) return 1;
    uint32_t delay = period * layers.direction / SIDE_COUNT;
    float gone = (float)((tick + period - delay) % period) / (float)period - BLINK_SHARE;
    return gone < 0 ? -gone / BLINK_SHARE : -gone / (1 - BLINK_SHARE);
}

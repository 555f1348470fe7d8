#include "worlds/well/depths.h"

Section *depths_section(Depths *depths, int row) {
    Section *section = &depths->sections[int_max(row, 0) / WELL_PITCH % HELD_SECTIONS];
    return row >= 0 && section->plan.index == row / WELL_PITCH ? section : NULL;
}

SideRoom *depths_room(Depths *depths, Tile tile) {
    Section *section = depths_section(depths, tile.y);
    for (int i = 0; i < SIDE_ROOMS && section; i++)
        if (side_room_cell(&section->rooms[i], tile)) return &section->rooms[i];
    return NULL;
}

// NULL in the rock.
static TileLayers *cell_at(Depths *depths, Tile tile) {
    if (tile.x < 0 || tile.x >= WELL_WIDTH) {
        SideRoom *room = depths_room(depths, tile);
        return room ? side_room_cell(room, tile) : NULL;
    }
    Section *section = depths_section(depths, tile.y);
    return section ? &section->grid.cells[tile.y % WELL_PITCH * WELL_WIDTH + tile.x] : NULL;
}

TileLayers depths_dug(Depths *depths, Tile tile) {
    const TileLayers *cell = cell_at(depths, tile);
    return cell ? *cell : layers_of(TILE_WALL);
}

static TileLayers layers_at(TileMap *map, Tile tile) {
    Depths *depths = (Depths *)map;
    return tile.y < depths->bedrock ? depths_dug(depths, tile) : layers_of(TILE_WALL);
}

static void set_at(TileMap *map, Tile tile, TileLayers layers) {
    TileLayers *cell = cell_at((Depths *)map, tile);
    if (cell) *cell = layers;
}

static void dig(const Depths *depths, Section *section, int index) {
    ShaftPlan plan = depths->first;
    plan.index = index;
    plan.level += index;
    plan.lair = depths->boss && index == depths->shafts - 1;
    // The exit's landing belongs to the shaft above it.
    plan.zone = depths->boss && index >= depths->shafts - 1
                    ? ZONE_ICEHOUSE
                    : zone_at(plan.edition, (int)plan.zone + int_min(index, depths->shafts - 1));
    *section = (Section){plan, section->grid};

    bool last = index == depths->shafts;
    well_dig_landing(&section->grid, last ? TILE_EXIT : index > 0 ? TILE_LANTERN : TILE_FLOOR);
    if (last) return;
    well_dig_shaft(&section->grid, &plan);
    side_rooms_add(section->rooms, &section->grid, &plan);
    section->spawn_count = well_populate(section->spawns, &section->grid, section->rooms, &plan);
}

void depths_follow(Depths *depths, int row) {
    int middle = row / WELL_PITCH;
    for (int index = int_max(middle - 1, 0); index <= int_min(middle + 1, depths->shafts);
         index++) {
        Section *section = &depths->sections[index % HELD_SECTIONS];
        if (section->plan.index < index) dig(depths, section, index);
    }
}

void depths_init(Depths *depths, const ShaftPlan *first, int shafts, bool boss) {
    *depths = (Depths){{layers_at, .set = set_at},
                       *first,
                       shafts,
                       boss,
                       boss ? (shafts - 1) * WELL_PITCH + well_stand_row(0) : NO_BEDROCK};
    for (int i = 0; i < HELD_SECTIONS; i++) {
        grid_init(&depths->sections[i].grid, WELL_WIDTH, WELL_GRID_ROWS, TILE_WALL);
        depths->sections[i].plan.index = -1;
    }
    depths_follow(depths, 0);
}

void depths_free(Depths *depths) {
    for (int i = 0; i < HELD_SECTIONS; i++) grid_free(&depths->sections[i].grid);
}

#include "worlds/labyrinth/gen/contents.h"

#include "worlds/labyrinth/gen/orientation.h"

static Tile lay_tile(const Room *room, Tile tile) {
    return room_tile(room->at, orient_cell(room_cell_of(tile), room->orientation));
}

static Place lay_place(const Room *room, Place place) {
    const Vec2 middle = vec2(ROOM_TILES / 2.0F, ROOM_TILES / 2.0F);
    Vec2 from_middle = vec2_sub(place_between((Place){0}, place), middle);
    Vec2 at = vec2_add(middle, orient_vector(from_middle, room->orientation));
    RoomCell cell = room_cell((int)at.x, (int)at.y);
    return (Place){room_tile(room->at, cell), vec2_sub(at, vec2(cell.x, cell.y))};
}

bool contents_step_fills(const Template *template, const RouteStep *step) {
    return step->kind == STEP_HAUL && template->tiles[step->to.y][step->to.x].floor == TILE_PIT;
}

bool contents_thing(const Room *room, int index, ThingDef *def) {
    const Template *template = room->template;
    *def = template->things[index];
    for (int i = 0; room->solved && i < template->route.count; i++) {
        const RouteStep *step = &template->route.steps[i];
        if (step->kind != STEP_HAUL || def->kind->loose.radius == 0 ||
            !tile_equal(step->from, template->things[index].at.tile))
            continue;
        if (contents_step_fills(template, step)) return false;
        def->at = place_centre(step->to);
    }
    def->at = lay_place(room, def->at);
    def->span = orient_vector(def->span, room->orientation);
    def->facing = orient_side(def->facing, room->orientation);
    def->mirrored ^= room->orientation >= ORIENTATION_MIRRORED;
    return true;
}

bool contents_pits_are_filled(const Room *room) {
    const Route *route = &room->template->route;
    for (const RouteStep *step = route->steps; step < route->steps + route->count; step++) {
        RoomCell pit = orient_cell(room_cell_of(step->to), room->orientation);
        if (contents_step_fills(room->template, step) &&
            room->tiles[pit.y][pit.x].floor == TILE_PIT)
            return false;
    }
    return true;
}

void contents_route(const Room *room, Route *route) {
    *route = room->template->route;
    for (RouteStep *step = route->steps; step < route->steps + route->count; step++) {
        step->from = lay_tile(room, step->from);
        step->to = lay_tile(room, step->to);
        step->tilt = orient_vector(step->tilt, room->orientation);
    }
}

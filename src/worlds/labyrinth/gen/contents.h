// The things and the route of a room's template, as they stand in the maze: turned with the room,
// and, in a puzzle that is solved, where its route leaves them.
#pragma once

#include "worlds/labyrinth/gen/template.h"

// False if that one of the template's things is no longer in the room. Its signal is the
// template's own number.
bool contents_thing(const Room *room, int index, ThingDef *def);

void contents_route(const Room *room, Route *route);

// Whether every pit that its route fills has been filled.
bool contents_pits_are_filled(const Room *room);

// Whether a step of the template's route drops something into a pit.
bool contents_step_fills(const Template *template, const RouteStep *step);

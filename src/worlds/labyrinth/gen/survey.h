// Works out what a template's layout implies: its doors, whether the ball can cross it, and places
// for whatever the file leaves unsaid.
#pragma once

#include "worlds/labyrinth/gen/template.h"

// Along each side, the floor of a door. A jamb on either hand may hold anything but a wall. In a
// template that is drawn in `rows`, only the middle two tiles need be floor.
enum { DOOR_FIRST = 4, DOOR_LAST = 7 };

const char *side_name(Side side);

// The tile `along` a side, counting rightward or downward, and `depth` tiles in from it.
RoomCell side_cell(Side side, int along, int depth);

// The middle of a door, just inside the room. It is always plain floor.
Place doorway(RoomAt room, Side side);

// Whether a ball that is set down there is safe, and stays.
bool survey_is_firm(TileLayers layers);

// For each tile, the steps that the ball needs to get there, or -1 if it cannot.
typedef int16_t RoomSteps[ROOM_TILES][ROOM_TILES];

// Counts from the first of `doors`, side by side over open tiles. The ball fits wherever that
// leads, with a tenth of a tile to spare on each hand, because a post keeps within its own tile.
void survey_steps(const RoomTiles tiles, int doors, RoomSteps steps);

// The same for a room as it is laid, through its portals too. A tile where a thing stands has -1.
void survey_room(const Room *room, RoomSteps steps);

// Completes a template whose file has been read, or says why it must be refused.
bool survey_template(Template *template, Error *error);

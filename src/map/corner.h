// The shapes of round and diagonal corners, shared by the physics and the picture.
//
// A corner's direction says where its wall is: north for the tile's north-east corner, east for its
// south-east, and so on. Its face joins the two corners next to that one. The face of a bend is an
// arc about the opposite corner, and the face of a round is an arc about the wall's own.
#pragma once

#include "map/place.h"

enum { CORNER_MAX_POINTS = 9 };

// Writes the face from the tile's top-left corner, with the wall on its right. Returns how many.
int corner_face(TileLayers corner, Vec2 points[CORNER_MAX_POINTS]);

// Whether a point of the tile lies in a corner's wall. False for any other floor.
bool corner_covers(TileLayers layers, Vec2 offset);

// The direction that suits a corner at `tile`: toward two walls that meet there. SIDE_COUNT if
// there are no such two.
Side corner_direction(TileMap *map, Tile tile);

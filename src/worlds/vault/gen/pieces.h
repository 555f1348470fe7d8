// The pieces of which a Vault's track is laid. Each is drawn for one area, in the marks of a level,
// as the lap enters it from below; a bend leaves to the right.
//
// A space leaves the tile as it was cut. A wall in the middle of an edge means that the piece
// needs that side closed. Where it does not, the lane to that side must stay passable.
#pragma once

#include "worlds/vault/gen/tiles.h"

typedef enum { PIECE_STRAIGHT, PIECE_BEND, PIECE_TUNNEL, PIECE_SHORT_CUT } PieceShape;

typedef struct {
    uint8_t shape; // A PieceShape.
    uint8_t ring;  // The one whose part of the kit it needs.
    bool risky;    // It can cost a penalty.
    bool fast;     // It sends the ball on faster than it came.
    char rows[AREA_TILES][AREA_TILES + 1];
} Piece;

extern const Piece PIECES[];
extern const int PIECE_COUNT;

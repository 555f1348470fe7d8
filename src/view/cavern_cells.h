// Lays a cavern flat for the screen. Where two nodes share a place the upper one shows, until the
// ball's light falls into the lower: then that cuts through it for as long as it is lit.
#pragma once

#include "view/look.h"

Cell cavern_cell(const Stage *stage, int x, int y);

// From 1 outside a mouth to 0 a few tiles within it.
float cavern_daylight(const Stage *stage);

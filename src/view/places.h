// The five places of the game, from the first ring to the fifth, for any world to be set in.
#pragma once

#include "view/look.h"
#include "view/paint.h"

// Rings count from 1. Beyond the fifth the places come round again.
const Palette *place_palette(int ring);

extern const ModelShape MODEL_CRYSTALS[];

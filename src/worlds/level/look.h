// A level wears the look of one of the Labyrinth's rings.
#pragma once

#include "view/look.h"

extern const Look LEVEL_LOOK;

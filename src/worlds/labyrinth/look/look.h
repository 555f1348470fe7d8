#pragma once

#include "view/look.h"

extern const Look LABYRINTH_LOOK, DASH_LOOK;

// The Well, seen from the side: each zone has its own stone, light and air.
#pragma once

#include "view/look.h"

extern const Look WELL_LOOK;

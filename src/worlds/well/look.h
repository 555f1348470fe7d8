// The Well, seen from the side: a brick shaft that changes colour with depth.
#pragma once

#include "view/look.h"

extern const Look WELL_LOOK;

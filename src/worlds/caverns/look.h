// The Caverns: what the ball's light shows, dimly what it has shown, and the things in the dark.
#pragma once

#include "view/look.h"

extern const Look CAVERN_LOOK;

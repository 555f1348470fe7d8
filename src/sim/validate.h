// What must hold of a stage after every tick. Builds with asserts check it each time.
#pragma once

#include "sim/stage.h"

// Every mover has a real place and speed and is outside the walls, and the pool agrees with itself.
bool stage_is_sound(const Stage *stage);

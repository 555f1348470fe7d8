#pragma once

#include "pilot/tactics.h"

extern const Tactics LABYRINTH_TACTICS, DASH_TACTICS;

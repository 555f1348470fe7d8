#pragma once

#include "pilot/tactics.h"

extern const Tactics LEVEL_TACTICS;

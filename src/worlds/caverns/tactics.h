#pragma once

#include "pilot/tactics.h"

extern const Tactics CAVERN_TACTICS;

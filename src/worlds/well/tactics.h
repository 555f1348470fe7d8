#pragma once

#include "pilot/tactics.h"

extern const Tactics WELL_TACTICS;

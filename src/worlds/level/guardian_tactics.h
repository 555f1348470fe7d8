#pragma once

#include "pilot/tactics.h"

extern const Tactics GUARDIAN_TACTICS;

#pragma once

#include "pilot/tactics.h"

extern const Tactics VAULT_TACTICS;

#pragma once

#include "view/look.h"

extern const Look ARENA_LOOK;

// The Daily: a dash, a Vault, a Cavern and one shaft of a Well, under one clock. Its seed is the
// UTC date as YYYY-MM-DD, so everyone has the same course. Each leg is an inner stage, and a death
// starts that leg again while the clock runs on.
#pragma once

#include "sim/stage.h"

extern const Rules DAILY_RULES;

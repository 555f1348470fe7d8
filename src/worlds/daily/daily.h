// The Daily: a dash, a Vault, a Cavern, one shaft of a Well and a gauntlet, under one clock and
// with the weekday's twist. Its seed comes from the UTC date, so everyone has the same course. Each
// leg is an inner stage, and a death starts that leg again while the clock runs on.
#pragma once

#include "sim/stage.h"

extern const Rules DAILY_RULES;

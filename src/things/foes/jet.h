// A jet of scalding steam, along its facing. It waits, sputters as a warning, and blows; and then,
// unless it blows only once, it does so again. Its `phase` is which of those it is doing, and its
// `extent` how far through that it is.
#pragma once

#include "sim/thing.h"

enum { JET_WAITING, JET_WARNING, JET_BLOWING };

// Its options: the ticks of each phase, its length in tiles, and a flag.
enum { JET_LENGTH = JET_BLOWING + 1, JET_ONCE };

extern const ThingKind JET;

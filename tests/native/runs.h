// Recorded runs for tests, played by a hand that wanders.
#pragma once

#include "record/replay.h"

// A walled yard with one option, from 1 to 9. A leg lasts that many seconds, and the third wins.
extern const Rules RELAY_RULES;

// `shake` is the most by which the hand trembles in a tick. If `places` is not NULL, it gets the
// ball's after each tick. The caller frees the replay.
Replay runs_record(const char *world, const Rules *rules, const Setup *setup, int ticks, int shake,
                   Place *places);

// The usual course of the newest edition.
CourseDef runs_course(const char *world, const char *seed);

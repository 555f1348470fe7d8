// The fixed step of the simulation, in which all its timers count.
#pragma once

enum { TICKS_PER_SECOND = 60 };
#define TICK_SECONDS (1.0F / TICKS_PER_SECOND)

// A blast breaks every block and damages every thing within its reach, armoured or not. It does so
// at once, and then only fades. Its `ticks` count up.
#pragma once

#include "sim/thing.h"

enum { BLAST_TICKS = 18 };
enum { BLAST_REACH, BLAST_HARMS }; // Its options.

extern const ThingKind BLAST;

// `reach` is in tiles. One that `harms` hurts the ball too.
void blast_spawn(Stage *stage, Place at, float reach, bool harms);

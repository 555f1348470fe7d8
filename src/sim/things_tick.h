// The part of a tick that belongs to the pool of things. Only the stage calls it.
#pragma once

#include "sim/stage.h"

void things_before_physics(Stage *stage);
void things_after_physics(Stage *stage);

// A thing has fallen out of sight.
void things_catch(Stage *stage, Thing *thing);

// Frees those that are gone. With `all`, every one is.
void things_sweep(Stage *stage, bool all);

uint64_t things_hash(const Stage *stage, uint64_t hash);

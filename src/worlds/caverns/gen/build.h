// Makes a cavern, a slice at a time. The result does not depend on when the slices are run.
#pragma once

#include "worlds/caverns/gen/cavern.h"

Cavern *cavern_create(const CavernDef *def);
void cavern_destroy(Cavern *cavern);

// Does one slice of the work, if any is left. True once the cavern is whole.
bool cavern_build(Cavern *cavern);

// Lifts the bars from the way out.
void cavern_unlock(Cavern *cavern);

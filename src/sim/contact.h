// What a mover met in the last physics step, and what comes of it: knocks, kicks, bends, wounds,
// falls, and the items that the ball rolled over.
#pragma once

#include "sim/stage.h"

// The physics' TouchFilter: bodies meet only on their own level, and not once they are falling.
bool contact_allows(void *stage, uint32_t tag, uint32_t other_tag);

void contact_resolve(Stage *stage, Mover *mover);

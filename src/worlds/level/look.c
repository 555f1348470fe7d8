#include "worlds/level/look.h"

#include "view/places.h"
#include "worlds/level/level_world.h"

static const Palette *palette(const Stage *stage) {
    return place_palette(((const LevelState *)stage->state)->title.ring);
}

const Look LEVEL_LOOK = {.palette = palette};

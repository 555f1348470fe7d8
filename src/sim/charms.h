// What balls and charms do to the world and to blows. What they do to the handling is in ball.c,
// and to gold in the world that pays it.
#pragma once

#include "sim/stage.h"

// The ball has touched something that hurts. True if it has rammed or smashed its way through.
// `post` is the spike's tile, or NULL if it is a thing.
bool charms_ram(Stage *stage, const Tile *post, Vec2 normal);

// True if a blow is turned aside.
bool charms_parry(Stage *stage, Vec2 direction);

// True if the fall that has just ended costs nothing.
bool charms_catch(Stage *stage);

// True if the last heart survives this blow.
bool charms_rally(Stage *stage);

// Notes the ball's deeds of this tick, and acts on them. `before` is its mover as the tick began.
void charms_after_physics(Stage *stage, const Mover *before);

// A Well with its first shaft cleared, in which a test builds what it needs.
#pragma once

#include "things/foes/foes.h"
#include "worlds/well/well.h"

enum { RIG_ROW = 40 }; // Far from both landings.

Stage *rig_create(void);
Stage *rig_create_in(Zone zone);

// These two suit any Well. The grid is that of its first shaft.
Grid *rig_grid(const Stage *stage);
void rig_banish_foes(Stage *stage);

// Stamps '#', '%', '.' and '$' from (x, y) rightward.
void rig_draw(Stage *stage, int x, int y, const char *marks);

void rig_put_ball(Stage *stage, Vec2 at, Vec2 velocity);

// Its speed is in hundredths of a tile a second.
Thing *rig_add_foe(Stage *stage, const ThingKind *kind, Vec2 at, int speed);

// Holds an input. Returns how many events of `kind` there were.
int rig_play(Stage *stage, int ticks, Input input, EventKind kind);

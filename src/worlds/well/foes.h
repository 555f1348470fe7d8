// What lives in the Well. A foe is a circle that moves by its own rule on the grid, outside the
// physics. Positions are in tiles from the grid's top-left corner.
//
// A new kind is a name here, a function and a row in well_foes.c, and a row in
// worlds/well/look_foes.c.
#pragma once

#include "base/vec.h"
#include "worlds/well/gen/shaft.h"

typedef enum { FOE_JELLY, FOE_BEETLE, FOE_BAT, FOE_URCHIN, FOE_KIND_COUNT } FoeKind;

enum {
    FOES_PER_SHAFT = WELL_SHAFT_ROWS / 2, // At most.
    FOE_FLINCH_TICKS = 9,
};

#define FOE_RADIUS 0.38F

typedef struct {
    FoeKind kind;
    int health; // Shots that it can still take. At 0 it is gone.
    int home;   // The row where it began.
    Vec2 at;
    Vec2 velocity; // Tiles a second.
    float speed;
    int roused_ticks; // Since a bat woke.
    int flinch_ticks; // Left, after a blow.
} Foe;

typedef enum { MEETING_NONE, MEETING_STOMP, MEETING_HARM } Meeting;

// Writes a shaft's foes from the top down, and returns how many. `level` rises from 0.
int foes_spawn(Foe foes[FOES_PER_SHAFT], const Grid *grid, uint64_t seed, int shaft, int level);

// One tick, of the living or the dead.
void foe_move(Foe *foe, const Grid *grid, Vec2 ball);

// Takes `damage` from its health. Returns whether that killed it.
bool foe_wound(Foe *foe, int damage);

// What comes of the ball being where it is, given `margin` tiles more reach for what hurts.
Meeting foe_meet(const Foe *foe, Vec2 ball, Vec2 velocity, float margin);

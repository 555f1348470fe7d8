// The fourth guardian: a lighthouse on ice, whose beams sweep the ball before them. Then it opens
// its lamp and stares. A ball behind one of the arena's mirrors is safe, and can swing the mirror
// to turn the stare back on the lamp, which burns out that mirror too. From the second phase it
// sweeps with two beams and shakes down icicles; in the third, with three.
#pragma once

#include "things/guardians/guardian.h"

#define LIGHTHOUSE_RADIUS 1.55F
#define SHELTER_HALF_WIDTH 0.95F // Tiles, behind a mirror.

enum { LIGHTHOUSE_KINDLE = ACT_FIGHT, LIGHTHOUSE_SWEEP, LIGHTHOUSE_SEEK, LIGHTHOUSE_STARE };
enum { LIGHTHOUSE_MIRRORS = 4, LIGHTHOUSE_KINDLE_TICKS = 66, LIGHTHOUSE_SEEK_TICKS = 100 };

typedef struct {
    Vec2 end;   // Where it meets a wall or a mirror.
    Vec2 glint; // Where what a mirror throws back ends. Otherwise the same.
} LighthouseRay;

// Its thing's `angle` is that of its first beam, and its `extent` the heat of its lamp: at 1 it is
// wounded.
typedef struct {
    Guardian guardian;
    float sense; // 1 to sweep clockwise, or -1.
    LighthouseRay rays[GUARDIAN_PHASES];
    int ray_count;
    bool scorched;                        // In this tick.
    ThingDef mirrors[LIGHTHOUSE_MIRRORS]; // As each phase finds them.
} Lighthouse;

extern const ThingKind LIGHTHOUSE;

// The mirror that the ball is behind, or NULL.
Thing *lighthouse_shelter(const Stage *stage, const Guardian *guardian);

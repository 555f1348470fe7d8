// The size of a hole, in tiles from its middle. The shaders include this too.
#pragma once

#define HOLE_RADIUS 0.46F
#define HOLE_LIP_RADIUS 0.68F // Where its pull begins.

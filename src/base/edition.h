// An edition is a set of layouts: with a world, a seed and options it decides where the walls are.
// Those of a released edition never move, since stored replays and ghosts run between them. So
// whatever would move a wall names the edition that brought it, and earlier ones go without.
#pragma once

enum { EDITION = 2 }; // The newest.

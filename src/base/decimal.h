// Reads the numbers of JSON. cJSON is compiled to call this in place of strtod, which heeds the
// locale and would bring 128-bit arithmetic, 7 kB gzipped, into the download.
#pragma once

// As strtod for [-]digits[.digits][e[+-]digits]. The result is the nearest double given at most 15
// digits and 22 places either side of the point, and within a few bits of it otherwise.
double decimal_parse(const char *text, char **end);

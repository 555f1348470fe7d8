// Days, counted from 1970-01-01 UTC, and their dates. Nothing here reads a clock.
#pragma once

#include <stdint.h>

enum { DATE_SIZE = sizeof "YYYY-MM-DD", SECONDS_PER_DAY = 24 * 60 * 60 };

// A year from 1970 to 9999, a month and a day, between dashes, slashes or dots: "2027-1-2".
bool date_read(const char *text, int32_t *day);

// As YYYY-MM-DD.
void date_write(char text[DATE_SIZE], int32_t day);

#include "base/date.h"

#include <ctype.h>
#include <string.h>

#include "base/numbers.h"

enum { FIRST_YEAR = 1970, MONTHS = 12 };

// Months are counted from January of the first year.
static int days_in(int month) {
    static const uint8_t DAYS[MONTHS] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    int year = FIRST_YEAR + month / MONTHS;
    bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return DAYS[month % MONTHS] + (leap && month % MONTHS == 1);
}

static const int DIGITS[] = {4, 2, 2}; // Of the year, the month and the day.

static const char *skip_spaces(const char *text) {
    while (isspace((unsigned char)*text)) text++;
    return text;
}

bool date_read(const char *text, int32_t *day) {
    int parts[COUNT_OF(DIGITS)] = {0};
    text = skip_spaces(text);
    for (int part = 0; part < COUNT_OF(DIGITS); part++) {
        if (part > 0 && (!*text || !strchr("-/.", *text++))) return false;
        for (int i = 0; i < DIGITS[part] && isdigit((unsigned char)*text); i++)
            parts[part] = parts[part] * 10 + *text++ - '0';
    }
    if (*skip_spaces(text) || parts[0] < FIRST_YEAR || parts[1] < 1 || parts[1] > MONTHS)
        return false;
    int month = (parts[0] - FIRST_YEAR) * MONTHS + parts[1] - 1;
    if (parts[2] < 1 || parts[2] > days_in(month)) return false;
    *day = parts[2] - 1;
    while (month-- > 0) *day += days_in(month);
    return true;
}

void date_write(char text[DATE_SIZE], int32_t day) {
    int month = 0;
    for (; day >= days_in(month); month++) day -= days_in(month);
    int parts[] = {FIRST_YEAR + month / MONTHS, month % MONTHS + 1, int_max(day, 0) + 1};
    for (int part = 0; part < COUNT_OF(DIGITS); part++) {
        for (int i = DIGITS[part]; i-- > 0; parts[part] /= 10)
            text[i] = (char)('0' + parts[part] % 10);
        text += DIGITS[part];
        *text++ = part + 1 < COUNT_OF(DIGITS) ? '-' : '\0';
    }
}

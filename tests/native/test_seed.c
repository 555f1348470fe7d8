// Seeds and dates, as people type them.
#include <string.h>

#include "base/date.h"
#include "base/hash.h"
#include "base/numbers.h"
#include "base/seed.h"
#include "check.h"

// Each row is one seed, and begins with the text that is hashed.
static const char *const SEEDS[][6] = {
    {"oak", "Oak", "OAK", " oak ", "\uFEFFoak\u00A0\n", "Ｏａｋ"},
    {"old oak", "Old  Oak", "old\u3000oak", "old\toak\u200B"},
    {"oldoak"},
    {"cafe"},
    {"cafe\u0301", "caf\u00E9", "CAF\u00C9", "caf\xE9"},
    {"it's", "It\u2019s"},
    {"strasse", "Straße", "STRASSE"},
    {"irmak", "Irmak", "ırmak", "İRMAK"},
    {"дуб", "Дуб"},
    {"οδοσ", "ΟΔΟΣ", "οδος"},
    {"vie\u0302\u0323t", "Vi\u1EC7t", "vi\u00EA\u0323t", "vie\u0323\u0302t"},
    {"\u304B\u3099", "\u304C"},
    {"\u1112\u1161\u11AB\u1100\u1161", "한가"},
    {"🌳\u2764", "🌳\u2764\uFE0F"},
    {"", " "},
};

static void one_seed_is_one_number(void) {
    for (int row = 0; row < COUNT_OF(SEEDS); row++)
        for (int i = 0; i < COUNT_OF(SEEDS[0]) && SEEDS[row][i]; i++)
            CHECK_THAT(seed_from_typed(SEEDS[row][i]) == hash_seed(SEEDS[row][0]), "%s",
                       SEEDS[row][i]);
}

static void dates_are_read_and_written(void) {
    int32_t day = -1;
    static const char *const FORMS[] = {"2027-01-02", "2027-1-2", " 2027/01/02 ", "2027.1.2"};
    for (int i = 0; i < COUNT_OF(FORMS); i++) CHECK(date_read(FORMS[i], &day) && day == 20820);

    static const char *const FAULTS[] = {
        "",          "oak",       "2027",      "2027-1",   "2027-1-",   "27-1-2",     "1-2-2027",
        "2027-13-1", "2027-2-29", "2100-2-29", "2027-1-0", "2027-1-2x", "2027-1-123", "1969-12-31"};
    for (int i = 0; i < COUNT_OF(FAULTS); i++)
        CHECK_THAT(!date_read(FAULTS[i], &day), "%s", FAULTS[i]);

    char text[DATE_SIZE];
    date_write(text, 11016);
    CHECK(strcmp(text, "2000-02-29") == 0);
    for (int32_t written = 0; written < 60000; written += 13) {
        date_write(text, written);
        CHECK_THAT(date_read(text, &day) && day == written, "%s", text);
    }
}

int main(void) {
    one_seed_is_one_number();
    dates_are_read_and_written();
}

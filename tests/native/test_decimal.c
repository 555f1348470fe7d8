// decimal_parse stands in for strtod, so strtod is its judge.
#include "base/decimal.h"
#include "check.h"

static void check_like_strtod(const char *text, double tolerance) {
    char *end = NULL;
    char *wanted_end = NULL;
    double value = decimal_parse(text, &end);
    double wanted = strtod(text, &wanted_end);
    CHECK_THAT(value == wanted || fabs(value / wanted - 1) <= tolerance, "%s gave %a", text, value);
    CHECK_THAT(end == wanted_end, "%s ended after %d", text, (int)(end - text));
}

int main(void) {
    const char *exact[] = {"0",  "-0",  "12",   "1.",    "-.5",   "0.1",    "1e2",          "25E-1",
                           "",   "-",   ".",    "-e5",   "1e",    "1e+",    "1.2.3",        "1-2",
                           "07", "1.0", "1e22", "0e999", "1e999", "1e-999", "1e99999999999"};
    for (size_t i = 0; i < sizeof exact / sizeof *exact; i++) check_like_strtod(exact[i], 0);
    check_like_strtod("123456789012345678901234567890.5", 1e-14);
    check_like_strtod("0.30000000000000004000000000000000000001", 1e-14);

    for (int thousandths = -20000; thousandths <= 20000; thousandths++) {
        char text[32];
        snprintf(text, sizeof text, "%.3f", thousandths / 1000.0);
        check_like_strtod(text, 0);
    }
    return 0;
}

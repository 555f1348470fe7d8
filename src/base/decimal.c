#include "base/decimal.h"

#define PAST_ANY_EXPONENT 700
#define ENOUGH_DIGITS 1e17

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

// Steps over an exponent, if `*text` is at a whole one.
static int read_exponent(const char **text) {
    const char *at = *text;
    if (*at != 'e' && *at != 'E') return 0;
    bool negative = *++at == '-';
    if (negative || *at == '+') at++;
    int exponent = 0;
    for (; is_digit(*at); *text = ++at)
        if (exponent < PAST_ANY_EXPONENT) exponent = exponent * 10 + (*at - '0');
    return negative ? -exponent : exponent;
}

double decimal_parse(const char *text, char **end) {
    const char *at = text + (*text == '-');
    double digits = 0;
    int exponent = 0;
    bool any = false;
    for (bool fraction = false; is_digit(*at) || (*at == '.' && !fraction); at++) {
        if (*at == '.') {
            fraction = true;
        } else if (digits < ENOUGH_DIGITS) {
            digits = digits * 10 + (*at - '0');
            exponent -= fraction;
            any = true;
        } else {
            exponent += !fraction;
        }
    }
    exponent += read_exponent(&at);
    *end = (char *)(any ? at : text);

    double scale = 1;
    for (int i = exponent < 0 ? -exponent : exponent; i > 0 && digits > 0; i--) scale *= 10;
    double value = exponent < 0 ? digits / scale : digits * scale;
    return *text == '-' ? -value : value;
}

#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"

// A file's text must not drive the terminal, by ASCII's control codes or by Unicode's.
static void mask_controls(char *text) {
    for (unsigned char *at = (unsigned char *)text; *at; at++) {
        if (at[0] == 0xC2 && at[1] >= 0x80 && at[1] < 0xA0) at[0] = at[1] = '?';
        if (*at < ' ' || *at == 0x7F) *at = '?';
    }
}

bool error_set(Error *error, const char *format, ...) {
    char text[2 * ERROR_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    mask_controls(text);
    text_copy(error->text, sizeof error->text, text);
    return false;
}

bool error_prefix(Error *error, const char *format, ...) {
    char place[ERROR_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    return error_set(error, "%s%s", place, error->text);
}

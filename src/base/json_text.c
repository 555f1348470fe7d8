#include "base/json_text.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/utf8.h"

// What word processors, web pages and phones' keyboards put in.
static const char *const SPACES[] = {" ",      "\t",     "\r",     "\n",     "\f", "\u00A0",
                                     "\u202F", "\u200B", "\u3000", "\uFEFF", NULL};
static const char *const QUOTES[] = {"\"", "\u201C", "\u201D", "\u201E", NULL};
static const char *const SINGLE_QUOTES[] = {"'", "\u2018", "\u2019", NULL};
// The last is the fence round code that was copied from a chat.
static const char *const LINE_COMMENTS[] = {"//", "#", "```", NULL};
static const char *const WORDS[] = {"true", "false", "null", NULL};

// The length of whichever of `choices` the text begins with, in any case, or 0.
static size_t match(const char *text, const char *const *choices) {
    for (; *choices; choices++)
        if (strncasecmp(text, *choices, strlen(*choices)) == 0) return strlen(*choices);
    return 0;
}

// The library's iconv would bring its tables of every other encoding into the wasm.
char *json_text_decode(const uint8_t *bytes, size_t size) {
    char *text = memory_take(2 * size + 1, 1);
    char *end = text;
    bool big_endian = size >= 2 && memcmp(bytes, "\xFE\xFF", 2) == 0;
    if (big_endian || (size >= 2 && memcmp(bytes, "\xFF\xFE", 2) == 0)) {
        uint32_t high = 0; // The first of a surrogate pair.
        for (size_t i = 2; i + 1 < size; i += 2) {
            uint32_t unit = (uint32_t)bytes[i + !big_endian] << 8 | bytes[i + big_endian];
            if ((unit & 0xF800) != 0xD800) end = utf8_write(end, unit);
            if ((unit & 0xFC00) == 0xDC00 && high)
                end = utf8_write(end, 0x10000 + (high & 0x3FF) * 0x400 + (unit & 0x3FF));
            high = (unit & 0xFC00) == 0xD800 ? unit : 0;
        }
    } else {
        size_t bom = size >= 3 && memcmp(bytes, "\uFEFF", 3) == 0 ? 3 : 0;
        for (size_t i = bom; i < size; i++) *end++ = (char)bytes[i];
    }
    if (text + strlen(text) == end) return text;
    free(text);
    return NULL;
}

bool json_text_blame(const JsonText *text, size_t offset, Error *error) {
    int line = 1;
    int column = 1;
    for (const char *at = text->typed; at < text->typed + offset; at++) {
        bool line_ends = *at == '\n' || (*at == '\r' && at[1] != '\n');
        line += line_ends;
        column = line_ends ? 1 : column + ((*at & 0xC0) != 0x80);
    }
    return error_prefix(error, "line %d, column %d: ", line, column);
}

typedef struct {
    JsonText *text;
    Error *error;
    char *at;            // In the strict text.
    char *last;          // The last byte of the token before, or NULL.
    const char *runaway; // The first string that runs over the end of a line.
    const char **open;   // The brackets that are not yet closed.
    int depth, max_depth;
    int value_count;
} Scanner;

// After a string that has lost its closing quote all is inside out, so that is the likelier cause.
static bool refuse(const Scanner *scanner, const char *at, const char *cause) {
    if (scanner->runaway) {
        at = scanner->runaway;
        cause = "this text has no closing \" on its line";
    }
    error_set(scanner->error, "%s", cause);
    return json_text_blame(scanner->text, (size_t)(at - scanner->text->strict), scanner->error);
}

static bool follows(const Scanner *scanner, const char *marks) {
    return scanner->last && strchr(marks, *scanner->last);
}

static void blank(Scanner *scanner, size_t length) {
    memset(scanner->at, ' ', length);
    scanner->at += length;
}

// Stops at a block comment that never ends.
static void blank_spaces_and_comments(Scanner *scanner) {
    for (size_t length = 1; length > 0; blank(scanner, length)) {
        const char *at = scanner->at;
        const char *block_end = strncmp(at, "/*", 2) == 0 ? strstr(at + 2, "*/") : NULL;
        if (block_end)
            length = (size_t)(block_end + 2 - at);
        else if (match(at, LINE_COMMENTS))
            length = strcspn(at, "\r\n");
        else
            length = match(at, SPACES);
    }
}

// Between straight quotes, curly ones are text.
static bool scan_string(Scanner *scanner) {
    char *start = scanner->at;
    bool curly = *start != '"';
    blank(scanner, match(start, QUOTES));
    scanner->at[-1] = '"';
    for (; *scanner->at; scanner->at++) {
        char *at = scanner->at;
        if (*at == '"' || (curly && match(at, QUOTES))) {
            blank(scanner, match(at, QUOTES));
            *at = '"';
            return true;
        }
        if ((*at == '\n' || *at == '\r') && !scanner->runaway) scanner->runaway = start;
        if (*at == '\\' && at[1]) scanner->at++;
    }
    return refuse(scanner, start, "this text has no closing \"");
}

// A number is left for cJSON to judge.
static bool scan_bare_value(Scanner *scanner) {
    char *start = scanner->at;
    if (*start == '-' || isdigit((unsigned char)*start)) {
        scanner->at += strspn(start, "0123456789+-.eE");
        return true;
    }
    size_t length = match(start, WORDS);
    if (length > 0 && !isalnum((unsigned char)start[length])) {
        for (; length > 0; length--, scanner->at++)
            *scanner->at = (char)tolower((unsigned char)*scanner->at);
        return true;
    }
    if (strncmp(start, "/*", 2) == 0)
        return refuse(scanner, start, "this comment has no closing */");
    if (match(start, SINGLE_QUOTES))
        return refuse(scanner, start, "JSON needs double quotes, not single ones");
    if (isalpha((unsigned char)*start))
        return refuse(scanner, start, "this word is no number, and text needs double quotes");
    return refuse(scanner, start, "this character has no meaning in JSON");
}

// A value or a key.
static bool scan_value(Scanner *scanner) {
    char *start = scanner->at;
    if (scanner->last && !follows(scanner, "[{,:")) {
        bool begins_value = match(start, QUOTES) || strchr("[{-0123456789", *start);
        return (begins_value || scan_bare_value(scanner)) &&
               refuse(scanner, start, "a comma or a colon is missing before this");
    }
    if (!follows(scanner, ":"))
        scanner->text->starts[scanner->value_count++] = (size_t)(start - scanner->text->strict);
    if (match(start, QUOTES)) return scan_string(scanner);
    if (*start != '[' && *start != '{') return scan_bare_value(scanner);
    if (scanner->depth == scanner->max_depth) {
        Error cause;
        error_set(&cause, "nested too deep: the limit is %d", scanner->max_depth);
        return refuse(scanner, start, cause.text);
    }
    scanner->open[scanner->depth++] = scanner->at++;
    return true;
}

static bool scan_closing_bracket(Scanner *scanner) {
    bool square = *scanner->open[--scanner->depth] == '[';
    if (*scanner->at != (square ? ']' : '}'))
        return refuse(scanner, scanner->at,
                      square ? "expected ] to close the list" : "expected } to close the object");
    if (follows(scanner, ",")) *scanner->last = ' ';
    scanner->at++;
    return true;
}

static bool scan_token(Scanner *scanner) {
    char mark = *scanner->at;
    if (scanner->last && scanner->depth == 0)
        return refuse(scanner, scanner->at, "more text follows the end of the JSON");
    if (scanner->depth == 0 || !strchr("]},:", mark)) return scan_value(scanner);
    if (follows(scanner, mark == ']' || mark == '}' ? ":" : "[{,:"))
        return refuse(scanner, scanner->at, "a value is missing before this");
    if (mark == ']' || mark == '}') return scan_closing_bracket(scanner);
    scanner->at++;
    return true;
}

static bool scan(Scanner *scanner) {
    for (blank_spaces_and_comments(scanner); *scanner->at; blank_spaces_and_comments(scanner)) {
        if (!scan_token(scanner)) return false;
        scanner->last = scanner->at - 1;
    }
    if (!scanner->last) return error_set(scanner->error, "it is empty: there is no JSON in it");
    return scanner->depth == 0 ||
           refuse(scanner, scanner->open[scanner->depth - 1], "this bracket is never closed");
}

bool json_text_open(JsonText *text, const void *bytes, size_t size, int max_depth, Error *error) {
    *text = (JsonText){.typed = json_text_decode(bytes, size)};
    if (!text->typed)
        return error_set(error, "it holds zero bytes, so it is not text: save it as UTF-8");
    size_t length = strlen(text->typed);
    text->strict = memcpy(memory_take(length + 1, 1), text->typed, length);
    text->starts = memory_take(length, sizeof *text->starts);
    Scanner scanner = {.text = text,
                       .error = error,
                       .at = text->strict,
                       .open = memory_take((size_t)max_depth, sizeof *scanner.open),
                       .max_depth = max_depth};
    bool scanned = scan(&scanner);
    free((void *)scanner.open);
    if (!scanned) json_text_close(text);
    return scanned;
}

void json_text_close(JsonText *text) {
    free(text->typed);
    free(text->strict);
    free(text->starts);
}

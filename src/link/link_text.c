#include "link/link_text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"

// Eight bytes make a word, and a word is eleven digits.
enum { WORD_BYTES = 8, WORD_DIGITS = 11, BASE = 62 };

// The first word: the size, a check on that, and a check on the contents.
enum { SIZE_BITS = 20, SIZE_CHECK_BITS = 12 };

static const char DIGITS[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
static const char MARKER[] = "plumb";

static uint32_t checked_size(size_t size) {
    return (uint32_t)(size | hash_mix(0, size) << SIZE_BITS);
}

static uint64_t first_word(Bytes contents) {
    return checked_size(contents.size) | hash_bytes(0, contents.bytes, contents.size)
                                             << (SIZE_BITS + SIZE_CHECK_BITS);
}

static char *write_word(char *text, uint64_t word) {
    for (int i = 0; i < WORD_DIGITS; i++, word /= BASE) *text++ = DIGITS[word % BASE];
    return text;
}

char *link_text_write(Bytes contents) {
    size_t capacity = 2 * sizeof MARKER + (contents.size / WORD_BYTES + 2) * WORD_DIGITS;
    char *text = memory_take(capacity, 1);
    char *end = text + snprintf(text, capacity, "#%s%d-", MARKER, LINK_VERSION);
    end = write_word(end, first_word(contents));
    for (size_t at = 0; at < contents.size; at += WORD_BYTES) {
        uint64_t word = 0;
        for (size_t i = 0; i < WORD_BYTES && at + i < contents.size; i++)
            word |= (uint64_t)contents.bytes[at + i] << 8 * i;
        end = write_word(end, word);
    }
    return text;
}

// The next letter or digit, or NUL. An address bar writes a space or a line break as %20 or %0A.
static char next_digit(const char **text) {
    const char *at = *text;
    while (*at && !strchr(DIGITS, *at))
        at +=
            *at == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2]) ? 3 : 1;
    *text = at + (*at != '\0');
    return *at;
}

static bool read_word(const char **text, uint64_t *word) {
    *word = 0;
    uint64_t worth = 1;
    for (int i = 0; i < WORD_DIGITS; i++, worth *= BASE) {
        char digit = next_digit(text);
        if (!digit) return false;
        *word += worth * (uint64_t)(strchr(DIGITS, digit) - DIGITS);
    }
    return true;
}

// `text` is what follows the marker. Words after a cut link pass for digits, so only the checksum
// tells; the likelier cause is named.
static LinkStatus read_link(const char *text, Bytes *contents) {
    char version = next_digit(&text);
    bool dash = text[strspn(text, " \r\n>")] == '-';
    uint64_t first = 0;
    if (version < '1' || version > '9' || !dash) return LINK_ABSENT;
    if (!read_word(&text, &first)) return LINK_CUT;
    size_t size = first & ((1 << SIZE_BITS) - 1);
    if (checked_size(size) != (uint32_t)first) return LINK_CUT;
    if (version - '0' > LINK_VERSION) return LINK_NEWER;
    if (size > LINK_MAX_BYTES) return LINK_TOO_BIG;

    uint8_t *bytes = memory_take(size + WORD_BYTES, 1);
    size_t unbroken = strspn(text, DIGITS);
    size_t at = 0;
    for (uint64_t word; at < size && read_word(&text, &word); at += WORD_BYTES)
        for (size_t i = 0; i < WORD_BYTES; i++) bytes[at + i] = (uint8_t)(word >> 8 * i);
    if (at >= size && first_word((Bytes){bytes, size}) == first) {
        *contents = (Bytes){bytes, size};
        return LINK_OK;
    }
    free(bytes);
    return unbroken / WORD_DIGITS * WORD_BYTES < size ? LINK_CUT : LINK_DAMAGED;
}

static const char *past_marker(const char *text) {
    for (const char *letter = MARKER; *letter; letter++)
        if (next_digit(&text) != *letter) return NULL;
    return text;
}

// A message may quote one link cut and then whole, but the work must stay in proportion to it.
LinkStatus link_text_read(const char *message, Bytes *contents) {
    enum { MOST_CANDIDATES = 8 };
    *contents = (Bytes){0};
    if (strlen(message) > LINK_MAX_MESSAGE) return LINK_TOO_BIG;
    LinkStatus status = LINK_ABSENT;
    int candidates = 0;
    for (const char *at = message; (at = strchr(at, *MARKER)) && candidates < MOST_CANDIDATES;
         at++) {
        const char *rest = past_marker(at);
        LinkStatus found = rest ? read_link(rest, contents) : LINK_ABSENT;
        if (found == LINK_OK) return found;
        if (found == LINK_ABSENT) continue;
        status = found;
        candidates++;
    }
    return status;
}

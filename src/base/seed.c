#include "base/seed.h"

#include <ctype.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/seed_folds.h"
#include "base/utf8.h"

enum { MOST_PARTS = 3 }; // That one character folds into.

typedef struct {
    uint32_t *codes;
    size_t count;
} Folded;

// What keyboards and pasting put in place of a plain character, or add unseen.
static const struct {
    uint32_t first, last;
    char plain;
} LOOKALIKES[] = {
    {'\t', '\r', ' '},     {0xA0, 0xA0, ' '},     {0xAD, 0xAD, 0},        {0x2000, 0x200A, ' '},
    {0x200B, 0x200F, 0},   {0x2010, 0x2014, '-'}, {0x2018, 0x2019, '\''}, {0x201C, 0x201E, '"'},
    {0x202F, 0x202F, ' '}, {0x3000, 0x3000, ' '}, {0xFE00, 0xFE0F, 0},    {0xFEFF, 0xFEFF, 0},
};

enum { WIDE_FIRST = 0xFF01, WIDE_LAST = 0xFF5E }; // From '!' to '~'.
enum { ACCENT_FIRST = 0x300, ACCENT_LAST = 0x36F };

// A Korean syllable is numbered by its two or three letters.
enum { SYLLABLE_FIRST = 0xAC00, SYLLABLE_LAST = 0xD7A3, VOWELS = 21, TAILS = 28 };
enum { FIRST_HEAD = 0x1100, FIRST_VOWEL = 0x1161, NO_TAIL = 0x11A7 };

static bool is_accent(uint32_t code) {
    return code >= ACCENT_FIRST && code <= ACCENT_LAST;
}

static void append(Folded *folded, uint32_t code) {
    size_t at = folded->count;
    if (code == 0 || (code == ' ' && (at == 0 || folded->codes[at - 1] == ' '))) return;
    // Two accents on one letter may come in either order.
    for (; at > 0 && is_accent(code) && is_accent(folded->codes[at - 1]) &&
           folded->codes[at - 1] > code;
         at--)
        folded->codes[at] = folded->codes[at - 1];
    folded->codes[at] = code;
    folded->count++;
}

static uint32_t plain(uint32_t code) {
    if (code >= WIDE_FIRST && code <= WIDE_LAST) code += '!' - WIDE_FIRST;
    for (int i = 0; i < COUNT_OF(LOOKALIKES); i++)
        if (code >= LOOKALIKES[i].first && code <= LOOKALIKES[i].last)
            return (uint32_t)LOOKALIKES[i].plain;
    return code < 0x80 ? (uint32_t)tolower((int)code) : code;
}

static int compare_to_row(const void *code, const void *row) {
    return (int)*(const uint32_t *)code - *(const uint16_t *)row;
}

static void fold(Folded *folded, uint32_t code) {
    const uint16_t *row =
        bsearch(&code, SEED_FOLDS, COUNT_OF(SEED_FOLDS), sizeof SEED_FOLDS[0], compare_to_row);
    if (row) {
        for (int i = 1; i <= MOST_PARTS; i++) append(folded, row[i]);
    } else if (code >= SYLLABLE_FIRST && code <= SYLLABLE_LAST) {
        uint32_t syllable = code - SYLLABLE_FIRST;
        append(folded, FIRST_HEAD + syllable / TAILS / VOWELS);
        append(folded, FIRST_VOWEL + syllable / TAILS % VOWELS);
        if (syllable % TAILS) append(folded, NO_TAIL + syllable % TAILS);
    } else {
        append(folded, plain(code));
    }
}

uint64_t seed_from_typed(const char *text) {
    size_t most = MOST_PARTS * strlen(text) + 1;
    Folded folded = {memory_take(most, sizeof(uint32_t))};
    while (*text) fold(&folded, utf8_read(&text));
    if (folded.count > 0 && folded.codes[folded.count - 1] == ' ') folded.count--;

    char *bytes = memory_take(most, UTF8_MOST_BYTES);
    char *end = bytes;
    for (size_t i = 0; i < folded.count; i++) end = utf8_write(end, folded.codes[i]);
    uint64_t seed = hash_seed(bytes);
    free(bytes);
    free(folded.codes);
    return seed;
}

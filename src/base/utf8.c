#include "base/utf8.h"

static const uint8_t LEADS[UTF8_MOST_BYTES] = {0x00, 0xC0, 0xE0, 0xF0};

char *utf8_write(char *to, uint32_t code) {
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *to++ = (char)(LEADS[more] | code >> 6 * more);
    while (more--) *to++ = (char)(0x80 | (code >> 6 * more & 0x3F));
    return to;
}

uint32_t utf8_read(const char **text) {
    const uint8_t *bytes = (const uint8_t *)(*text)++;
    int more = (bytes[0] >= LEADS[1]) + (bytes[0] >= LEADS[2]) + (bytes[0] >= LEADS[3]);
    uint32_t code = bytes[0] - LEADS[more];
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xC0) != 0x80) return bytes[0];
        code = code << 6 | (bytes[i] & 0x3F);
    }
    *text += more;
    return code;
}

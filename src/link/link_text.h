// Bytes as the fragment of a link: "#plumb", a version, a dash, and then only letters and digits,
// which no chat takes for punctuation or for emphasis. The first of them hold a size and a
// checksum, so the link can be picked out of a message, and a cut one is known to be cut.
#pragma once

#include "base/bytes.h"

enum {
    LINK_VERSION = 1,             // Raise it with any change to what a link holds.
    LINK_MAX_BYTES = 96 * 1024,   // Before they are text.
    LINK_MAX_MESSAGE = 512 * 1024 // That is searched for one.
};

typedef enum {
    LINK_OK,
    LINK_ABSENT,
    LINK_CUT,
    LINK_DAMAGED,
    LINK_NEWER,
    LINK_TOO_BIG,
} LinkStatus;

// The caller frees it.
char *link_text_write(Bytes contents);

// Finds a link in `message`, past any line breaks and quoting marks inside it. The caller frees the
// contents, which are empty unless the result is LINK_OK.
LinkStatus link_text_read(const char *message, Bytes *contents);

// A link carries a course, with its level if it has one, and perhaps a run to beat. A minute of a
// hand's input would not fit in a message, so of the run it carries only the result and the ball's
// track: enough to race, but no proof of the time.
#pragma once

#include "link/link_text.h"
#include "record/replay.h"

enum { LINK_NAME_SIZE = 48 };

// The names are anyone's text, and may be empty.
typedef struct {
    char from[LINK_NAME_SIZE];
    // If it answers a challenge: whose that was, and its time. Otherwise the clock is 0.
    char rival[LINK_NAME_SIZE];
    int32_t rival_clock;
} LinkNote;

// The fragment, from # on, for the caller to free. NULL if it would be too big. Of a run through a
// level it takes only the try that counted.
char *link_write(const Replay *replay, LinkNote note);

// The same for a course alone.
char *link_write_course(CourseDef course, LinkNote note);

// Finds a link in `message`. The replay is empty unless the result is LINK_OK, and has no ticks if
// the link has no run.
LinkStatus link_read(const char *message, Replay *replay, LinkNote *note);

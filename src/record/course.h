// A course: all that decides where a run is played. Two runs on one course can be raced against
// each other. A CourseDef borrows its level.
#pragma once

#include "base/hash.h"
#include "sim/stage.h"

enum { WORLD_NAME_SIZE = 16 };

typedef struct {
    char world[WORLD_NAME_SIZE];
    char seed_text[SEED_TEXT_SIZE]; // Only for showing, and from a file it is anyone's text.
    uint64_t seed;
    int32_t edition, difficulty;
    int32_t options[SETUP_OPTIONS];
    Bytes level;
} CourseDef;

CourseDef course_of(const Setup *setup, const char *world, const char *seed_text);

// `rules` are those of its world, or NULL if this build has no such world. False if this build
// cannot lay the course out.
bool course_setup(const CourseDef *course, const Rules *rules, Setup *setup);

// Tells one course from another. Saves store it, so it must never change.
uint64_t course_key(const CourseDef *course);

static inline bool course_equal(const CourseDef *a, const CourseDef *b) {
    return course_key(a) == course_key(b);
}

// Whether it is what its world makes from a seed alone, with no option changed and no level.
bool course_is_usual(const CourseDef *course, const Rules *rules);

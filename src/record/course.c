#include "record/course.h"

#include "base/hash.h"
#include "base/text.h"

CourseDef course_of(const Setup *setup, const char *world, const char *seed_text) {
    CourseDef course = {.seed = setup->seed,
                        .edition = setup->edition,
                        .difficulty = setup->difficulty,
                        .level = setup->level};
    text_copy(course.world, WORLD_NAME_SIZE, world);
    text_copy(course.seed_text, SEED_TEXT_SIZE, seed_text);
    memcpy(course.options, setup->options, sizeof course.options);
    return course;
}

bool course_setup(const CourseDef *course, const Rules *rules, Setup *setup) {
    if (!rules || course->edition > EDITION) return false;
    *setup = setup_usual(rules, course->seed);
    setup->edition = course->edition;
    setup->difficulty = course->difficulty;
    setup->level = course->level;
    for (int i = 0; i < rules->option_count; i++) {
        const Option *option = &rules->options[i];
        if (course->options[i] < option->low || course->options[i] > option->high) return false;
        setup->options[i] = course->options[i];
    }
    return !rules->accepts || rules->accepts(setup);
}

uint64_t course_key(const CourseDef *course) {
    uint64_t key = hash_text(course->seed, course->world);
    key = hash_point(key, course->edition, course->difficulty);
    // Options at 0 are left out, so that a world may gain one.
    for (int i = 0; i < SETUP_OPTIONS; i++)
        if (course->options[i]) key = hash_point(key, i, course->options[i]);
    return hash_bytes(key, course->level.bytes, course->level.size);
}

bool course_is_usual(const CourseDef *course, const Rules *rules) {
    for (int i = 0; i < rules->option_count; i++)
        if (course->options[i] != rules->options[i].usual) return false;
    return course->level.size == 0;
}

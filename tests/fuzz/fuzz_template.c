// A template is refused with a cause, or else makes a Labyrinth that can be played.
#include "base/embedded.h"
#include "check.h"
#include "fuzz.h"
#include "worlds/labyrinth/gen/template_json.h"
#include "worlds/labyrinth/labyrinth.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Template template;
    Error error = {0};
    if (!template_read(&template, "fuzz", bytes, size, &error)) {
        CHECK(error.text[0]);
        return 0;
    }
    TemplateSet *templates = templates_create(&template, 1, templates_built_in());
    Setup setup = setup_usual(&LABYRINTH_RULES, size);
    setup.templates = templates;
    setup.difficulty = 3;
    Stage *stage = stage_create(&LABYRINTH_RULES, &setup);
    fuzz_play(stage);
    stage_destroy(stage);
    templates_destroy(templates);
    return 0;
}

void fuzz_seeds(FuzzSink *sink) {
    for (int i = 0; i < embedded_template_count; i++)
        sink(embedded_templates[i].bytes, embedded_templates[i].size);
}

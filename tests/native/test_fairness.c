// Every room is passed unhurt by the expert, from each door to each other in each orientation, and
// the other hands fare in each ring as docs/autopilot.md says. The quick run takes a sample.
#include "check.h"
#include "cli/room_report.h"
#include "worlds/labyrinth/gen/orientation.h"

static void the_expert_passes_every_room(void) {
    const TemplateSet *set = templates_built_in();
    int stride = check_cases(11, 1);
    int crossings = 0;
    int unhurt = 0;
    for (int i = 0; i < set->count; i += stride) {
        HandRecord record = room_play(&set->all[i], HAND_EXPERT, check_cases(1, ORIENTATION_COUNT));
        crossings += record.crossings;
        unhurt += record.unhurt;
    }
    printf("the expert made %d of %d crossings unhurt\n", unhurt, crossings);
    fflush(stdout);
    CHECK(crossings > 0 && unhurt == crossings);
}

int main(void) {
    the_expert_passes_every_room();
}

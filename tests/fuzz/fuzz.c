#include "fuzz.h"

#include <string.h>

#include "base/memory.h"
#include "record/recorder.h"

enum { PLAY_TICKS = 70, SIZE_FIELD_BIT = 48, CHECKSUM_SIZE = 8, SMALLEST_FILE = 18 };

uint8_t *fuzz_reseal(const uint8_t *bytes, size_t size) {
    uint8_t *copy = memcpy(memory_take(size, 1), bytes, size);
    for (size_t at = 0, length = 0; size - at >= SMALLEST_FILE; at += length) {
        Pack head = pack_reader(copy + at, size - at);
        head.bit = SIZE_FIELD_BIT;
        length = pack_bits(&head, 0, 32);
        if (length < SMALLEST_FILE || length > size - at) length = size - at;

        Pack file = pack_writer(copy + at, length);
        file.bit = (length - CHECKSUM_SIZE) * 8;
        envelope_seal(&file);
    }
    return copy;
}

static Input circling(int tick) {
    static const Input QUARTERS[] = {{INPUT_FULL, 0}, {0, INPUT_FULL}, {-90, 0, true}, {0, -90}};
    return QUARTERS[tick / 16 % 4];
}

void fuzz_play(Stage *stage) {
    for (int tick = 0; tick < PLAY_TICKS; tick++) stage_tick(stage, circling(tick));
}

Replay fuzz_record(const World *world) {
    Setup setup = setup_usual(world->rules, 1);
    Stage *stage = stage_create(world->rules, &setup);
    Recorder recorder;
    recorder_start(&recorder, stage, world->name, "fuzz");
    for (int tick = 0; tick < PLAY_TICKS; tick++) {
        Input input = circling(tick);
        if (tick == PLAY_TICKS / 2) input.command = (Command){COMMAND_TRAVEL, 1, 1};
        stage_tick(stage, input);
        recorder_tick(&recorder, stage, input);
    }
    Replay replay;
    recorder_replay(&recorder, stage, &replay);
    recorder_free(&recorder);
    stage_destroy(stage);
    return replay;
}

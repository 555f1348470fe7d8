// Each fuzz_*.c here attacks one reader, and then plays with whatever it accepted. `make fuzz`
// links it to libFuzzer; every other build links it to rerun.c, as a test.
#pragma once

#include "record/replay.h"
#include "worlds/worlds.h"

typedef void FuzzSink(const uint8_t *bytes, size_t size);

// A target defines these two. Its seeds are sound files for the fuzzer to start from.
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
void fuzz_seeds(FuzzSink *sink);

// A copy, for the caller to free, in which each file's checksum is made right. Otherwise no
// mutation would get past it.
uint8_t *fuzz_reseal(const uint8_t *bytes, size_t size);

// Steers in circles for a second or so.
void fuzz_play(Stage *stage);

// A short run in `world`, for the caller to free.
Replay fuzz_record(const World *world);

// Replays from files.
#pragma once

#include "record/replay.h"

// As replay_open, but if it fails it has said why on stderr.
bool replay_file_take(Replay *replay, Bytes file, const char *path);

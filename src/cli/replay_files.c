#include "cli/replay_files.h"

#include "cli/arguments.h"

bool replay_file_take(Replay *replay, Bytes file, const char *path) {
    switch (replay_open(replay, file.bytes, file.size)) {
    case READ_OK:
        return true;
    case READ_FOREIGN:
        return complain("%s is not a Plumb replay", path);
    case READ_NEWER:
        return complain("%s is from a newer version of Plumb", path);
    case READ_TOO_BIG:
        return complain("%s is too big: a replay is at most %d bytes", path, REPLAY_MAX_SIZE);
    default:
        return complain("%s is damaged or cut short", path);
    }
}

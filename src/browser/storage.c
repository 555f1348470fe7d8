#include "browser/storage.h"

#include <emscripten.h>

// In storage.js, beside this file. Mounts IDBFS, and offers it to the page as `disk`.
void storage_mount(void);

// What web/storage/save.js shares with this file: one part at a time, or a seed's text.
typedef struct {
    SaveFile part;
    int32_t *settings;
    int32_t capacity;
    uint8_t bytes[PART_MAX_SIZE];
} TransferBuffer;

static Save save;
static TransferBuffer transfer;

Save *storage_save(void) {
    return &save;
}

EMSCRIPTEN_KEEPALIVE TransferBuffer *storage_open(void) {
    storage_mount();
    transfer.settings = save.profile.settings;
    transfer.capacity = PART_MAX_SIZE;
    return &transfer;
}

EMSCRIPTEN_KEEPALIVE void storage_reset(bool keep_profile) {
    if (keep_profile) {
        save_restart(&save, (const char *)transfer.bytes);
    } else {
        save_free(&save);
        save_init(&save, (const char *)transfer.bytes);
    }
}

// Looks only at the envelope.
EMSCRIPTEN_KEEPALIVE ReadStatus storage_check(size_t size) {
    Envelope envelope = {0};
    ReadStatus status = envelope_open(&envelope, transfer.bytes, size);
    transfer.part.size = (int32_t)envelope.size;
    return status;
}

EMSCRIPTEN_KEEPALIVE ReadStatus storage_read(size_t size) {
    return save_read(&save, transfer.bytes, size, &transfer.part);
}

EMSCRIPTEN_KEEPALIVE bool storage_is_whole(void) {
    return save_is_whole(&save);
}

EMSCRIPTEN_KEEPALIVE bool storage_write_next(void) {
    return save_write_next(&save, transfer.bytes, &transfer.part);
}

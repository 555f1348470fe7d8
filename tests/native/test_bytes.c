#include <string.h>

#include "base/bytes.h"
#include "base/numbers.h"
#include "base/random.h"
#include "check.h"
#include "record/envelope.h"

static void bytes_are_in_a_fixed_order(void) {
    uint8_t bytes[16];
    memset(bytes, 0xFF, sizeof bytes);
    Pack pack = pack_writer(bytes, sizeof bytes);
    pack_bits(&pack, 0x11223344, 32);
    pack_int(&pack, -3, -9, 9);
    pack_int(&pack, 300, 0, 999);
    pack_flag(&pack, true);
    pack_bits(&pack, 2, 3);
    const uint8_t wanted[] = {0x44, 0x33, 0x22, 0x11, 0x05, 0xD8, 0x04, 0x05};
    CHECK_EQUAL(pack_used(&pack), sizeof wanted);
    CHECK(memcmp(bytes, wanted, sizeof wanted) == 0);
}

static void pack_assortment(Pack *pack) {
    Random random = random_stream(1, 0, 0, "bytes");
    for (int i = 0; i < 2000; i++) {
        int width = random_between(&random, 0, 32);
        uint32_t bits = (uint32_t)((uint64_t)random_next(&random) >> (32 - width));
        int32_t number = i == 0 ? INT32_MIN : i == 1 ? INT32_MAX : (int32_t)(i & 1 ? ~bits : bits);
        CHECK_EQUAL(pack_bits(pack, pack->output ? bits : 0, width), bits);
        CHECK_EQUAL(pack_int(pack, pack->output ? number : 0, INT32_MIN, INT32_MAX), number);
    }
}

static void what_is_written_is_read(void) {
    static uint8_t bytes[20000];
    Pack writer = pack_writer(bytes, sizeof bytes);
    pack_assortment(&writer);
    Pack reader = pack_reader(bytes, pack_used(&writer));
    pack_assortment(&reader);
    CHECK(!reader.failed && reader.bit == writer.bit);
    pack_bits(&reader, 0, 8);
    CHECK(reader.failed);
}

static void writers_clamp_and_readers_refuse(void) {
    uint8_t bytes[16];
    Pack pack = pack_writer(bytes, sizeof bytes);
    CHECK_EQUAL(pack_int(&pack, 70, 0, 50), 50);
    CHECK(!pack.failed);
    pack = pack_reader(bytes, 1);
    CHECK_EQUAL(pack_int(&pack, 0, 0, 49), 49);
    CHECK(pack.failed);

    char text[4];
    pack = pack_reader((const uint8_t *)"four", 5);
    pack_text(&pack, text, sizeof text);
    CHECK(pack.failed && strlen(text) == 3);
}

static void a_format_grows_by_fields(void) {
    const Fields two = {0, 2, 0, 99};
    const Fields three = {0, 3, 0, 99};
    uint8_t bytes[8];
    Pack pack = pack_writer(bytes, sizeof bytes);
    pack_fields(&pack, (int32_t[]){7, 8}, &two, 1);
    int32_t values[] = {0, 0, 42};
    pack = pack_reader(bytes, pack_used(&pack));
    pack_fields(&pack, values, &three, 1);
    CHECK(!pack.failed && values[0] == 7 && values[1] == 8 && values[2] == 42);
}

static void envelopes_show_any_damage(void) {
    uint8_t bytes[64];
    Pack pack = envelope_begin(FILE_PROFILE, bytes, sizeof bytes);
    pack_u64(&pack, 12345);
    size_t size = envelope_seal(&pack);
    Envelope envelope;
    CHECK_EQUAL(envelope_open(&envelope, bytes, size), READ_OK);
    CHECK(pack_u64(&envelope.contents, 0) == 12345 && envelope_finished(&envelope));
    for (size_t bit = 0; bit < size * 8; bit++) {
        ReadStatus wanted = bit < 32 ? READ_FOREIGN : READ_DAMAGED;
        CHECK_EQUAL(envelope_open(&envelope, bytes, bit / 8), wanted);
        bytes[bit / 8] ^= 1 << bit % 8;
        CHECK_EQUAL(envelope_open(&envelope, bytes, size), wanted);
        bytes[bit / 8] ^= 1 << bit % 8;
    }
}

static void envelopes_tell_a_later_version(void) {
    for (int place = 4; place <= 5; place++) { // The kind, and then the version.
        uint8_t bytes[32];
        Pack pack = envelope_begin(FILE_GHOST, bytes, sizeof bytes);
        bytes[place] = 200;
        Envelope envelope;
        CHECK_EQUAL(envelope_open(&envelope, bytes, envelope_seal(&pack)), READ_NEWER);
    }
}

int main(void) {
    bytes_are_in_a_fixed_order();
    what_is_written_is_read();
    writers_clamp_and_readers_refuse();
    a_format_grows_by_fields();
    envelopes_show_any_damage();
    envelopes_tell_a_later_version();
}

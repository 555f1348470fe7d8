// Entries of any kind are stored, carried and merged, within their limits.
#include <string.h>

#include "check.h"
#include "save/save.h"

enum { SOME_KIND = 77 }; // One that this build has never heard of.

static Save ours, theirs;

static void begin(void) {
    save_free(&ours);
    save_free(&theirs);
    save_init(&ours, "ours");
    save_init(&theirs, "theirs");
}

static void offer(Save *save, int32_t key, int32_t rank, uint32_t flags, const char *text) {
    Entry entry = {SOME_KIND, key, rank, flags, {(const uint8_t *)text, strlen(text)}};
    CHECK(entries_offer(&save->entries, entry));
}

static bool holds(const Save *save, int32_t key, uint32_t flags, const char *text) {
    const Entry *entry = entries_find(&save->entries, SOME_KIND, key);
    return entry && entry->flags == flags && entry->contents.size == strlen(text) &&
           memcmp(entry->contents.bytes, text, entry->contents.size) == 0;
}

// Writes what has changed, and reads it into `to` if that is not NULL. Counts the entries.
static int carry(Save *from, Save *to) {
    static uint8_t bytes[PART_MAX_SIZE];
    int count = 0;
    for (SaveFile part, read; save_write_next(from, bytes, &part);) {
        count += part.kind == FILE_ENTRY;
        if (!to) continue;
        CHECK_EQUAL(save_read(to, bytes, (size_t)part.size, &read), READ_OK);
        CHECK(read.x == part.x && read.y == part.y && read.of_labyrinth == part.of_labyrinth);
    }
    return count;
}

static void each_is_a_file_that_is_written_when_it_changes(void) {
    begin();
    offer(&ours, -5, -300, 0x80000001U, "a ghost");
    offer(&ours, 6, 1, 0, "");
    CHECK_EQUAL(carry(&ours, &theirs), 2);
    CHECK(holds(&theirs, -5, 0x80000001U, "a ghost") && holds(&theirs, 6, 0, ""));
    CHECK_EQUAL(carry(&theirs, NULL), 0);

    offer(&ours, -5, -400, 1, "a slower one");
    CHECK_EQUAL(carry(&ours, NULL), 0);
    offer(&ours, -5, -400, 2, "a slower one, with all the gold");
    CHECK_EQUAL(carry(&ours, NULL), 1);
    CHECK(holds(&ours, -5, 0x80000003U, "a ghost"));
}

static void a_merge_keeps_the_higher_rank_and_every_flag(void) {
    begin();
    offer(&ours, 1, 10, 1, "ours, higher");
    offer(&theirs, 1, 9, 2, "theirs, lower");
    offer(&ours, 2, 10, 4, "ours, lower");
    offer(&theirs, 2, 11, 0, "theirs, higher");
    offer(&theirs, 3, 1, 0, "only theirs");
    offer(&theirs, 4, 1, 0, "since deleted");
    offer(&ours, 4, 2, 0, "");
    save_merge(&ours, &theirs);
    CHECK(holds(&ours, 1, 3, "ours, higher") && holds(&ours, 2, 4, "theirs, higher"));
    CHECK(holds(&ours, 3, 0, "only theirs") && holds(&ours, 4, 0, ""));

    carry(&ours, NULL);
    save_merge(&ours, &theirs);
    CHECK_EQUAL(carry(&ours, NULL), 0);
    save_swap_labyrinths(&ours, &theirs);
    CHECK_THAT(holds(&ours, 1, 3, "ours, higher"), "they stay with the player");
}

static void past_a_limit_nothing_changes(void) {
    static const uint8_t LARGE[ENTRY_MAX_SIZE + 1];
    begin();
    Entry large = {.contents = {LARGE, sizeof LARGE}};
    CHECK(!entries_offer(&ours.entries, large));
    large.contents.size--;
    while (entries_offer(&ours.entries, large)) large.key++;
    CHECK_EQUAL(ours.entries.count, ENTRIES_MAX_SIZE / ENTRY_MAX_SIZE);
    CHECK_EQUAL(carry(&ours, &theirs), ours.entries.count);
    CHECK(entries_fit(&ours.entries, &theirs.entries));
    entries_free(&theirs.entries);
    CHECK(entries_offer(&theirs.entries, large) && !entries_fit(&ours.entries, &theirs.entries));

    begin();
    for (int32_t key = 0; key < ENTRIES_MAX_COUNT; key++) offer(&ours, key, 0, 0, "x");
    CHECK(!entries_offer(&ours.entries, (Entry){SOME_KIND, -1}));
    offer(&ours, 0, 1, 0, "a change still fits");
    offer(&theirs, -1, 0, 0, "one more");
    CHECK(!entries_fit(&ours.entries, &theirs.entries));
}

int main(void) {
    each_is_a_file_that_is_written_when_it_changes();
    a_merge_keeps_the_higher_rank_and_every_flag();
    past_a_limit_nothing_changes();
    save_free(&ours);
    save_free(&theirs);
}

// JSON as people save and type it.
#include <string.h>

#include "base/json.h"
#include "base/numbers.h"
#include "base/random.h"
#include "check.h"

enum { LIMIT = 4096 };

static const char CLEAN[] =
    "{\"name\": \"caf\u00E9 \U0001F3B1 // #\", \"at\": [1, 2], \"on\": true}";

static Json open_bytes(const void *bytes, size_t size, Error *error) {
    Json json;
    CHECK_THAT(json_open(&json, bytes, size, LIMIT, error), "%s", error->text);
    return json;
}

static void check_reads_as_clean(const void *bytes, size_t size) {
    Error error;
    Json json = open_bytes(bytes, size, &error);
    cJSON *clean = cJSON_Parse(CLEAN);
    CHECK_THAT(cJSON_Compare(json.root, clean, true), "%s", json.text.strict);
    cJSON_Delete(clean);
    json_close(&json);
}

static void typing_changes_nothing(void) {
    static const char *const TYPED[] = {
        "\uFEFF{\r\n\"name\": \"caf\u00E9 \U0001F3B1 // #\",\r\n\"at\": [1, 2], \"on\": true}\r\n",
        "```json\n// \"top\"\r{\"name\": \"caf\u00E9 \U0001F3B1 // #\", /* ] */ \"at\": [1, 2, # "
        "x\n], "
        "\"on\": true,}",
        ("{\u201Cname\u201D:\u00A0\u201Ecaf\u00E9 \U0001F3B1 // #\u201C, \u201Cat\": [1.0, 2], "
         "\"on\": True}"),
    };
    for (int i = 0; i < COUNT_OF(TYPED); i++) check_reads_as_clean(TYPED[i], strlen(TYPED[i]));

    static const uint16_t WIDE[] =
        u"\uFEFF{\"name\": \"caf\u00E9 \U0001F3B1 // #\", \"at\": [1, 2], \"on\": true}";
    for (int big_endian = 0; big_endian < 2; big_endian++) {
        uint8_t bytes[sizeof WIDE - 2];
        for (size_t i = 0; i < sizeof bytes; i++)
            bytes[i] = (uint8_t)(WIDE[i / 2] >> ((int)i % 2 == big_endian ? 0 : 8));
        check_reads_as_clean(bytes, sizeof bytes);
    }
}

static void check_error(const Error *error, const char *start) {
    CHECK_THAT(strncmp(error->text, start, strlen(start)) == 0, "expected \"%s\", not \"%s\"",
               start, error->text);
}

static void check_refused(const void *bytes, size_t size, const char *start) {
    Error error = {0};
    CHECK_THAT(!json_open(&(Json){0}, bytes, size, LIMIT, &error), "expected \"%s\"", start);
    check_error(&error, start);
}

static void each_fault_has_its_cause_and_place(void) {
    static const char *const CASES[][2] = {
        {"", "it is empty"},
        {"\uFEFF \r\n// to do", "it is empty"},
        {"{\r\n  \"a\" 1}", "line 2, column 7: a comma or a colon is missing"},
        {"[\"\u00E9\",\r[1] [2]]", "line 2, column 5: a comma or a colon is missing"},
        {"[\"\u00E9\",, 2]", "line 1, column 6: a value is missing"},
        {"[,]", "line 1, column 2: a value is missing"},
        {"{\"a\": }", "line 1, column 7: a value is missing"},
        {"{a: 1}", "line 1, column 2: this word is no number, and text needs double"},
        {"{'a': 1}", "line 1, column 2: JSON needs double quotes"},
        {"[1; 2]", "line 1, column 3: this character has no meaning"},
        {"{\"a\": \"b,\n \"c\": 1}", "line 1, column 7: this text has no closing"},
        {"[\"a\u201D]", "line 1, column 2: this text has no closing"},
        {"[1 /* 2]", "line 1, column 4: this comment has no closing"},
        {"{\"a\": [1,\n 2}", "line 2, column 3: expected ] to close the list"},
        {"{\"a\": [[1],", "line 1, column 7: this bracket is never closed"},
        {"{}\n{}", "line 2, column 1: more text follows"},
        {"[\n\"C:\\rooms\\x\"]", "line 2, column 10: not valid JSON"},
        {"[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]",
         "line 1, column 17: nested too deep: the limit is 16"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        check_refused(CASES[i][0], strlen(CASES[i][0]), CASES[i][1]);
    check_refused("{\0}\0", 4, "it holds zero bytes");
    static const char LARGE[LIMIT + 1];
    check_refused(LARGE, sizeof LARGE, "too large: the limit is 4096 bytes");
}

static void readers_blame_the_value(void) {
    const char *text =
        "{\"list\": [{}, [0.1, \"2\"]], // \"x\": 1,\n \"Kind \": \" FAN\", \"\\u001b\": 0}";
    Error error;
    Json json = open_bytes(text, strlen(text), &error);
    const cJSON *pair = json_member(json.root, "list")->child->next;
    float number = 0;
    CHECK(json_read_number(&json, pair->child, 0, 0.1F, &number) && number == 0.1F);
    CHECK(!json_read_number(&json, pair->child->next, 0, 2.5F, &number));
    check_error(&error,
                "line 1, column 21: \"list\": must be a number from 0 to 2.5, without quotes");

    static const char *const NAMES[] = {"list", "kind", "fan"};
    int choice = -1;
    CHECK(json_read_choice(&json, json_member(json.root, "absent"), NAMES, 3, &choice) &&
          choice < 0);
    CHECK(json_read_choice(&json, json_member(json.root, "kind"), NAMES, 3, &choice) &&
          choice == 2);
    CHECK(!json_check_object(&json, json.root, NAMES, 2));
    check_error(&error, "line 2, column 19: \"?\": no such key; here they are list, kind");
    json_close(&json);
}

// Whatever opens, its last value has a place, so the scanner and cJSON have counted alike.
static void any_jumble_opens_or_is_explained(void) {
    static const char *const PIECES[] = {"[", "[",  "]",      "]",  "{",    "}", ",",  ",",     ":",
                                         "1", "\"", "\"k\":", "\n", "/**/", "#", "\\", "\u201C"};
    Random random = random_stream(1, 0, 0, "jumble");
    int opened = 0;
    for (int round = 0; round < check_cases(50000, 5000000); round++) {
        char text[128] = "[";
        int size = 1;
        for (int count = random_below(&random, 10); count >= 0; count--)
            size += snprintf(text + size, sizeof text - size, "%s",
                             count ? PIECES[random_below(&random, COUNT_OF(PIECES))] : "\n,7]");
        Json json;
        Error error = {0};
        if (json_open(&json, text, (size_t)size, LIMIT, &error)) {
            json_refuse(&json, json.root->child->prev, "last");
            CHECK_THAT(strstr(error.text, "column 2: last"), "%s in %s", error.text, text);
            json_close(&json);
            opened++;
        }
        check_error(&error, "line ");
    }
    CHECK_THAT(opened > 100, "only %d", opened);
}

int main(void) {
    typing_changes_nothing();
    each_fault_has_its_cause_and_place();
    readers_blame_the_value();
    any_jumble_opens_or_is_explained();
}

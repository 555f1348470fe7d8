// The one way to read JSON that a person wrote. It takes UTF-8 or UTF-16, any line ends, comments,
// trailing commas, curly quotes, and keys and names in any case. Whatever it refuses, it explains
// in the Error given to json_open, with a line and a column.
//
// Each check and reader passes a NULL value and leaves its result alone, so that a default stands:
//
//     int weight = 10;
//     if (!json_read_whole(json, json_member(root, "weight"), 1, 1000, &weight)) return false;
#pragma once

#include <cJSON.h>

#include "base/json_text.h"

typedef struct {
    cJSON *root;
    JsonText text;
    Error *error;
} Json;

// Refuses more than `limit` bytes, and nesting deeper than CJSON_NESTING_LIMIT. It needs closing
// only if it succeeds.
bool json_open(Json *json, const void *bytes, size_t size, size_t limit, Error *error);
void json_close(Json *json);

// Sets the error to the value's line and column, the key that it stands under, and this cause.
// Returns false.
[[gnu::format(printf, 3, 4)]] bool json_refuse(const Json *json, const cJSON *value,
                                               const char *format, ...);

// NULL if the object has no such key.
const cJSON *json_member(const cJSON *object, const char *key);

// As json_member, but its absence is an error.
const cJSON *json_require(const Json *json, const cJSON *object, const char *key);

// An object whose keys are all among `keys`, and none of them given twice.
bool json_check_object(const Json *json, const cJSON *value, const char *const *keys, int count);

// A list of `fewest` to `most` items, which the message calls `items`: "rows", "spots".
bool json_check_list(const Json *json, const cJSON *value, int fewest, int most, const char *items);

// The test behind json_read_whole, for a caller with a better message. NULL is not a number.
bool json_is_whole(const cJSON *value, int low, int high);

bool json_read_bool(const Json *json, const cJSON *value, bool *result);
bool json_read_whole(const Json *json, const cJSON *value, int low, int high, int *result);
bool json_read_number(const Json *json, const cJSON *value, float low, float high, float *result);

// A list of exactly `count` whole numbers, which the message shows as `form`: "[column, row]".
bool json_read_wholes(const Json *json, const cJSON *value, const char *form, int count, int low,
                      int high, int *results);

// The text is good until json_close.
bool json_read_text(const Json *json, const cJSON *value, const char **result);

// One of `names`, in any case and with any spaces round it. The result is its index.
bool json_read_choice(const Json *json, const cJSON *value, const char *const *names, int count,
                      int *result);

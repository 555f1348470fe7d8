#include "base/json.h"

#include <ctype.h>
#include <float.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"

bool json_open(Json *json, const void *bytes, size_t size, size_t limit, Error *error) {
    *json = (Json){.error = error};
    if (size > limit) return error_set(error, "too large: the limit is %zu bytes", limit);
    if (!json_text_open(&json->text, bytes, size, CJSON_NESTING_LIMIT, error)) return false;
    const char *end = json->text.strict;
    json->root = cJSON_ParseWithOpts(json->text.strict, &end, true);
    if (json->root) return true;
    error_set(error, "not valid JSON: a number or a \\ is malformed, or a , or : is out of place");
    json_text_blame(&json->text, (size_t)(end - json->text.strict), error);
    json_close(json);
    return false;
}

void json_close(Json *json) {
    cJSON_Delete(json->root);
    json_text_close(&json->text);
}

typedef struct {
    int index;       // How many values begin before it.
    const char *key; // Its own, or the nearest above it.
} Found;

// NOLINTNEXTLINE(misc-no-recursion): nesting is limited.
static bool find_value(const cJSON *within, const cJSON *value, Found *found) {
    bool here = within == value;
    for (const cJSON *child = within->child; child && !here; child = child->next) {
        found->index++;
        here = find_value(child, value, found);
    }
    if (here && !found->key) found->key = within->string;
    return here;
}

bool json_refuse(const Json *json, const cJSON *value, const char *format, ...) {
    char cause[ERROR_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    error_set(json->error, "%s", cause);

    Found found = {0};
    if (!find_value(json->root, value, &found)) return false;
    if (found.key) {
        char key[32];
        text_copy(key, sizeof key, found.key);
        error_prefix(json->error, "\"%s\": ", key);
    }
    return json_text_blame(&json->text, json->text.starts[found.index], json->error);
}

static bool same_name(const char *typed, const char *name) {
    while (isspace((unsigned char)*typed)) typed++;
    size_t length = strlen(typed);
    while (length > 0 && isspace((unsigned char)typed[length - 1])) length--;
    return length == strlen(name) && strncasecmp(typed, name, length) == 0;
}

static int find_name(const char *typed, const char *const *names, int count) {
    for (int i = 0; i < count; i++)
        if (same_name(typed, names[i])) return i;
    return -1;
}

// Whether one letter left out, added, changed or swapped with the next makes the one the other.
static bool is_near_miss(const char *typed, const char *name) {
    while (*name && tolower((unsigned char)*typed) == tolower((unsigned char)*name))
        typed++, name++;
    bool both = *typed && *name;
    return (*name && strcasecmp(typed, name + 1) == 0) ||
           (*typed && strcasecmp(typed + 1, name) == 0) ||
           (both && strcasecmp(typed + 1, name + 1) == 0) ||
           (both && typed[0] == name[1] && typed[1] == name[0] &&
            strcasecmp(typed + 2, name + 2) == 0);
}

// `typed` is NULL if it was not text.
static bool refuse_name(const Json *json, const cJSON *value, const char *typed, const char *cause,
                        const char *const *names, int count) {
    for (int i = 0; typed && i < count; i++)
        if (is_near_miss(typed, names[i]))
            return json_refuse(json, value, "there is no \"%s\": did you mean \"%s\"?", typed,
                               names[i]);
    json_refuse(json, value, "%s", cause);
    for (int i = 0; i < count; i++)
        error_set(json->error, "%s%s %s", json->error->text, i ? "," : "", names[i]);
    return false;
}

const cJSON *json_member(const cJSON *object, const char *key) {
    if (!cJSON_IsObject(object)) return NULL;
    const cJSON *member = object->child;
    while (member && !same_name(member->string, key)) member = member->next;
    return member;
}

const cJSON *json_require(const Json *json, const cJSON *object, const char *key) {
    const cJSON *member = json_member(object, key);
    if (!member) json_refuse(json, object, "the key \"%s\" is missing", key);
    return member;
}

bool json_check_object(const Json *json, const cJSON *value, const char *const *keys, int count) {
    if (!value) return true;
    if (!cJSON_IsObject(value)) return json_refuse(json, value, "expected an object, in { }");
    for (const cJSON *member = value->child; member; member = member->next) {
        int key = find_name(member->string, keys, count);
        if (key < 0)
            return refuse_name(json, member, member->string, "no such key; here they are", keys,
                               count);
        if (json_member(value, keys[key]) != member)
            return json_refuse(json, member, "this key is given twice");
    }
    return true;
}

bool json_check_list(const Json *json, const cJSON *value, int fewest, int most,
                     const char *items) {
    if (!value) return true;
    if (!cJSON_IsArray(value))
        return json_refuse(json, value, "must be a list of %s, in [ ]", items);
    int count = cJSON_GetArraySize(value);
    if (count >= fewest && count <= most) return true;
    if (fewest == most)
        return json_refuse(json, value, "it has %d %s, and needs %d", count, items, most);
    return json_refuse(json, value, "it has %d %s, and needs %d to %d", count, items, fewest, most);
}

bool json_is_whole(const cJSON *value, int low, int high) {
    return cJSON_IsNumber(value) && value->valuedouble == value->valueint &&
           value->valueint >= low && value->valueint <= high;
}

static const char *quotes_hint(const cJSON *value) {
    return cJSON_IsString(value) ? ", without quotes" : "";
}

bool json_read_bool(const Json *json, const cJSON *value, bool *result) {
    if (!value) return true;
    if (!cJSON_IsBool(value))
        return json_refuse(json, value, "must be true or false%s", quotes_hint(value));
    *result = cJSON_IsTrue(value);
    return true;
}

bool json_read_whole(const Json *json, const cJSON *value, int low, int high, int *result) {
    if (!value) return true;
    if (!json_is_whole(value, low, high))
        return json_refuse(json, value, "must be a whole number from %d to %d%s", low, high,
                           quotes_hint(value));
    *result = value->valueint;
    return true;
}

bool json_read_number(const Json *json, const cJSON *value, float low, float high, float *result) {
    if (!value) return true;
    // Compared as floats, so that a limit typed as it is printed passes.
    bool fits = cJSON_IsNumber(value) && fabs(value->valuedouble) <= FLT_MAX;
    float number = fits ? (float)value->valuedouble : 0;
    if (!fits || number < low || number > high)
        return json_refuse(json, value, "must be a number from %g to %g%s", low, high,
                           quotes_hint(value));
    *result = number;
    return true;
}

bool json_read_wholes(const Json *json, const cJSON *value, const char *form, int count, int low,
                      int high, int *results) {
    if (!value) return true;
    if (!cJSON_IsArray(value) || cJSON_GetArraySize(value) != count)
        return json_refuse(json, value, "must be %s", form);
    for (const cJSON *number = value->child; number; number = number->next)
        if (!json_read_whole(json, number, low, high, results++)) return false;
    return true;
}

bool json_read_text(const Json *json, const cJSON *value, const char **result) {
    if (!value) return true;
    if (!cJSON_IsString(value)) return json_refuse(json, value, "must be text, in quotes");
    *result = value->valuestring;
    return true;
}

bool json_read_choice(const Json *json, const cJSON *value, const char *const *names, int count,
                      int *result) {
    if (!value) return true;
    int choice = cJSON_IsString(value) ? find_name(value->valuestring, names, count) : -1;
    if (choice < 0) {
        const char *typed = cJSON_GetStringValue(value);
        char cause[80] = "must be one of these, in quotes:";
        if (typed)
            snprintf(cause, sizeof cause, "there is no \"%.24s\"; it must be one of these:", typed);
        return refuse_name(json, value, typed, cause, names, count);
    }
    *result = choice;
    return true;
}

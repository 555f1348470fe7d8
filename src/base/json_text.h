// Turns a file as it was saved or typed into the strict JSON that cJSON parses, for base/json.h.
// What is forgiven is overwritten in place, so an offset means the same in both texts.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

typedef struct {
    char *typed, *strict; // UTF-8, with a NUL.
    size_t *starts;       // Where each value, or its key, begins: a parent before its children.
} JsonText;

// It needs closing only if it succeeds.
bool json_text_open(JsonText *text, const void *bytes, size_t size, int max_depth, Error *error);
void json_text_close(JsonText *text);

// Puts the line and column of `offset`, from 1, in front of the error. Returns false.
bool json_text_blame(const JsonText *text, size_t offset, Error *error);

// UTF-8 without its BOM, from that or from UTF-16 with one, for the caller to free. NULL if it
// holds a NUL.
char *json_text_decode(const uint8_t *bytes, size_t size);

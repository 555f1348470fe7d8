// Everything here is part of the format of links, even the primer and the weights.
#include "link/text_model.h"

#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/numbers.h"

// The model reads this first, so that the usual words are cheap the first time too.
static const char PRIMER[] =
    "{'name':'The ','author':'','hint':'','ring':2,'par':20,'rows':['########','#c....c#',"
    "'#......#','#..$...#','#......#','########'],'legend':{'a':'~$'},'things':["
    "{'kind':'plate','at':[1,2],'signal':'a','mode':'timed','seconds':3},"
    "{'kind':'shutter','at':[4,5],'to':[6,7],'signal':'a','needs':2,'inverted':true},"
    "{'kind':'marble','at':[8,9]},{'kind':'socket','at':[10,11],'signal':'b'},"
    "{'kind':'fan','at':[12,13],'facing':'north','reach':4,'strength':30},"
    "{'kind':'cannon','at':[3,14],'facing':'east','speed':5},"
    "{'kind':'beam','at':[5,16],'facing':'south','mirrored':true},"
    "{'kind':'crate','at':[7,18],'facing':'west'}],"
    "'route':[{'go':[2,20]},{'haul':[9,21],'to':[1,22]},{'tilt':[0,-1],'seconds':1}]}";

enum { CONTEXTS = 8, TABLE_SIZE = 1 << 18, ROW_SIZE = 256, MOST_COUNT = 40 };
enum { SURE_FACTOR = 6 }; // A context that has only ever seen one bit counts this much more.

static const uint32_t WEIGHTS[CONTEXTS] = {1, 3, 8, 24, 64, 8, 32, 64};

typedef struct {
    BitOdds table[TABLE_SIZE];
    uint64_t recent; // The last eight bytes, the latest lowest.
    // What lies between two commas is a row. From `column` on, this still holds the one above.
    uint8_t row[ROW_SIZE];
    uint8_t above_left;
    int column;
} Model;

static void find_contexts(const Model *model, uint64_t contexts[CONTEXTS]) {
    uint64_t recent = model->recent;
    uint64_t above = model->row[model->column];
    uint64_t corner = above << 16 | (uint64_t)model->above_left << 8 | (recent & 0xFF);
    uint64_t above_right = model->row[(model->column + 1) % ROW_SIZE];
    const uint64_t found[CONTEXTS] = {0,
                                      recent & 0xFF,
                                      recent & 0xFFFF,
                                      recent & 0xFFFFFF,
                                      recent & 0xFFFFFFFFFFFF,
                                      above,
                                      corner,
                                      corner << 16 | above_right << 8 | (recent >> 8 & 0xFF)};
    for (int i = 0; i < CONTEXTS; i++) contexts[i] = hash_mix(hash_mix(0, i), found[i]);
}

// What is new outweighs what is old.
static void learn(BitOdds *odds, bool bit) {
    odds->counts[bit] += odds->counts[bit] < MOST_COUNT;
    if (odds->counts[!bit] > 2) odds->counts[!bit] = odds->counts[!bit] * 3 / 4;
}

// With no coder it only learns.
static uint8_t code_byte(Model *model, RangeCoder *coder, uint8_t byte) {
    uint64_t contexts[CONTEXTS];
    find_contexts(model, contexts);
    uint32_t so_far = 1; // The byte's first bits, under a 1.
    for (int shift = 7; shift >= 0; shift--) {
        BitOdds *odds[CONTEXTS];
        uint32_t weights[2] = {2, 2};
        for (int i = 0; i < CONTEXTS; i++) {
            odds[i] = &model->table[(contexts[i] + so_far) % TABLE_SIZE];
            const uint8_t *counts = odds[i]->counts;
            uint32_t weight = WEIGHTS[i] * (counts[0] && counts[1] ? 1 : SURE_FACTOR);
            weights[0] += weight * counts[0];
            weights[1] += weight * counts[1];
        }
        bool bit = byte >> shift & 1;
        if (coder) bit = coder_bit(coder, bit, weights);
        for (int i = 0; i < CONTEXTS; i++) learn(odds[i], bit);
        so_far = so_far << 1 | bit;
    }
    byte = (uint8_t)so_far;
    model->recent = model->recent << 8 | byte;
    model->above_left = model->row[model->column];
    model->row[model->column] = byte;
    model->column = byte == ',' || byte == '[' ? 0 : (model->column + 1) % ROW_SIZE;
    return byte;
}

void coder_text(RangeCoder *coder, uint8_t *bytes, size_t size) {
    Model *model = memory_take(1, sizeof(Model));
    for (const char *at = PRIMER; *at; at++) code_byte(model, NULL, *at == '\'' ? '"' : *at);
    for (size_t i = 0; i < size && !coder->pack->failed; i++)
        bytes[i] = code_byte(model, coder, bytes[i]);
    free(model);
}

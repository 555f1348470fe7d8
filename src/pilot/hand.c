#include "pilot/hand.h"

#include <string.h>

// The share of its drift that a hand keeps each tick, so that it wanders a few times a second.
#define DRIFT_KEPT 0.9F

const Hand HANDS[HAND_COUNT] = {
    [HAND_EXPERT] = {"expert", .delay_moves = 1, .haste = 1, .berth = 0.2F},
    [HAND_STEADY] = {"steady", .delay_moves = 2, .tremor = 0.06F, .overshoot = 0.08F, .haste = 0.7F,
                     .berth = 0.4F},
    [HAND_NOVICE] = {"novice", .delay_moves = 3, .tremor = 0.1F, .overshoot = 0.2F, .haste = 0.5F,
                     .berth = 0.5F},
    [HAND_RECKLESS] = {"reckless", .delay_moves = 1, .haste = 1, .reckless = true},
};

const Hand *hand_named(const char *name) {
    for (const Hand *hand = HANDS; hand < HANDS + HAND_COUNT; hand++)
        if (strcmp(hand->name, name) == 0) return hand;
    return NULL;
}

Input hand_play(const Hand *hand, Tremor *tremor, Input input) {
    if (hand->tremor == 0 && hand->overshoot == 0) return input;
    // An even draw from -a to a has a variance of a * a / 3.
    float most = hand->tremor * sqrtf(3 * (1 - DRIFT_KEPT * DRIFT_KEPT));
    tremor->drift = vec2_scale(tremor->drift, DRIFT_KEPT);
    tremor->drift.x += random_float(&tremor->random, -most, most);
    tremor->drift.y += random_float(&tremor->random, -most, most);
    Input played = input_from_tilt(vec2_move(tremor->drift, input_tilt(input), 1 + hand->overshoot),
                                   input.button);
    played.command = input.command;
    return played;
}

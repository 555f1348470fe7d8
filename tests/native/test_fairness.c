// Every room is passed unhurt by the expert, from each door to each other in each orientation, and
// the other hands fare in each ring as docs/autopilot.md says. The quick run takes a sample.
#include "check.h"
#include "cli/pilot_run.h"
#include "cli/room_report.h"
#include "worlds/labyrinth/gen/orientation.h"
#include "worlds/labyrinth/labyrinth.h"
#include "worlds/labyrinth/offers.h"

static const Loadout PLAIN;

static void add(HandRecord *sum, HandRecord record) {
    sum->crossings += record.crossings;
    sum->unhurt += record.unhurt;
    sum->within_three += record.within_three;
    sum->within_five += record.within_five;
    sum->seconds += record.seconds;
}

static double percent(int count, const HandRecord *of) {
    return 100.0 * count / of->crossings;
}

static void the_expert_passes_every_room(void) {
    const TemplateSet *set = templates_built_in();
    HandRecord all = {0};
    for (int i = 0; i < set->count; i += check_cases(17, 1))
        add(&all, room_play(&set->all[i], HAND_EXPERT, check_cases(1, ORIENTATION_COUNT), &PLAIN));
    printf("the expert made %d of %d crossings unhurt\n", all.unhurt, all.crossings);
    CHECK(all.crossings > 0 && all.unhurt == all.crossings);
}

// Between them the three wear every charm.
static void no_ball_or_charm_makes_a_room_impossible(void) {
    const TemplateSet *set = templates_built_in();
    for (int ball = BALL_LEAD; ball < BALL_KIND_COUNT; ball++) {
        Loadout loadout = {.ball = (uint8_t)ball};
        for (int charm = ball - BALL_LEAD; charm < CHARM_COUNT; charm += BALL_KIND_COUNT - 1)
            loadout.level[charm] = (uint8_t)charm_highest_level((Charm)charm);
        HandRecord all = {0};
        for (int i = check_cases(ball * 7, 0); i < set->count; i += check_cases(41, 1))
            if (set->all[i].drawn) add(&all, room_play(&set->all[i], HAND_EXPERT, 1, &loadout));
        printf("with ball %d it made %d of %d within five tries\n", ball, all.within_five,
               all.crossings);
        CHECK(all.crossings > 0 && all.within_five == all.crossings);
    }
}

static HandRecord play_ring(int ring, HandKind hand, bool every_role) {
    const TemplateSet *set = templates_built_in();
    HandRecord sum = {0};
    int met = 0;
    for (const Template *room = set->all; room < set->all + set->count; room++)
        if (room->ring == ring && (every_role || room->role == ROLE_DEMANDING) &&
            met++ % check_cases(12, 1) == 0)
            add(&sum, room_play(room, hand, check_cases(1, 3), &PLAIN));
    return sum;
}

// A sample is too small to judge each ring by.
static void the_hands_meet_their_table(bool in_full) {
    HandRecord novice = play_ring(1, HAND_NOVICE, true);
    printf("ring 1: the novice made %d of %d within five tries\n", novice.within_five,
           novice.crossings);
    bool met = novice.within_five == novice.crossings;
    HandRecord all_steady = {0};
    HandRecord all_reckless = {0};
    for (int ring = 1; ring <= RING_COUNT; ring++) {
        HandRecord steady = play_ring(ring, HAND_STEADY, false);
        HandRecord reckless = play_ring(ring, HAND_RECKLESS, false);
        printf(
            "ring %d, %d demanding crossings: steady %.0f%% unhurt and %.0f%% within three tries, "
            "in %.1f s; reckless %.0f%% unhurt\n",
            ring, steady.crossings, percent(steady.unhurt, &steady),
            percent(steady.within_three, &steady), steady.seconds / (double)steady.crossings,
            percent(reckless.unhurt, &reckless));
        met &= !in_full || (percent(steady.within_three, &steady) >= 80 &&
                            percent(reckless.unhurt, &reckless) < 20);
        add(&all_steady, steady);
        add(&all_reckless, reckless);
    }
    CHECK(met && percent(all_steady.within_three, &all_steady) >= 80);
    CHECK(percent(all_reckless.unhurt, &all_reckless) < 20);
}

static int rooms_gained(HandKind hand, uint64_t seed, int seconds) {
    Setup setup = setup_usual(&LABYRINTH_RULES, seed);
    PilotRun run;
    pilot_run_start(&run, &LABYRINTH_RULES, &setup, GOAL_ROAM);
    pilot_use_hand(run.pilot, &HANDS[hand], seed);
    while (run.stage->tick < (uint32_t)seconds * TICKS_PER_SECOND) pilot_run_tick(&run);
    int rooms = ((const Roaming *)run.stage->state)->progress->rooms_seen;
    pilot_run_free(&run);
    return rooms;
}

static void haste_is_slower(int seeds) {
    int steady = 0;
    int reckless = 0;
    for (int seed = 0; seed < seeds; seed++) {
        steady += rooms_gained(HAND_STEADY, (uint64_t)seed, 120);
        reckless += rooms_gained(HAND_RECKLESS, (uint64_t)seed, 120);
    }
    printf("in two minutes on %d routes: steady %d rooms, reckless %d\n", seeds, steady, reckless);
    CHECK(4 * reckless < 3 * steady);
}

int main(void) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    the_hands_meet_their_table(check_cases(false, true));
    haste_is_slower(check_cases(1, 10));
    no_ball_or_charm_makes_a_room_impossible();
    the_expert_passes_every_room();
}

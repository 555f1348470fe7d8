#include "worlds/labyrinth/hunt.h"

#include "things/foes/hunter.h"

enum { USUAL_ROOMS = 24, BAITED_ROOMS = 12, HUNTED_ROOMS = 6, WARNING_ROOMS = 3 };

#define WAKING_DISTANCE 6.0F // Tiles behind the ball: in sight, also in portrait.

int hunt_rooms_left(const Progress *progress) {
    int rooms = progress->loadout.level[CHARM_BAIT] ? BAITED_ROOMS : USUAL_ROOMS;
    if (loadout_has_handicap(&progress->loadout, HANDICAP_HUNTED)) rooms = HUNTED_ROOMS;
    return int_max(rooms - progress->streak, 0);
}

static void wake(Hunt *hunt, Stage *stage) {
    const Mover *ball = &stage->ball.mover;
    Vec2 ahead = vec2_length(ball->moved) > 0 ? vec2_unit(ball->moved) : vec2(0, 1);
    Place behind = place_move(stage->space.map, ball->place, vec2_scale(ahead, -WAKING_DISTANCE));
    ThingDef def = thing_define(&HUNTER, behind);
    const Thing *hunter = thing_spawn(stage, &def);
    if (hunter) hunt->hunter = hunter->handle;
    stage_announce(stage, EVENT_HUNT, 0);
}

bool hunt_tick(Hunt *hunt, Stage *stage, Progress *progress) {
    Thing *hunter = thing_find(stage, hunt->hunter);
    if (hunter && hunter->phase == HUNTER_FED) {
        int32_t taken = progress->carried / 2;
        progress->carried -= taken;
        progress->streak = 0;
        stage_announce(stage, EVENT_ROBBED, taken);
    }
    int left = hunt_rooms_left(progress);
    bool was_awake = hunt->awake;
    bool was_stirring = hunt->stirring;
    hunt->stirring = progress->carried > 0 && left <= WARNING_ROOMS;
    hunt->awake = hunt->stirring && left == 0;
    if (hunt->awake && !was_awake) wake(hunt, stage);
    if (hunt->stirring && !was_stirring && !hunt->awake) stage_announce(stage, EVENT_HUNT, left);
    if (hunter && !hunt->awake) {
        hunter->phase = HUNTER_LEAVING;
        hunt->hunter = (ThingHandle){0};
    }
    return hunt->awake != was_awake;
}

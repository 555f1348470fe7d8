#include "worlds/labyrinth/shop.h"

#include "worlds/labyrinth/lanterns.h"
#include "worlds/labyrinth/offers.h"
#include "worlds/labyrinth/outfit.h"

// In gold. Each slot, lantern, polish and trail costs its step more than the one before.
enum {
    OFFER_PRICE = 300,
    SLOT_STEP = 400,
    LANTERN_STEP = 100,
    POLISH_STEP = 250,
    TRAIL_STEP = 350
};
enum { MOST_SLOTS = 8, DEAREST_LANTERN_STEPS = 50 };

static bool lacks(const Progress *progress, OutfitPart part, int item, int count) {
    return item >= 0 && item < count && !(outfit_choices(progress, part) >> item & 1);
}

int32_t shop_price(const Progress *progress, Ware ware, int item) {
    switch (ware) {
    case WARE_OFFER:
        return progress->offers == 0 && offers_left(progress) > 0 ? OFFER_PRICE : 0;
    case WARE_SLOT:
        return outfit_slots(progress) < MOST_SLOTS ? SLOT_STEP * (1 + progress->owned.more_slots)
                                                   : 0;
    case WARE_POLISH:
        return lacks(progress, OUTFIT_POLISH, item, POLISH_COUNT) ? POLISH_STEP * item : 0;
    case WARE_TRAIL:
        return lacks(progress, OUTFIT_TRAIL, item, TRAIL_COUNT) ? TRAIL_STEP * item : 0;
    case WARE_LANTERN:
        return LANTERN_STEP * int_min(1 + progress->lanterns_planted, DEAREST_LANTERN_STEPS);
    default:
        return 0;
    }
}

bool shop_can_plant(Stage *stage) {
    Roaming *roaming = stage->state;
    const Room *room = maze_room(&roaming->maze, roaming->room);
    return !stage->inner && stage->ball.held_ticks == 0 && room->template->role == ROLE_CALM &&
           room->landmark == TILE_FLOOR;
}

// It is lit, but banks nothing until the ball rolls to it.
static void plant(Stage *stage) {
    Roaming *roaming = stage->state;
    roaming->progress->lanterns_planted++;
    maze_light_lantern(&roaming->maze, roaming->room);
    live_rooms_renew(&roaming->live, stage, &roaming->maze, roaming->room);
    mover_refresh(&stage->ball.mover, &stage->space);
    stage_announce_at(stage, EVENT_LANTERN, maze_room(&roaming->maze, roaming->room)->safe, 0);
}

void shop_buy(Stage *stage, Ware ware, int item) {
    Progress *progress = ((Roaming *)stage->state)->progress;
    int32_t price = shop_price(progress, ware, item);
    bool sold_here =
        ware == WARE_LANTERN ? shop_can_plant(stage) : lanterns_are_near(stage, progress);
    if (price == 0 || price > progress->banked || !sold_here) return;
    progress->banked -= price;
    progress->offers += ware == WARE_OFFER;
    progress->owned.more_slots += ware == WARE_SLOT;
    if (ware == WARE_LANTERN) plant(stage);
    if (ware == WARE_POLISH) {
        progress->owned.polishes |= 1 << item;
        outfit_choose(stage, progress, OUTFIT_POLISH, item);
    } else if (ware == WARE_TRAIL) {
        progress->owned.trails |= 1 << item;
        outfit_choose(stage, progress, OUTFIT_TRAIL, item);
    }
}

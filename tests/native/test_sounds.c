// What the page is told for its sounds and its lines of help.
#include <string.h>

#include "app/nearby.h"
#include "app/sounds.h"
#include "check.h"
#include "tray.h"

static const ThingKind STATUE = {.name = "statue"};
static const Input RIGHT = {.x = 127};

static bool is_near(const Stage *stage, TileKind floor) {
    Nearby nearby = nearby_find(stage);
    return nearby_has(&nearby, TILE_KINDS[floor].name);
}

static void only_what_the_ball_can_reach_is_near(void) {
    Tray tray;
    Stage *stage = tray_lay(&tray, ROWS("############", "#S.::...~~.#", "############",
                                        "#O.........#", "############"));
    Thing *statue = tray_add(stage, &STATUE, 2, 3);
    CHECK(is_near(stage, TILE_SAND));
    CHECK_EQUAL(nearby_find(stage).count, 1);

    thing_move(stage, statue, vec2(0, -2));
    Nearby nearby = nearby_find(stage);
    CHECK(nearby_has(&nearby, STATUE.name));

    stage_put_ball(stage, place_centre((Tile){10, 1}));
    CHECK(is_near(stage, TILE_ICE));
    CHECK_EQUAL(nearby_find(stage).count, 1);
    tray_free(&tray);
}

static int count_cues(Stage *stage, Sounds *sounds, Input input, const char *subject, Cue cue) {
    int count = 0;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        stage_tick(stage, input);
        sounds->count = 0;
        sounds_add_tick(sounds, stage);
        for (const Sound *sound = sounds->list; sound < sounds->list + sounds->count; sound++)
            count += sound->kind == EVENT_CUE && sound->cue == cue &&
                     strcmp(sound->subject, subject) == 0;
    }
    return count;
}

static void the_floor_and_the_anchor_are_heard(void) {
    Tray tray;
    Stage *stage =
        tray_lay(&tray, ROWS("################", "#S.::::::::::::#", "################"));
    Sounds sounds = {0};
    CHECK_EQUAL(count_cues(stage, &sounds, RIGHT, "sand", CUE_ON), 1);
    Rolling rolling = sounds_rolling(&stage->ball);
    CHECK(rolling.speed > 20 && rolling.floor == TILE_KINDS[TILE_SAND].name);

    CHECK_EQUAL(count_cues(stage, &sounds, (Input){.button = true}, "anchor", CUE_ON), 1);
    rolling = sounds_rolling(&stage->ball);
    CHECK(rolling.speed == 0 && !rolling.skidding);
    CHECK_EQUAL(count_cues(stage, &sounds, RIGHT, "anchor", CUE_OFF), 1);
    tray_free(&tray);
}

int main(void) {
    only_what_the_ball_can_reach_is_near();
    the_floor_and_the_anchor_are_heard();
}

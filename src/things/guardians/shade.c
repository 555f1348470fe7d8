#include "things/guardians/shade.h"

#include "things/guardians/strike.h"

#define MIRRORING 0.25F    // The share of the way to its image that it goes each tick.
#define ELBOW_ROOM 3.0F    // Tiles from the ball, within which neither it nor a saw appears.
#define NEAREST_SNARE 5.5F // Tiles from it.

enum {
    GATHER_TICKS = 60,
    SULK_TICKS = 180,
    MIRROR_TICKS = 540,
    STUNG_TICKS = 36,
    HUNT_TICKS = 250
};
enum { HUNT_DELAY = STRIKE_WARNING_TICKS };

static const Vec2 FLIPS[GUARDIAN_PHASES] = {{-1, 1}, {1, -1}, {-1, -1}};
static const Vec2 SNARES[] = {{4, 7}, {5, 3}, {3, 5}}; // From its seat, in each quarter.

Vec2 shade_image(const Guardian *guardian, Vec2 spot) {
    Vec2 out = vec2_sub(spot, guardian->seat);
    Vec2 flip = FLIPS[guardian->phase];
    return vec2_add(guardian->seat, vec2(out.x * flip.x, out.y * flip.y));
}

Vec2 shade_trail(const Shade *shade, int ago) {
    return shade->trail[int_max(shade->trail_count - 1 - ago, 0) % TRAIL_TICKS];
}

int shade_echoes(const Shade *shade) {
    const Guardian *guardian = &shade->guardian;
    if (guardian->act == SHADE_MIRROR) return guardian->phase == GUARDIAN_PHASES - 1;
    return guardian->act >= SHADE_POUNCE ? guardian->phase : 0;
}

int shade_echo_delay(int echo) {
    return HUNT_DELAY + ECHO_GAP_TICKS * (echo + 1);
}

static void begin_trail(Stage *stage, Shade *shade, int act) {
    guardian_begin(&shade->guardian, act);
    shade->trail[0] = ball_spot(stage);
    shade->trail_count = 1;
}

static void begin_pounce(Stage *stage, Thing *thing) {
    begin_trail(stage, thing->state, SHADE_POUNCE);
    strike_spawn(stage, ball_spot(stage), SHADE_RADIUS + 0.3F, STRIKE_BODY);
    thing_cue(stage, thing, CUE_WARN, 0);
}

// One is for the shade, well away on its own side. The other bars the ball's straight way there.
static void raise_saws(Stage *stage, Thing *thing) {
    Shade *shade = thing->state;
    Guardian *guardian = &shade->guardian;
    Vec2 ball = ball_spot(stage);
    Vec2 image = shade_image(guardian, ball);
    Vec2 its_side = vec2_sub(image, ball);
    int total = 0;
    for (int i = 0; i < 4 * COUNT_OF(SNARES); i++) {
        Vec2 out =
            vec2(SNARES[i / 4].x * (i % 2 ? -1.0F : 1), SNARES[i / 4].y * (i & 2 ? -1.0F : 1));
        Vec2 spot = vec2_add(guardian->seat, out);
        int weight = spots_apart(spot, image) > NEAREST_SNARE ? 1000 : 1;
        if (vec2_dot(out, its_side) > 0 && random_prefers(&guardian->random, weight, &total))
            shade->snare = spot;
    }
    part_spawn(stage, &SAW, shade->snare);
    Vec2 midway = vec2_lerp(ball, shade_image(guardian, shade->snare), 0.55F);
    if (guardian->phase < GUARDIAN_PHASES - 1 && spots_apart(midway, ball) > ELBOW_ROOM)
        part_spawn(stage, &SAW, midway);
}

// It cannot take shape on top of the ball.
static void gather(Stage *stage, Thing *thing) {
    Guardian *guardian = guardian_of(thing);
    Vec2 image = shade_image(guardian, ball_spot(stage));
    thing_ease(thing, image, MIRRORING * guardian_progress(guardian, GATHER_TICKS));
    approach(&thing->extent, 0.3F, 0.05F);
    if (guardian->ticks < GATHER_TICKS) return;
    if (spots_apart(image, ball_spot(stage)) > ELBOW_ROOM) {
        raise_saws(stage, thing);
        begin_trail(stage, thing->state, SHADE_MIRROR);
        thing_cue(stage, thing, CUE_ON, 0);
    } else if (guardian->ticks >= SULK_TICKS) {
        begin_pounce(stage, thing);
    }
}

static void mirror(Stage *stage, Thing *thing) {
    Guardian *guardian = guardian_of(thing);
    thing_ease(thing, shade_image(guardian, ball_spot(stage)), MIRRORING);
    approach(&thing->extent, 1, 0.025F);
    const Thing *saw = parts_next(stage, &SAW, NULL);
    while (saw && (saw->extent < 1 ||
                   spots_apart(thing_spot(saw), thing_spot(thing)) > SHADE_RADIUS + SAW_RADIUS / 2))
        saw = parts_next(stage, &SAW, saw);
    if (!saw && guardian->ticks < MIRROR_TICKS) return;
    parts_remove(stage, &SAW);
    if (saw)
        guardian_wound(stage, thing, thing_spot(saw), SHADE_STUNG);
    else
        begin_pounce(stage, thing);
}

static void smart(Stage *stage, Thing *thing) {
    approach(&thing->extent, 0.9F, 0.05F);
    if (guardian_of(thing)->ticks == STUNG_TICKS) begin_pounce(stage, thing);
}

static void pounce(Stage *stage, Thing *thing) {
    Shade *shade = thing->state;
    approach(&thing->extent, 0.5F, 0.05F);
    thing_ease(thing, shade->trail[0], 0.2F * guardian_progress(&shade->guardian, HUNT_DELAY));
    if (guardian_after(&shade->guardian, HUNT_DELAY, SHADE_HUNT))
        thing_cue(stage, thing, CUE_FIRE, 0);
}

static void hunt(Stage *stage, Thing *thing) {
    Shade *shade = thing->state;
    thing->extent = 1;
    thing_put(thing, shade_trail(shade, HUNT_DELAY));
    if (guardian_after(&shade->guardian, HUNT_TICKS, SHADE_GATHER))
        thing_cue(stage, thing, CUE_OFF, 0);
}

static void withdraw(Stage *stage, Thing *thing) {
    (void)stage;
    approach(&thing->extent, 0.9F, 0.05F);
    thing_ease(thing, guardian_of(thing)->seat, 0.04F);
}

static void act(Stage *stage, Thing *thing) {
    static GuardianAct *const ACTS[] = {[ACT_WAKE] = withdraw,   [ACT_REEL] = withdraw,
                                        [ACT_DIE] = withdraw,    [SHADE_GATHER] = gather,
                                        [SHADE_MIRROR] = mirror, [SHADE_STUNG] = smart,
                                        [SHADE_POUNCE] = pounce, [SHADE_HUNT] = hunt};
    Shade *shade = thing->state;
    shade->trail[shade->trail_count++ % TRAIL_TICKS] = ball_spot(stage);
    guardian_act(stage, thing, ACTS);
    if (thing->extent == 1)
        guardian_threaten(stage, thing_spot(thing), thing_spot(thing), SHADE_RADIUS);
    for (int i = 0; i < shade_echoes(shade) && shade->trail_count > shade_echo_delay(i); i++) {
        Vec2 echo = shade_trail(shade, shade_echo_delay(i));
        guardian_threaten(stage, echo, echo, ECHO_RADIUS);
    }
}

const ThingKind SHADE = {
    .name = "shade",
    .edition = 2,
    .derived = true,
    .state_size = sizeof(Shade),
    .start = guardian_start,
    .after_physics = act,
};

static void spin(Stage *stage, Thing *saw) {
    if (saw->extent == 0) thing_cue(stage, saw, CUE_WARN, 0);
    approach(&saw->extent, 1, 1.0F / SAW_RISE_TICKS);
    if (saw->extent == 1) guardian_threaten(stage, thing_spot(saw), thing_spot(saw), SAW_RADIUS);
}

const ThingKind SAW = {.name = "saw", .edition = 2, .derived = true, .after_physics = spin};

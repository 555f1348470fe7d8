#include "things/guardians/foundry.h"

#include "base/trig.h"
#include "things/cannonball.h"
#include "things/guardians/strike.h"

#define SHOT_SPEED 15.0F  // Tiles a second.
#define RAIL_TRAVEL 4.0F  // Tiles to either side.
#define WIDEST_AIM 0.45F  // Radians from straight down.
#define BLIND_RANGE 3.4F  // Tiles below the rail, within which it lobs slag instead.
#define SWALLOW_GAP 0.15F // Tiles between a shot and the mouth.
#define SLAG_RADIUS 1.2F
#define FAN_SPREAD 0.42F // Radians between shots.
#define FAN_OFFSET 0.66F // Tiles between them, at the muzzle.

enum { SALVOS = 3, TRACK_TICKS = 26, COOL_TICKS = 80, CHOKE_TICKS = 50, SLAG_GAP_TICKS = 170 };
enum { HOT_TICKS = 84, STRAY_TICKS = 16 };
enum { COLD_TICKS = FOUNDRY_BREATH_TICKS + SALVOS * (TRACK_TICKS + FOUNDRY_AIM_TICKS) };

static void start(Stage *stage, Thing *thing) {
    guardian_start(stage, thing);
    thing->angle = PI / 2;
}

static void track(Stage *stage, Thing *thing) {
    Foundry *foundry = thing->state;
    Guardian *guardian = &foundry->guardian;
    Vec2 ball = ball_spot(stage);
    float abreast = float_clamp(ball.x - guardian->seat.x, -RAIL_TRAVEL, RAIL_TRAVEL);
    // Each salvo comes from a new side, so that no cover lasts.
    float aside = (float)(guardian->repeats - 1) * (fabsf(abreast) < RAIL_TRAVEL ? 1.2F : 0);
    foundry->carriage = float_lerp(foundry->carriage, abreast + aside, 0.14F);
    Vec2 way = vec2_sub(ball, foundry_gun(foundry));
    float aim = float_clamp(trig_atan2(way.y, way.x), PI / 2 - WIDEST_AIM, PI / 2 + WIDEST_AIM);
    thing->angle = float_lerp(thing->angle, aim, guardian_progress(guardian, TRACK_TICKS));
    if (!guardian_after(guardian, TRACK_TICKS, FOUNDRY_AIM)) return;
    thing_cue(stage, thing, CUE_WARN, 0);
    if (way.y < BLIND_RANGE) strike_spawn(stage, ball, SLAG_RADIUS, STRIKE_SLAG);
}

Vec2 foundry_shot_way(const Thing *thing, int shot) {
    return trig_direction(thing->angle + FAN_SPREAD * (float)shot);
}

Vec2 foundry_shot_start(const Thing *thing, int shot) {
    const Foundry *foundry = thing->state;
    Vec2 muzzle = vec2_move(foundry_gun(foundry), trig_direction(thing->angle), FOUNDRY_BARREL);
    Vec2 way = foundry_shot_way(thing, shot);
    Vec2 beside = vec2_move(muzzle, vec2(-way.y, way.x), FAN_OFFSET * (float)shot);
    return guardian_confine(&foundry->guardian, beside, 0.5F);
}

// Only the shot that is aimed lasts. Those beside it crumble as they cool.
static void fire(Stage *stage, Thing *thing) {
    int fan = foundry_fan(thing->state);
    for (int i = -fan; i <= fan; i++)
        cannonball_spawn(stage, spot_place(foundry_shot_start(thing, i)),
                         vec2_scale(foundry_shot_way(thing, i), SHOT_SPEED), HOT_TICKS,
                         i ? STRAY_TICKS : COLD_TICKS);
    thing->ticks = FOUNDRY_RECOIL_TICKS;
    thing_cue(stage, thing, CUE_FIRE, 0);
}

static void aim(Stage *stage, Thing *thing) {
    Guardian *guardian = guardian_of(thing);
    if (guardian->ticks < FOUNDRY_AIM_TICKS) return;
    fire(stage, thing);
    guardian->repeats = (guardian->repeats + 1) % SALVOS;
    guardian_begin(guardian, guardian->repeats ? FOUNDRY_TRACK : FOUNDRY_COOL);
}

// The gun draws off to one side of the mouth that is about to open.
static void cool(Stage *stage, Thing *thing) {
    Foundry *foundry = thing->state;
    if (foundry->guardian.ticks == 1)
        foundry->mouth =
            (foundry->mouth + 1 + random_between(&foundry->guardian.random, 1, 2)) % 3 - 1;
    float berth = foundry->mouth ? -MOUTH_GAP / 2 * (float)foundry->mouth : MOUTH_GAP / 2;
    foundry->carriage = float_lerp(foundry->carriage, berth, 0.06F);
    thing->angle = float_lerp(thing->angle, PI / 2, 0.06F);
    if (guardian_after(&foundry->guardian, COOL_TICKS, FOUNDRY_BREATHE))
        thing_cue(stage, thing, CUE_ON, 0);
}

static bool is_swallowed(const Thing *thing, const Thing *shot) {
    Vec2 out = vec2_sub(thing_spot(shot), foundry_mouth(thing->state));
    return thing->extent == 1 && fabsf(out.x) < MOUTH_HALF_WIDTH &&
           out.y < CANNONBALL_RADIUS + SWALLOW_GAP;
}

static void crumble_shot(Stage *stage) {
    for (Thing *shot = NULL; (shot = parts_next(stage, &CANNONBALL, shot));)
        shot->ticks = int_min(shot->ticks, STRAY_TICKS);
}

static void breathe(Stage *stage, Thing *thing) {
    Guardian *guardian = guardian_of(thing);
    if (guardian->phase == GUARDIAN_PHASES - 1 && guardian->ticks % SLAG_GAP_TICKS == 1)
        strike_spawn(stage, ball_spot(stage), SLAG_RADIUS, STRIKE_SLAG);
    Thing *shot = parts_next(stage, &CANNONBALL, NULL);
    bool starved = !shot;
    while (shot && !is_swallowed(thing, shot)) shot = parts_next(stage, &CANNONBALL, shot);
    if (shot) {
        thing_remove(shot);
        guardian_wound(stage, thing, foundry_mouth(thing->state), FOUNDRY_CHOKE);
    } else if (starved || guardian->ticks == FOUNDRY_BREATH_TICKS) {
        thing_cue(stage, thing, CUE_OFF, 0);
        guardian_begin(guardian, FOUNDRY_CHOKE);
    }
}

static void choke(Stage *stage, Thing *thing) {
    Guardian *guardian = guardian_of(thing);
    crumble_shot(stage);
    if (guardian->act == FOUNDRY_CHOKE) guardian_after(guardian, CHOKE_TICKS, FOUNDRY_TRACK);
}

static void act(Stage *stage, Thing *thing) {
    static GuardianAct *const ACTS[] = {[ACT_WAKE] = choke,          [ACT_REEL] = choke,
                                        [ACT_DIE] = choke,           [FOUNDRY_TRACK] = track,
                                        [FOUNDRY_AIM] = aim,         [FOUNDRY_COOL] = cool,
                                        [FOUNDRY_BREATHE] = breathe, [FOUNDRY_CHOKE] = choke};
    if (thing->ticks > 0) thing->ticks--;
    guardian_act(stage, thing, ACTS);
    approach(&thing->extent, guardian_of(thing)->act == FOUNDRY_BREATHE ? 1 : 0, 0.0625F);
}

const ThingKind FOUNDRY = {
    .name = "foundry",
    .edition = 2,
    .derived = true,
    .state_size = sizeof(Foundry),
    .start = start,
    .after_physics = act,
};

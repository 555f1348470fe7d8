// The foes that wait for the ball.
#include "base/trig.h"
#include "things/blast.h"
#include "things/foes/foe.h"

// Tiles.
#define BAT_SIGHT 6.5F
#define BAT_LEASH 9.5F // From home.
#define CUCKOO_SIGHT 7.5F
#define ALARM_SIGHT 2.8F
#define SPIDER_HEAD_START 2.5F
#define SPIDER_THREAD 22.0F

#define BAT_AGILITY 0.05F    // The share of the way that it turns each tick.
#define BAT_FLIT 1.3F        // Its sudden swerves, as a share of its speed.
#define CUCKOO_LEAD 0.6F     // Seconds by which it aims ahead of the ball, at most.
#define DART_SPEEDS 4.0F     // A cuckoo's dart flies at this many times the cuckoo's `speed`.
#define SPIDER_SIDLING 0.55F // Its speed across, as a share of that downward.

enum {
    BAT_WAKING_TICKS = 20, // It shows its eyes for this long before it flies.
    BAT_FLIT_TICKS = 24,
    CUCKOO_PERIOD = 100,
    ALARM_HEALTH = 9, // So that a shot sets it off, and does not merely end it.
};

// Counts its ticks from the first in which it `notices` the ball. Returns whether it has.
static bool is_roused(Stage *stage, Thing *thing, bool notices) {
    if (thing->ticks == 0 && (!notices || foe_is_shut_out(stage))) return false;
    if (++thing->ticks == 1) thing_cue(stage, thing, CUE_WARN, 0);
    return true;
}

// It flits at the ball, sliding along what is in the way.
static void hunt(Stage *stage, Thing *bat) {
    Vec2 *velocity = foe_velocity(bat);
    Vec2 to_ball = foe_to_ball(stage, bat);
    is_roused(stage, bat, vec2_length(to_ball) < BAT_SIGHT);
    if (vec2_length(place_between(bat->def.at, stage->ball.mover.place)) > BAT_LEASH)
        to_ball = vec2(0, 0);

    Vec2 wish = vec2_scale(vec2_unit(to_ball), thing_option(bat, FOE_SPEED));
    if (bat->ticks < BAT_WAKING_TICKS) {
        *velocity = vec2(0, 0);
    } else if (bat->ticks % BAT_FLIT_TICKS == 0) {
        Random luck = foe_luck(stage, bat);
        *velocity =
            vec2_move(wish, vec2(-wish.y, wish.x), random_float(&luck, -BAT_FLIT, BAT_FLIT));
    } else {
        *velocity = vec2_lerp(*velocity, wish, BAT_AGILITY);
    }
    if (foe_finds_solid(stage, bat, foe_nose(vec2(velocity->x, 0)))) velocity->x = 0;
    if (foe_finds_solid(stage, bat, foe_nose(vec2(0, velocity->y)))) velocity->y = 0;
    foe_advance(stage, bat, GUARD_JAWS, FOE_RADIUS);
}

// It takes aim at where the ball is going, shows that line, and then fires along it.
static void snipe(Stage *stage, Thing *cuckoo) {
    Vec2 to_ball = foe_to_ball(stage, cuckoo);
    is_roused(stage, cuckoo, vec2_length(to_ball) < CUCKOO_SIGHT);
    if (cuckoo->ticks == 1) {
        Random luck = foe_luck(stage, cuckoo);
        Vec2 aim =
            vec2_move(to_ball, ball_velocity(&stage->ball), random_float(&luck, 0, CUCKOO_LEAD));
        cuckoo->angle = trig_atan2(aim.y, aim.x);
    }
    if (cuckoo->ticks == CUCKOO_AIMING_TICKS)
        foe_throw_dart(stage, cuckoo, cuckoo->angle, DART_SPEEDS * thing_option(cuckoo, FOE_SPEED));
    if (cuckoo->ticks == CUCKOO_PERIOD) cuckoo->ticks = 0;
    *foe_velocity(cuckoo) = vec2(0, 0);
    foe_advance(stage, cuckoo, GUARD_JAWS, FOE_RADIUS);
}

// It rings when the ball is near and then bursts, too late for one that falls straight past. A shot
// bursts it at once.
static void ring(Stage *stage, Thing *alarm) {
    bool shot = alarm->health < ALARM_HEALTH;
    is_roused(stage, alarm, vec2_length(foe_to_ball(stage, alarm)) < ALARM_SIGHT);
    if (!shot && alarm->ticks < ALARM_FUSE_TICKS) return;
    blast_spawn(stage, alarm->mover.place, ALARM_REACH, !foe_is_shut_out(stage));
    if (shot)
        thing_damage(stage, alarm, alarm->health);
    else
        thing_expire(stage, alarm);
}

// Once the ball is past, it lets itself down after it, in front of the ledges, where no gun points.
// At the end of its thread it climbs away.
static void descend(Stage *stage, Thing *spider) {
    Vec2 to_ball = foe_to_ball(stage, spider);
    float speed = thing_option(spider, FOE_SPEED);
    Vec2 *velocity = foe_velocity(spider);
    bool spent = velocity->y < 0 || foe_is_shut_out(stage) ||
                 place_between(spider->def.at, spider->mover.place).y > SPIDER_THREAD;
    if (!is_roused(stage, spider, to_ball.y > SPIDER_HEAD_START))
        *velocity = vec2(0, 0);
    else if (spent)
        *velocity = vec2(0, -speed);
    else
        *velocity = vec2(float_clamp(to_ball.x, -1, 1) * speed * SPIDER_SIDLING, speed);
    foe_advance(stage, spider, GUARD_JAWS, FOE_RADIUS);
}

const ThingKind BAT = {.name = "bat", FOE_KIND, .health = 1, .after_physics = hunt};
const ThingKind CUCKOO = {.name = "cuckoo", SIDE_ON_FOE_KIND, .health = 2, .after_physics = snipe};
const ThingKind ALARM = {
    .name = "alarm", SIDE_ON_FOE_KIND, .health = ALARM_HEALTH, .after_physics = ring};
const ThingKind SPIDER = {
    .name = "spider", SIDE_ON_FOE_KIND, .health = 1, .after_physics = descend};

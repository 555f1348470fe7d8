#include "sim/charms.h"

#define SMASH_SPEED 9.0F // Tiles a second, from which lead breaks a spike.
#define BELL_SPEED 7.0F  // Tiles a second, from which the ball must have braked.
#define BELL_REACH 2.6F  // Tiles.
#define TITHE_REACH 5.0F
enum { PARRY_TICKS = 15 };

static void shatter(Stage *stage, Tile spike) {
    map_take_item(stage->space.map, spike);
    stage_tile_changed(stage, spike);
    stage_announce_at(stage, EVENT_BREAK, spike, 0);
    stage->ball.deeds |= DEED_SMASH;
}

static void ward(Stage *stage, Vec2 direction) {
    stage->ball.safe_ticks = BALL_SAFE_TICKS / 2;
    events_add(&stage->events, (Event){EVENT_SHIELD, stage->ball.mover.place, direction});
}

bool charms_ram(Stage *stage, const Tile *post, Vec2 normal) {
    const Loadout *loadout = &stage->setup.loadout;
    Ball *ball = &stage->ball;
    float speed = vec2_length(ball->mover.velocity);
    bool rams = loadout->level[CHARM_RAM] && speed >= BALL_RAM_SPEED;
    bool smashes = (loadout->ball == BALL_LEAD && speed >= SMASH_SPEED) ||
                   (rams && loadout_has_pair(loadout, PAIR_JUGGERNAUT));
    if (post && smashes) {
        shatter(stage, *post);
        ball_set_velocity(ball, ball->mover.velocity);
        return true;
    }
    if (rams) ward(stage, normal);
    return rams;
}

// It takes all of the brake, so that drumming on the button is no armour.
bool charms_parry(Stage *stage, Vec2 direction) {
    const Loadout *loadout = &stage->setup.loadout;
    Ball *ball = &stage->ball;
    if (!loadout->level[CHARM_PARRY] || !ball->braking || ball->brake_ticks > PARRY_TICKS ||
        ball->safe_ticks > 0 || ball->mover.falling)
        return false;
    ward(stage, direction);
    ball->brake_charge = 0;
    ball->brake_spent = true;
    ball->deeds |= DEED_PARRY;
    if (loadout_has_pair(loadout, PAIR_RIPOSTE))
        stage->tally.shields = int_min(stage->tally.shields + 1, loadout->level[CHARM_SHIELD]);
    return true;
}

static bool spend(Stage *stage, Charm charm, bool *spent) {
    if (!stage->setup.loadout.level[charm] || *spent) return false;
    *spent = true;
    stage_announce(stage, EVENT_CHARM, charm);
    return true;
}

bool charms_catch(Stage *stage) {
    return spend(stage, CHARM_TETHER, &stage->ball.tether_spent);
}

bool charms_rally(Stage *stage) {
    return spend(stage, CHARM_EMBER, &stage->ball.ember_spent);
}

// Its note does not pass through walls.
static bool bell_reaches(TileMap *map, Place from, Vec2 toward, Tile *tile) {
    enum { STEPS = 10 };
    for (int i = 0; i < STEPS && !tile_is_solid(map_layers(map, from.tile).floor); i++)
        from = place_move(map, from, vec2_scale(toward, 1.0F / STEPS));
    *tile = from.tile;
    return !tile_is_solid(map_layers(map, from.tile).floor);
}

static void ring_bell(Stage *stage) {
    TileMap *map = stage->space.map;
    Place centre = place_centre(stage->ball.mover.place.tile);
    bool gathers = loadout_has_pair(&stage->setup.loadout, PAIR_TITHE) && stage->rules->on_tile;
    stage_announce(stage, EVENT_CHARM, CHARM_BELL);
    for (int dy = -(int)TITHE_REACH; dy <= (int)TITHE_REACH; dy++) {
        for (int dx = -(int)TITHE_REACH; dx <= (int)TITHE_REACH; dx++) {
            Vec2 toward = vec2((float)dx, (float)dy);
            float distance = vec2_length(toward);
            Tile tile;
            if (distance > TITHE_REACH || !bell_reaches(map, centre, toward, &tile)) continue;
            TileKind item = map_layers(map, tile).item;
            if (item == TILE_SPIKE && distance <= BELL_REACH) shatter(stage, tile);
            if (item == TILE_GOLD && gathers) stage->rules->on_tile(stage, tile, item);
        }
    }
    mover_refresh(&stage->ball.mover, &stage->space);
}

static Gap gap_under(const Mover *mover) {
    return TILE_KINDS[mover->near[1][1].floor].surface.gap;
}

static void note_deeds(Ball *ball, const Mover *before) {
    const Mover *now = &ball->mover;
    if (now->falling || before->falling) return;
    if (before->on_lip && !now->on_lip) ball->deeds |= DEED_RATTLE;
    if (before->height > 0 && now->height == 0) ball->deeds |= DEED_LAND;
    if (gap_under(before) == GAP_HOLE && gap_under(now) != GAP_HOLE && mover_is_skimming(now))
        ball->deeds |= DEED_SKIM;
    if (before->adrift_ticks > 1 && now->adrift_ticks == 0) ball->deeds |= DEED_FLOAT;
}

void charms_after_physics(Stage *stage, const Mover *before) {
    const Loadout *loadout = &stage->setup.loadout;
    Ball *ball = &stage->ball;
    note_deeds(ball, before);
    if (ball->deeds & DEED_SKIM && loadout_has_pair(loadout, PAIR_SKIPSTONE)) {
        ball->brake_charge = 1;
        ball->brake_spent = false;
    }
    if (loadout->ball == BALL_LEAD && mover_is_grounded(&ball->mover) &&
        ball->mover.near[1][1].floor == TILE_ICE)
        stage_set_floor(stage, ball->mover.place.tile, TILE_CRAZED);

    bool struck = ball->anchored && ball->brake_ticks > BALL_TAP_TICKS &&
                  vec2_length(ball->braked_from) >= BELL_SPEED;
    if (struck) ball->braked_from = vec2(0, 0);
    if ((struck && loadout->level[CHARM_BELL]) ||
        (ball->deeds & DEED_LAND && loadout_has_pair(loadout, PAIR_PILEDRIVER)))
        ring_bell(stage);
}

#include "worlds/caverns/lurkers.h"

#include "base/memory.h"
#include "map/sight.h"

// Tiles.
#define WAKING_DISTANCE 8.0F
#define STRIKING_DISTANCE 4.4F

#define AGILITY 0.14F         // The share of the way to the velocity that it wants, each tick.
#define SHATTERING_SPEED 5.0F // Tiles a second, of the ball.

enum {
    STIR_TICKS = 26,
    DAZE_TICKS = 95,
    SCENT_TILES = 400, // A hunter that is not among this many nearest to the ball gives up.
    SHATTER_GOLD = 5,
    LAYER_LIMIT = 1 << 15,
};

void lurkers_init(Lurkers *lurkers, const Cavern *cavern, float speed) {
    *lurkers = (Lurkers){.speed = speed};
    int lairs = 0;
    for (int node = 1; node <= cavern->graph.count; node++) lairs += cavern->halls[node].lair;
    lurkers->list = memory_take(lairs, sizeof(Lurker));
    for (const Hall *hall = cavern->halls; lurkers->count < lairs; hall++) {
        if (!hall->lair) continue;
        Lurker *lurker = &lurkers->list[lurkers->count++];
        lurker->mover.place = place_centre(hall->hub);
        lurker->mood = LURKER_ASLEEP;
        lurker->facing.y = 1;
    }
    paths_init(&lurkers->scent, SCENT_TILES);
}

void lurkers_free(Lurkers *lurkers) {
    free(lurkers->list);
    paths_free(&lurkers->scent);
}

static void set_mood(Lurker *lurker, LurkerMood mood) {
    static const uint8_t TICKS[] = {[LURKER_STIRRING] = STIR_TICKS,
                                    [LURKER_DAZED] = DAZE_TICKS,
                                    [LURKER_CROUCHING] = LURKER_CROUCH_TICKS,
                                    [LURKER_LUNGING] = LURKER_LUNGE_TICKS};
    lurker->mood = mood;
    lurker->ticks = TICKS[mood];
}

static void announce(Stage *stage, EventKind kind, const Lurker *lurker, float amount) {
    events_add(&stage->events, (Event){kind, lurker->mover.place, lurker->facing, amount});
}

// It sleeps on if every pair of collision layers is taken.
static void wake(Lurkers *lurkers, Lurker *lurker, Stage *stage) {
    unsigned layer = LAYER_FIRST_SPARE;
    while (lurkers->layers & layer) layer <<= 2;
    if (layer > LAYER_LIMIT) return;
    lurkers->layers |= layer;
    const MoverDef def = {.radius = LURKER_RADIUS,
                          .weightless = true,
                          .layer = (uint16_t)layer,
                          .walls_layer = (uint16_t)(layer << 1)};
    mover_create(&lurker->mover, &stage->space, &def, lurker->mover.place);
    set_mood(lurker, LURKER_STIRRING);
    announce(stage, EVENT_WAKE, lurker, 0);
}

static void retire(Lurkers *lurkers, Lurker *lurker, LurkerMood mood) {
    lurkers->layers &= ~(unsigned)lurker->mover.def.layer;
    mover_destroy(&lurker->mover);
    lurker->mover.moved = vec2(0, 0);
    set_mood(lurker, mood);
}

static int price_underground(void *context, TileMap *map, Tile tile) {
    (void)context;
    return tile.node > NODE_PORCH && tile_is_open(map_kind(map, tile)) ? 1 : PATH_BLOCKED;
}

// Faces the next tile on the way to the ball. False if it has lost the scent.
static bool track(Lurkers *lurkers, Lurker *lurker, Stage *stage) {
    PathMap *scent = &lurkers->scent;
    Tile ball = stage->ball.mover.place.tile;
    if (scent->count == 0 || !tile_equal(scent->steps[0].tile, ball)) {
        paths_begin(scent, stage->space.map, ball, price_underground, NULL);
    }
    const PathStep *step = paths_reach(scent, lurker->mover.place.tile);
    if (step && (step = paths_follow(scent, step)))
        lurker->facing = vec2_unit(place_between(lurker->mover.place, place_centre(step->tile)));
    return step != NULL;
}

static void meet_ball(Lurkers *lurkers, Lurker *lurker, Stage *stage, Vec2 away) {
    if (lurker->mood >= LURKER_HUNTING) {
        stage_wound(stage, away);
        set_mood(lurker, LURKER_DAZED);
    } else if (stage->ball.safe_ticks == 0 &&
               vec2_length(ball_velocity(&stage->ball)) >= SHATTERING_SPEED) {
        stage->tally.gold += SHATTER_GOLD;
        announce(stage, EVENT_KILL, lurker, 1);
        announce(stage, EVENT_GOLD, lurker, SHATTER_GOLD);
        retire(lurkers, lurker, LURKER_GONE);
    }
}

static void act(Lurkers *lurkers, Lurker *lurker, Stage *stage) {
    Mover *mover = &lurker->mover;
    Place ball = stage->ball.mover.place;
    if (lurker->mood >= LURKER_STIRRING) mover_follow(mover, &stage->space);
    Vec2 to_ball = place_between(mover->place, ball);
    float distance = vec2_length(to_ball);
    // The line also tells a ball that is near from one that is only above or below. The porch is
    // out of bounds, so that nobody is struck in the mouth.
    bool sees = distance < WAKING_DISTANCE && ball.tile.node > NODE_PORCH &&
                sight_line(stage->space.map, mover->place, ball);
    if (lurker->mood == LURKER_ASLEEP) {
        if (sees) wake(lurkers, lurker, stage);
        return;
    }

    if (--lurker->ticks == 0)
        set_mood(lurker, lurker->mood == LURKER_CROUCHING ? LURKER_LUNGING
                         : lurker->mood == LURKER_LUNGING ? LURKER_DAZED
                                                          : LURKER_HUNTING);
    bool hunting = lurker->mood == LURKER_HUNTING;
    if (sees && (hunting || lurker->mood == LURKER_STIRRING)) lurker->facing = vec2_unit(to_ball);
    if (hunting && sees && distance < STRIKING_DISTANCE) set_mood(lurker, LURKER_CROUCHING);
    if (hunting && !sees && !track(lurkers, lurker, stage)) {
        retire(lurkers, lurker, LURKER_ASLEEP);
        return;
    }

    Vec2 velocity = vec2_lerp(body_velocity(mover->body),
                              vec2_scale(lurker->facing, hunting ? lurkers->speed : 0), AGILITY);
    if (lurker->mood == LURKER_CROUCHING) velocity = vec2(0, 0);
    if (lurker->mood == LURKER_LUNGING) velocity = vec2_scale(lurker->facing, LURKER_LUNGE_SPEED);
    body_set_velocity(mover->body, velocity);
    if (sees && distance < LURKER_RADIUS + BALL_RADIUS)
        meet_ball(lurkers, lurker, stage, vec2_unit(to_ball));
}

void lurkers_tick(Lurkers *lurkers, Stage *stage) {
    for (Lurker *lurker = lurkers->list; lurker < lurkers->list + lurkers->count; lurker++)
        if (lurker->mood != LURKER_GONE) act(lurkers, lurker, stage);
}

#include "worlds/well/well.h"

#include "base/hash.h"
#include "things/blast.h"

#define LEAVING_SPEED 1.0F // Tiles a second. A contact that parts faster is over.
#define STREAM_SPEED 3.2F  // Tiles a second.

// Tiles.
#define STALL_HALF_WIDTH 0.8F
#define GEAR_REACH 0.75F
#define HOBNAIL_REACH 1.0F // For each that is fitted, and twice more.

enum {
    LEVELS_PER_DIFFICULTY = 2, // Each shaft adds one more.
    SHOTS = 8,
    SHOTS_PER_CHARM = 2,
    NEAR_ROWS = 24, // Farther than any screen shows.
    GOLD_PER_COMBO_KILL = 2,
    BOSS_EDITION = 2,
    BOSS_GOLD = 100,
    USUAL_DENSITY = 16,
    USUAL_SHAFTS = 3,
    ENDLESS_SHAFTS = 1 << 20, // A year of falling.
    PORCH_COLUMNS = 2,
};

static const Option OPTIONS[] = {
    [WELL_OPTION_DENSITY] = {"density", 0, 30, USUAL_DENSITY},
    [WELL_OPTION_SHAFTS] = {"shafts", 1, 30, USUAL_SHAFTS},
    [WELL_OPTION_BOSS] = {"boss", WELL_BOSS_AUTO, WELL_BOSS_NO,
                          .choices = (const char *const[]){"auto", "yes", "no"}},
};

static Well *well_of(const Stage *stage) {
    return stage->state;
}

Zone well_zone(const Stage *stage) {
    Well *well = well_of(stage);
    return well->depths.sections[well->shaft % HELD_SECTIONS].plan.zone;
}

SideRoom *well_room(const Stage *stage) {
    return depths_room(&well_of(stage)->depths, stage->ball.mover.place.tile);
}

Stall *well_stall(const Stage *stage) {
    SideRoom *room = well_room(stage);
    for (int i = 0; i < SIDE_ROOM_WARES && room; i++)
        if (room->stalls[i].ware &&
            fabsf(side_room_stall(room, i).x - well_ball(stage).x) < STALL_HALF_WIDTH)
            return &room->stalls[i];
    return NULL;
}

bool well_can_take(const Stage *stage, const Stall *stall) {
    return stall->price <= stage->tally.gold &&
           gear_is_of_use(stage, &well_of(stage)->build, stall->ware);
}

const Thing *well_boss(const Stage *stage) {
    return thing_find(stage, well_of(stage)->boss);
}

// The foes are in the pool only while the ball is near them.
static void stream_foes(Stage *stage) {
    Well *well = stage->state;
    int row = stage->ball.mover.place.tile.y;
    int farthest = int_min(row + NEAR_ROWS, well->depths.bedrock - 1);
    for (int i = 0; i < HELD_SECTIONS; i++) {
        Section *section = &well->depths.sections[i];
        int shaft = section->plan.index;
        while (section->next_spawn < section->spawn_count &&
               shaft * WELL_PITCH + section->spawns[section->next_spawn].row <= farthest) {
            ThingDef def = spawn_define(&section->spawns[section->next_spawn++], shaft);
            const Thing *thing = thing_spawn(stage, &def);
            if (thing && thing->kind == &BORER) well->boss = thing->handle;
        }
    }
    for (Thing *thing = NULL; (thing = things_next(stage, thing));)
        if (thing->mover.place.tile.y < row - NEAR_ROWS) thing_remove(thing);
}

// Behind a gate, it begins in the zone that is like the gate's ring.
static void begin(Stage *stage, int shafts, int density, bool boss) {
    Well *well = stage->state;
    const Setup *setup = &stage->setup;
    const ShaftPlan first = {
        setup->seed, setup->edition, .density = density,
        .level = int_max(setup->difficulty - 1, 0) * LEVELS_PER_DIFFICULTY,
        .zone = zone_at(setup->edition, int_clamp(setup->ring - 1, 0, ZONE_COUNT - 1))};
    depths_init(&well->depths, &first, shafts, boss);
    well->build.gun = GEAR_REPEATER;

    stage->bounds = (Bounds){0, WELL_LANDING_ROWS, WELL_WIDTH, WELL_SHAFT_ROWS};
    stage->tally.shots = stage->tally.shots_max =
        SHOTS + SHOTS_PER_CHARM * setup->loadout.level[CHARM_SHOTS];
    stage_begin(stage, &well->depths.map, place_centre(well_lantern(0)));
    stream_foes(stage);
}

static void start(Stage *stage) {
    const Setup *setup = &stage->setup;
    int shafts = setup->options[WELL_OPTION_SHAFTS];
    int choice = setup->options[WELL_OPTION_BOSS];
    bool usual = choice == WELL_BOSS_AUTO && setup->ring == 0 && shafts >= USUAL_SHAFTS;
    bool boss = setup->edition >= BOSS_EDITION && (usual || choice == WELL_BOSS_YES);
    stage->tally.total = shafts + boss;
    begin(stage, stage->tally.total, setup->options[WELL_OPTION_DENSITY], boss);
}

static void start_endless(Stage *stage) {
    begin(stage, ENDLESS_SHAFTS, USUAL_DENSITY, false);
}

static void stop(Stage *stage) {
    depths_free(&well_of(stage)->depths);
}

static bool is_refuge(const Stage *stage, Tile tile) {
    (void)stage;
    return tile.x < 0 || tile.x >= WELL_WIDTH;
}

// Neither a side room's floor nor the boss's deck is ever icy.
static Medium medium_of(const Stage *stage) {
    TileLayers layers = stage->ball.mover.near[1][1];
    Tile tile = stage->ball.mover.place.tile;
    bool wet = layers.floor == TILE_CURRENT;
    return (Medium){wet, wet ? STREAM_SPEED * (float)side_dx(layers.direction) : 0,
                    ZONES[well_zone(stage)].icy && !is_refuge(stage, tile) &&
                        tile.y + 1 < well_of(stage)->depths.bedrock};
}

static Vec2 before_physics(Stage *stage, Input input) {
    Well *well = stage->state;
    Vec2 velocity = ball_velocity(&stage->ball);
    const Gun *gun = stage->tally.shots > 0 ? gun_of(&well->build) : NULL;
    Action action = well_handle(&well->trigger, &velocity, input, gun, medium_of(stage));
    ball_set_velocity(&stage->ball, vec2_scale(velocity, 1 / (1 + BALL_DRAG * TICK_SECONDS)));

    Place underside = stage->ball.mover.place;
    underside.offset.y += BALL_RADIUS;
    if (action == ACTION_JUMP) events_add(&stage->events, (Event){EVENT_JUMP, underside});
    if (action == ACTION_FIRE) gun_fire(stage, &well->build, (float)input.x / INPUT_FULL);
    return vec2(0, WELL_GRAVITY);
}

static void reload(Stage *stage) {
    if (stage->tally.shots < stage->tally.shots_max) stage_announce(stage, EVENT_RELOAD, 0);
    stage->tally.shots = stage->tally.shots_max;
}

static void end_combo(Stage *stage) {
    Tally *tally = &stage->tally;
    Build *build = &well_of(stage)->build;
    if (tally->combo >= WELL_PAYING_COMBO) {
        tally->gold += tally->combo * GOLD_PER_COMBO_KILL;
        stage_announce(stage, EVENT_COMBO, tally->combo);
    }
    if (tally->combo >= WELL_WINDING_COMBO) gear_fit(stage, build, GEAR_MAINSPRING);
    if (tally->combo >= WELL_HEALING_COMBO) gear_fit(stage, build, GEAR_HEART);
    tally->combo = 0;
}

// In a side room, or on the ledge at its door.
static bool is_visiting(const Stage *stage) {
    Tile tile = stage->ball.mover.place.tile;
    if (tile.x >= PORCH_COLUMNS && tile.x < WELL_WIDTH - PORCH_COLUMNS) return false;
    tile.x = tile.x < PORCH_COLUMNS ? -1 : WELL_WIDTH;
    return depths_room(&well_of(stage)->depths, tile) != NULL;
}

// Returns whether there was any under the ball.
static bool break_thin_ice(Stage *stage) {
    bool broke = false;
    for (int side = -1; side <= 1; side += 2) {
        Vec2 under = vec2((float)side * BALL_RADIUS * 0.9F, 2 * BALL_RADIUS);
        broke |=
            block_break(stage, place_move(stage->space.map, stage->ball.mover.place, under).tile);
    }
    return broke;
}

static void touch(Stage *stage, const Touch *touch, float impact) {
    if (impact < -LEAVING_SPEED) return;
    // Here the ball lands dead: after a bounce, a press meant as a jump would fire.
    Vec2 velocity = ball_velocity(&stage->ball);
    float rebound = float_max(vec2_dot(velocity, touch->normal), 0);
    ball_set_velocity(&stage->ball, vec2_move(velocity, touch->normal, -rebound));
    if (touch->normal.y > -WELL_GROUND_SLOPE) return;
    reload(stage);
    if (ZONES[well_zone(stage)].icy && break_thin_ice(stage)) return;
    well_find_footing(&well_of(stage)->trigger);
    if (!is_visiting(stage)) end_combo(stage);
}

// A blow ends a combo, and it pays nothing.
static void harm(Stage *stage, Vec2 direction) {
    int blows = stage->tally.blows;
    stage_wound(stage, direction);
    if (stage->tally.blows > blows) stage->tally.combo = 0;
}

static void on_tile(Stage *stage, Tile tile, TileKind kind) {
    Tally *tally = &stage->tally;
    if (kind == TILE_GOLD) {
        stage_take_coin(stage, tile);
        tally->shots =
            int_min(tally->shots + well_of(stage)->build.fitted[GEAR_DYNAMO], tally->shots_max);
    } else if (kind == TILE_EXIT) {
        end_combo(stage);
        tally->done = tally->total;
        stage_win(stage);
    }
}

static void kill(Stage *stage, Thing *foe) {
    Tally *tally = &stage->tally;
    tally->gold += foe->kind == &BORER ? BOSS_GOLD : 1;
    tally->best_combo = int_max(tally->best_combo, ++tally->combo);
    events_add(&stage->events,
               (Event){EVENT_KILL, foe->mover.place, .amount = (float)tally->combo});
}

static void stomp(Stage *stage, Thing *foe) {
    Well *well = stage->state;
    Vec2 velocity = ball_velocity(&stage->ball);
    well_rebound(&well->trigger, &velocity);
    ball_set_velocity(&stage->ball, velocity);
    events_add(&stage->events, (Event){EVENT_STOMP, foe->mover.place, {0, -1}});
    reload(stage);
    int hobnails = well->build.fitted[GEAR_HOBNAILS];
    if (hobnails)
        blast_spawn(stage, foe->mover.place, HOBNAIL_REACH * (float)(2 + hobnails), false);
}

static void take_ware(Stage *stage) {
    Stall *stall = well_stall(stage);
    if (!stall || !well_can_take(stage, stall)) return;
    SideRoom *room = well_room(stage);
    Vec2 at = side_room_stall(room, (int)(stall - room->stalls));
    if (vec2_length(vec2_sub(at, well_ball(stage))) > GEAR_REACH) return;
    stage->tally.gold -= stall->price;
    gear_fit(stage, &well_of(stage)->build, stall->ware);
    stage_cue(stage, stage->ball.mover.place, "ware", CUE_ON, (float)stall->ware);
    stage_announce(stage, EVENT_RELOAD, 0);
    for (Stall *each = room->stalls; each < room->stalls + SIDE_ROOM_WARES; each++)
        if (each == stall || room->kind != SIDE_ROOM_SHOP) *each = (Stall){GEAR_NONE};
}

static void announce_zone(Stage *stage) {
    if (stage->setup.edition > 1)
        stage_cue(stage, stage->ball.mover.place, "zone", CUE_ON, (float)well_zone(stage));
}

// Falling through a landing's funnel ends a shaft. On easy, its lantern restores every heart, and
// otherwise one.
static void pass_landing(Stage *stage) {
    Well *well = stage->state;
    Tile lantern = well_lantern(well->shaft + 1);
    if (well->shaft + 1 >= well->depths.shafts || stage->ball.mover.place.tile.y < lantern.y - 1)
        return;
    stage->space.map->set(stage->space.map, lantern, layers_of(TILE_LANTERN_LIT));
    stage_announce(stage, EVENT_CHECKPOINT, ++well->shaft);
    announce_zone(stage);
    bool kind = stage->rules == &WELL_RULES && stage->setup.difficulty <= 1;
    stage_heal(stage, kind ? stage->tally.hearts_max : 1);
}

// The rock gives way as the boss bores down, and all of it when the boss has gone.
static void follow_boss(Stage *stage) {
    Well *well = stage->state;
    const Thing *boss = well_boss(stage);
    int bedrock = boss ? borer_deck(boss) : NO_BEDROCK;
    if (!well->boss.generation || bedrock == well->depths.bedrock) return;
    well->depths.bedrock = bedrock;
    mover_refresh(&stage->ball.mover, &stage->space);
    if (!boss) stage_announce(stage, EVENT_QUAKE, 0);
}

static void after_tick(Stage *stage, Input input) {
    (void)input;
    Well *well = stage->state;
    Tally *tally = &stage->tally;
    int row = stage->ball.mover.place.tile.y;
    if (stage->tick == 1 && well_zone(stage) != ZONE_CISTERN) announce_zone(stage);
    depths_follow(&well->depths, row);
    pass_landing(stage);
    take_ware(stage);
    follow_boss(stage);
    stream_foes(stage);
    bool endless = stage->rules == &ENDLESS_WELL_RULES;
    tally->done =
        int_max(tally->done, endless ? (row - WELL_LANTERN_ROW) / WELL_FATHOM_ROWS : well->shaft);
}

static uint64_t hash(const Stage *stage, uint64_t so_far) {
    const Build *build = &well_of(stage)->build;
    return hash_bytes(hash_mix(so_far, build->gun), build->fitted, sizeof build->fitted);
}

#define SHARED_RULES                                                                               \
    .version = 2, .state_size = sizeof(Well), .stop = stop, .before_physics = before_physics,      \
    .touch = touch, .harm = harm, .on_tile = on_tile, .after_tick = after_tick, .stomp = stomp,    \
    .kill = kill, .is_refuge = is_refuge, .hash = hash

const Rules WELL_RULES = {SHARED_RULES, .options = OPTIONS, .option_count = COUNT_OF(OPTIONS),
                          .start = start};
const Rules ENDLESS_WELL_RULES = {SHARED_RULES, .start = start_endless};

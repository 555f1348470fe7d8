// Gates, and the upgrades and seals that they pay.

#include "check.h"
#include "stroll.h"
#include "tray.h"
#include "worlds/labyrinth/gates.h"
#include "worlds/labyrinth/offers.h"
#include "worlds/labyrinth/outfit.h"
#include "worlds/well/well.h"

static Progress progress;
static Stage *stage;

static Tile gate_tile(ChunkAt chunk) {
    return maze_room(&((Labyrinth *)stage->state)->roaming.maze,
                     chunk_gate(progress.seed, chunk).room)
        ->safe;
}

static void enter(Tile gate) {
    stroll_to(stage, room_tile((RoomAt){0, 0}, room_cell(5, 0)));
    stroll_to(stage, gate);
    CHECK_EQUAL(stroll_event(stage, EVENT_GATE_ENTER), 0);
    while (!stage->inner) CHECK(tray_hold(stage, (Input){0}, 1, EVENT_DEATH) == 0);
}

static void win_and_return(void) {
    stage_win(stage->inner);
    for (int tick = 0; stage->inner; tick++) {
        CHECK(tick < 2 * TICKS_PER_SECOND);
        stage_tick(stage, (Input){0});
    }
}

// A Well's or a Vault's, not yet cleared. The Caverns' mouths have their own test.
static Tile next_gate(int ring) {
    for (int y = -ring; y < ring; y++) {
        for (int x = -ring; x < ring; x++) {
            if (chunk_ring((ChunkAt){x, y}) != ring) continue;
            Tile tile = gate_tile((ChunkAt){x, y});
            TileKind kind = map_kind(stage->space.map, tile);
            if (kind == TILE_GATE_WELL || kind == TILE_GATE_VAULT) return tile;
        }
    }
    CHECK_THAT(false, "no gate is left in ring %d", ring);
}

static void the_next_gate_is_the_nearest_not_cleared(void) {
    Labyrinth *labyrinth = stage->state;
    for (int cleared = 0; cleared < 40; cleared++) {
        Gate nearest = gates_nearest(&labyrinth->roaming.maze, &progress, (RoomAt){0, 0});
        int least = nearest.room.x * nearest.room.x + nearest.room.y * nearest.room.y;
        int nearer = 0;
        for (int i = 0; i < 20 * 20; i++) {
            RoomAt room = chunk_gate(progress.seed, (ChunkAt){i % 20 - 10, i / 20 - 10}).room;
            nearer += room.x * room.x + room.y * room.y < least;
        }
        CHECK(nearer <= cleared);
        CHECK_EQUAL(map_kind(stage->space.map, gate_tile(chunk_of(nearest.room))), nearest.kind);
        maze_clear_gate(&labyrinth->roaming.maze, chunk_of(nearest.room));
    }
}

static void failing_and_leaving_cost_nothing(void) {
    Tile gate = next_gate(1);
    enter(gate);
    int32_t carried = progress.carried = 17;
    uint64_t fresh = stage_hash(stage->inner);
    tray_hold(stage, (Input){50}, 30, EVENT_KNOCK);
    stage->inner->outcome = OUTCOME_LOST;
    stroll_command(stage, (Command){COMMAND_RETRY});
    CHECK(stage_hash(stage->inner) == fresh);

    stroll_command(stage, (Command){COMMAND_LEAVE});
    CHECK(!stage->inner && tile_equal(stage->ball.mover.place.tile, gate));
    CHECK_EQUAL(tray_hold(stage, (Input){0}, 100, EVENT_GATE_ENTER), 0);
    CHECK(progress.carried == carried && progress.hearts == STARTING_HEARTS);
    CHECK(progress.gates_cleared == 0 && progress.offers == 0);
}

static void closing_behind_a_gate_resumes_on_it(void) {
    Tile gate = next_gate(1);
    enter(gate);
    stage_destroy(stage);
    stage = stroll_open(&progress);
    CHECK(tile_equal(stage->ball.mover.place.tile, gate));
    CHECK_EQUAL(tray_hold(stage, (Input){0}, 100, EVENT_GATE_ENTER), 0);
}

static void a_win_is_kept_from_its_first_moment(void) {
    Tile gate = next_gate(1);
    enter(gate);
    progress.carried = 17;
    stage_win(stage->inner);
    stage_tick(stage, (Input){0});
    stage_destroy(stage);
    stage = stroll_open(&progress);
    CHECK_EQUAL(map_kind(stage->space.map, gate), TILE_GATE_CLEARED);
    CHECK(progress.carried == 0 && progress.banked > 17);
    CHECK(progress.gates_cleared == 1 && progress.offers == 1);
}

static void the_first_upgrade_is_free_and_later_ones_wait_for_gold(void) {
    CHECK_EQUAL(offers_next(&progress).count, 0);
    progress.offers = 2;
    CHECK_EQUAL(offers_next(&progress).charms[0], CHARM_HEART);
    stroll_command(stage, (Command){COMMAND_UPGRADE, OFFER_CHOICES});
    CHECK_EQUAL(progress.offers, 2);
    stroll_command(stage, (Command){COMMAND_UPGRADE, 0});
    CHECK_EQUAL(stage->tally.hearts, STARTING_HEARTS + 1);

    Offer offer = offers_next(&progress);
    progress.banked = offer.price - 1;
    stroll_command(stage, (Command){COMMAND_UPGRADE, 1});
    CHECK_EQUAL(progress.offers, 1);
    progress.banked++;
    stroll_command(stage, (Command){COMMAND_UPGRADE, 1});
    CHECK_EQUAL(stroll_event(stage, EVENT_UPGRADE), offer.charms[1]);
    CHECK(progress.offers == 0 && progress.banked == 0);
}

static void every_upgrade_is_offered_in_the_end(void) {
    progress.offers = 100;
    progress.banked = 1000000;
    for (Offer offer; (offer = offers_next(&progress)).count > 0;) {
        for (int i = 1; i < offer.count; i++) CHECK(offer.charms[i] != offer.charms[i - 1]);
        stroll_command(stage, (Command){COMMAND_UPGRADE, offer.count - 1});
    }
    for (Charm charm = 0; charm < CHARM_COUNT; charm++) CHECK(progress.owned.level[charm] > 0);
    CHECK(100 - progress.offers >= SEAL_COUNT * GATES_PER_SEAL);
}

static void clear_three_gates(int ring) {
    for (int gate = 1; gate <= GATES_PER_SEAL; gate++) {
        Tile tile = next_gate(ring);
        enter(tile);
        CHECK_EQUAL(stage->inner->setup.difficulty,
                    chunk_difficulty(progress.seed, chunk_of(room_of(tile))));
        win_and_return();
        bool wakes = gate == GATES_PER_SEAL && ring <= SEAL_COUNT;
        CHECK(stroll_event(stage, EVENT_GATE_CLEAR) > 0);
        CHECK_EQUAL(stroll_event(stage, EVENT_GUARDIAN_WAKES), wakes ? ring : -1);
    }
}

// Enters whatever the arrow leads to, which must be a gate of that kind.
static Tile follow_the_aim(TileKind kind) {
    Tile goal = ((Roaming *)stage->state)->aim.goal;
    CHECK_EQUAL(map_kind(stage->space.map, goal), kind);
    enter(goal);
    return goal;
}

static void gates_wake_guardians_whose_seals_open_the_last_well(void) {
    Labyrinth *labyrinth = stage->state;
    for (int ring = 1; ring <= SEAL_COUNT; ring++) {
        clear_three_gates(ring);
        CHECK_EQUAL(progress_seals(&progress), ring - 1);
        Tile lair = follow_the_aim(TILE_LAIR);
        CHECK_EQUAL(stage->inner->setup.options[0], ring);
        win_and_return();
        CHECK(progress_seals(&progress) == ring && labyrinth->homecoming.ring == ring);
        CHECK(tile_equal(stage->ball.mover.place.tile, labyrinth->machine));
        Tile after = ring < SEAL_COUNT ? lair : labyrinth->machine;
        CHECK(tile_equal(progress.ball.tile, after));

        bool skips = ring % 2;
        int seals = tray_hold(stage, (Input){0}, skips ? 40 : HOMECOMING_TICKS - 1, EVENT_SEAL);
        CHECK(labyrinth->homecoming.ring);
        seals += tray_hold(stage, (Input){.button = skips}, 1, EVENT_SEAL);
        CHECK(seals == 1 && !labyrinth->homecoming.ring && stage->ball.held_ticks == 0);
        CHECK(tile_equal(stage->ball.mover.place.tile, after));
        CHECK_EQUAL(map_kind(stage->space.map, lair), TILE_GATE_CLEARED);
    }
    CHECK_EQUAL(outfit_choices(&progress, OUTFIT_BALL), (1 << BALL_KIND_COUNT) - 1);
    CHECK(!progress.ended && room_equal(room_of(follow_the_aim(TILE_LAST_WELL)), (RoomAt){0, 0}));
    CHECK(((const Well *)stage->inner->state)->depths.boss);
    win_and_return();
    CHECK(progress.ended && stroll_event(stage, EVENT_ENDING) == 0 &&
          labyrinth->quest == QUEST_GATE);
    clear_three_gates(SEAL_COUNT + 1);
}

static void the_first_well_is_one_shaft(void) {
    enter(stroll_find(stage, TILE_GATE_WELL));
    CHECK_EQUAL(stage->inner->tally.total, 1);
    CHECK(well_zone(stage->inner) == ZONE_CISTERN &&
          !((const Well *)stage->inner->state)->depths.boss);
}

static void a_trial_in_a_dead_end_waits_for_its_level_and_pays_once(void) {
    static const char LEVEL[] = "{\"rows\": [\"#####\", \"#S.E#\", \"#####\"]}";
    Bytes trials[SEAL_COUNT * TRIALS_PER_RING] = {0};
    Setup setup = stage->setup;
    setup.trials = trials;
    stage_destroy(stage);
    stage = stage_create(&LABYRINTH_RULES, &setup);
    Maze *maze = &((Roaming *)stage->state)->maze;
    Tile tile = stroll_find(stage, TILE_TRIAL);
    CHECK_EQUAL(shape_of(maze_room(maze, room_of(tile))->doors), SHAPE_DEAD_END);
    stroll_to(stage, tile);
    CHECK_EQUAL(stroll_event(stage, EVENT_GATE_ENTER), -1);

    trials[gates_trial(maze, tile) - 1] = (Bytes){(const uint8_t *)LEVEL, sizeof LEVEL - 1};
    enter(tile);
    CHECK_EQUAL(tray_hold(stage, (Input){INPUT_FULL}, 2 * TICKS_PER_SECOND, EVENT_GATE_CLEAR), 1);
    CHECK(progress.banked > 0 && progress.offers == 1 && progress.gates_cleared == 0);
    CHECK_EQUAL(map_kind(stage->space.map, tile), TILE_GATE_CLEARED);
}

int main(void) {
    void (*const tests[])(void) = {the_next_gate_is_the_nearest_not_cleared,
                                   failing_and_leaving_cost_nothing,
                                   closing_behind_a_gate_resumes_on_it,
                                   a_win_is_kept_from_its_first_moment,
                                   the_first_upgrade_is_free_and_later_ones_wait_for_gold,
                                   every_upgrade_is_offered_in_the_end,
                                   gates_wake_guardians_whose_seals_open_the_last_well,
                                   the_first_well_is_one_shaft,
                                   a_trial_in_a_dead_end_waits_for_its_level_and_pays_once};
    for (int i = 0; i < COUNT_OF(tests); i++) {
        progress_init(&progress, "gates");
        stage = stroll_open(&progress);
        tests[i]();
        stage_destroy(stage);
        progress_free(&progress);
    }
}

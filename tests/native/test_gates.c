// Gates, and the upgrades and seals that they pay.

#include "check.h"
#include "stroll.h"
#include "tray.h"
#include "worlds/labyrinth/gates.h"
#include "worlds/labyrinth/upgrades.h"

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
    CHECK_EQUAL(upgrades_offer(&progress).count, 0);
    progress.offers = 2;
    CHECK_EQUAL(upgrades_offer(&progress).perks[0], PERK_HEART);
    stroll_command(stage, (Command){COMMAND_UPGRADE, OFFER_CHOICES});
    CHECK_EQUAL(progress.offers, 2);
    stroll_command(stage, (Command){COMMAND_UPGRADE, 0});
    CHECK_EQUAL(stage->tally.hearts, STARTING_HEARTS + 1);

    Offer offer = upgrades_offer(&progress);
    progress.banked = offer.price - 1;
    stroll_command(stage, (Command){COMMAND_UPGRADE, 1});
    CHECK_EQUAL(progress.offers, 1);
    progress.banked++;
    stroll_command(stage, (Command){COMMAND_UPGRADE, 1});
    CHECK_EQUAL(stroll_event(stage, EVENT_UPGRADE), offer.perks[1]);
    CHECK(progress.offers == 0 && progress.banked == 0);
}

static void every_upgrade_is_offered_in_the_end(void) {
    progress.offers = 100;
    progress.banked = 1000000;
    for (Offer offer; (offer = upgrades_offer(&progress)).count > 0;) {
        for (int i = 1; i < offer.count; i++) CHECK(offer.perks[i] != offer.perks[i - 1]);
        stroll_command(stage, (Command){COMMAND_UPGRADE, offer.count - 1});
    }
    for (Perk perk = 0; perk < PERK_COUNT; perk++) CHECK(progress.perks.level[perk] > 0);
    CHECK(100 - progress.offers >= SEAL_COUNT * GATES_PER_SEAL);
}

static void three_gates_win_a_seal_and_five_seals_the_ending(void) {
    for (int ring = 1; ring <= SEAL_COUNT + 1; ring++) {
        for (int gate = 1; gate <= GATES_PER_SEAL; gate++) {
            Tile tile = next_gate(ring);
            enter(tile);
            CHECK_EQUAL(stage->inner->setup.difficulty,
                        chunk_difficulty(progress.seed, chunk_of(room_of(tile))));
            win_and_return();
            bool sealed = gate == GATES_PER_SEAL && ring <= SEAL_COUNT;
            CHECK(stroll_event(stage, EVENT_GATE_CLEAR) > 0);
            CHECK_EQUAL(stroll_event(stage, EVENT_SEAL), sealed ? ring : -1);
            CHECK_EQUAL(stroll_event(stage, EVENT_ENDING) == 0, sealed && ring == SEAL_COUNT);
        }
    }
    CHECK_EQUAL(progress_seals(&progress), SEAL_COUNT);
}

int main(void) {
    void (*const tests[])(void) = {the_next_gate_is_the_nearest_not_cleared,
                                   failing_and_leaving_cost_nothing,
                                   closing_behind_a_gate_resumes_on_it,
                                   a_win_is_kept_from_its_first_moment,
                                   the_first_upgrade_is_free_and_later_ones_wait_for_gold,
                                   every_upgrade_is_offered_in_the_end,
                                   three_gates_win_a_seal_and_five_seals_the_ending};
    for (int i = 0; i < COUNT_OF(tests); i++) {
        progress_init(&progress, "gates");
        stage = stroll_open(&progress);
        tests[i]();
        stage_destroy(stage);
        progress_free(&progress);
    }
}

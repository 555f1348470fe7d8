#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/attempt.h"
#include "cli/command.h"
#include "cli/files.h"
#include "cli/level_files.h"
#include "cli/room_report.h"
#include "cli/template_files.h"
#include "worlds/labyrinth/gen/survey.h"
#include "worlds/level/level_world.h"

enum { HAND_SEEDS = 3, HAND_TRIES = 6, ROOM_ROUNDS = 2 };

static bool check_template(const char *path, bool hands) {
    Template template;
    if (!template_file_read(&template, path)) return false;
    printf("%s: open", path);
    for (Side side = 0; side < SIDE_COUNT; side++)
        if (template.doors & side_bit(side)) printf(" %s", side_name(side));
    putchar('\n');
    template_file_check_name(path);
    return !hands || room_report(&template, ROOM_ROUNDS);
}

static void print_attempt(const Attempt *attempt) {
    const Tally *tally = &attempt->tally;
    if (attempt->status == PILOT_RUN_FINISHED)
        printf("try %d, %.1f s, gold %d/%d", level_tries(tally),
               (double)tally->clock / TICKS_PER_SECOND, tally->gold, attempt->gold_total);
    else
        fputs(attempt->status == PILOT_RUN_LOST ? "FAILS" : "STUCK", stdout);
    if (attempt->status != PILOT_RUN_FINISHED || tally->blows > 0)
        printf(" [%d, %d]", attempt->failed_at.x, attempt->failed_at.y);
}

// The expert and the reckless have no tremor, and get one try.
static void print_hands(Bytes level) {
    for (HandKind hand = 0; hand < HAND_COUNT; hand++) {
        bool trembles = HANDS[hand].tremor > 0;
        printf("  %-9s ", HANDS[hand].name);
        for (int seed = 0; seed < (trembles ? HAND_SEEDS : 1); seed++) {
            Attempt attempt = level_attempt(level, hand, seed, trembles ? HAND_TRIES : 1);
            fputs(seed ? "  |  " : "", stdout);
            print_attempt(&attempt);
        }
        putchar('\n');
        fflush(stdout);
    }
}

static bool check_level(Bytes file, const char *path, bool hands) {
    Bytes json = level_file_take(file, path);
    Level level;
    if (!json.bytes || !level_read(&level, json, &(Error){0})) return false;
    const Blueprint *blueprint = &level.blueprint;
    printf("%s: a level of %d x %d tiles, with %d things and %d gold\n", path,
           blueprint->grid.width, blueprint->grid.height, blueprint->thing_count,
           grid_count(&blueprint->grid, TILE_GOLD));
    if (hands) print_hands(json);
    level_free(&level);
    free((void *)json.bytes);
    return true;
}

static bool has_start_or_exit(const cJSON *rows) {
    for (const cJSON *row = rows->child; row; row = row->next)
        if (cJSON_IsString(row) && strpbrk(row->valuestring, "SE")) return true;
    return false;
}

// A room has "layout", or else twelve "rows" in which nobody begins or ends.
static bool is_template(Bytes file) {
    Json json;
    if (!json_open(&json, file.bytes, file.size, LEVEL_MAX_BYTES, &(Error){0})) return false;
    const cJSON *rows = json_member(json.root, "rows");
    bool room = !rows || json_member(json.root, "spawnPoint") || json_member(json.root, "role") ||
                (cJSON_GetArraySize(rows) == ROOM_TILES && !has_start_or_exit(rows));
    json_close(&json);
    return room;
}

static bool check_file(const char *path, bool hands) {
    size_t size = 0;
    uint8_t *bytes = file_read(path, LEVEL_MAX_BYTES, &size);
    if (!bytes) return false;
    Bytes file = {bytes, size};
    bool good = is_template(file) ? check_template(path, hands) : check_level(file, path, hands);
    free(bytes);
    return good;
}

static int run(Arguments *arguments) {
    bool hands = arguments_take(arguments, "hands");
    if (!arguments_finish(arguments, 1, INT_MAX)) return EXIT_USAGE;
    int status = EXIT_SUCCESS;
    for (int i = 0; i < arguments->operand_count; i++)
        if (!check_file(arguments->operands[i], hands)) status = EXIT_FAILURE;
    return status;
}

const Subcommand CHECK_COMMAND = {
    .name = "check",
    .usage = "[--hands] FILE...",
    .summary = "Validates levels and room templates.",
    .help =
        "It prints each level's size and each template's doors, and fails if any is refused.\n"
        "docs/levels.md and docs/templates.md describe the formats.\n\n"
        "  --hands           also lets each of the autopilot's hands play. For a level it prints\n"
        "                    the try that won and the [column, row] of the last that failed; for "
        "a\n"
        "                    room, how they fared from each door to each other\n",
    .flag = "hands",
    .run = run};

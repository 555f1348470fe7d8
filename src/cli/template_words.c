#include "cli/template_words.h"

#include <ctype.h>
#include <string.h>

#include "things/obstacles/kinds.h"

const char *side_name(Side side) {
    static const char *const NAMES[SIDE_COUNT] = {"north", "east", "south", "west"};
    return NAMES[side];
}

static const char *expected_value(const char *key) {
    static const char *const EXPECTED[][2] = {
        {"layout", "a list of 12 rows"},
        {"spawnPoint", "true or false, without quotes"},
        {"weight", "a whole number from 1 to 1000"},
        {"gold", "a list of at most 8 tiles, each [column, row] from 0 to 11"},
        {"obstacles", "a list of at most 8 spots"},
        {"area", "[column, row, width, height], within rows and columns 1 to 10"},
        {"kinds", "a list of one or more of these, in quotes:"},
    };
    for (int i = 0; i < COUNT_OF(EXPECTED); i++)
        if (strcmp(EXPECTED[i][0], key) == 0) return EXPECTED[i][1];
    return "text";
}

static void print_place(const TemplateError *error, FILE *file) {
    if (error->fault == FAULT_SYNTAX || error->fault == FAULT_TRAILING) {
        fprintf(file, "line %d, column %d: ", error->row, error->column);
        return;
    }
    if (error->key[0] || error->fault == FAULT_UNKNOWN_KEY) {
        fputc('"', file);
        for (const char *c = error->key; *c; c++)
            fputc(iscntrl((unsigned char)*c) ? '?' : *c, file);
        fputs("\": ", file);
    }
    if (error->item >= 0)
        fprintf(file, "%s %d: ", strcmp(error->key, "gold") == 0 ? "coin" : "spot", error->item);
    if (error->row < 0) return;
    fprintf(file, "row %d", error->row);
    if (error->column >= 0) fprintf(file, ", column %d", error->column);
    fputs(" (counting from 0): ", file);
}

#define DIAGONAL " (a diagonal gap does not count)"

// The causes that have no particulars.
// NOLINTBEGIN(bugprone-suspicious-missing-comma): the long ones run over several lines.
static const char *const CAUSES[] = {
    [FAULT_ENCODING] = "it holds zero bytes, as UTF-16 does; save it as UTF-8",
    [FAULT_SYNTAX] =
        "not valid JSON (look for a missing or spare comma, quote or bracket; comments "
        "and nesting deeper than 16 are not allowed)",
    [FAULT_TRAILING] = "more text follows the template; a file holds exactly one",
    [FAULT_NOT_OBJECT] = "expected a JSON object, in { }",
    [FAULT_UNKNOWN_KEY] = "no such key; a template has layout, spawnPoint, weight, gold, obstacles "
                          "and comment, and a spot has area and kinds",
    [FAULT_REPEATED_KEY] = "this key is given twice",
    [FAULT_MISSING_KEY] = "this key is missing",
    [FAULT_TILE] = "a tile must be the number 0 (floor), 1 (wall), 2 (spike) or 3 (bumper)",
    [FAULT_NO_DOORS] = "all four sides are closed, so the room has no door",
    [FAULT_NO_INSIDE] = "with every spike and bumper present, the ball cannot get past the doorway",
    [FAULT_GOLD_OFF_FLOOR] = "gold must lie on floor (0)",
    [FAULT_GOLD_CUT_OFF] =
        "with every spike and bumper present, the ball cannot reach this gold" DIAGONAL,
    [FAULT_GOLD_REPEATED] = "this gold is listed twice",
    [FAULT_SPOT_BLOCKED] = "this wall is in the way: a spot needs a lane a tile wide all round it, "
                           "except along one side that is all wall",
    [FAULT_SPOT_DOORWAY] =
        "the lane round this spot lies in a doorway; move the spot a tile inward",
};
// NOLINTEND(bugprone-suspicious-missing-comma)

static void print_misfit(int index, FILE *file) {
    static const char *const STANDS[] = {[STANDS_IN_OPEN] = "with floor all round",
                                         [STANDS_AT_WALL] = "against a wall",
                                         [STANDS_IN_OPEN | STANDS_AT_WALL] = "anywhere"};
    if (index < 0) {
        fputs("this spot is too small for any obstacle", file);
        return;
    }
    const ObstacleKind *kind = OBSTACLE_KINDS[index];
    fprintf(file, "a %s needs a spot %s, at least %d deep and %d broad", kind->name,
            STANDS[kind->stands], kind->least_depth, kind->least_breadth);
}

static void print_cause(const TemplateError *error, FILE *file) {
    const char *side = side_name(error->side);
    switch (error->fault) {
    case FAULT_NAME:
        fprintf(file, "the file's name must have 1 to %d bytes before .json",
                TEMPLATE_NAME_SIZE - 1);
        break;
    case FAULT_TOO_LARGE:
        fprintf(file, "too large: the limit is %d bytes", TEMPLATE_MAX_BYTES);
        break;
    case FAULT_VALUE:
        fprintf(file, "must be %s", expected_value(error->key));
        for (int i = 0; i < OBSTACLE_KIND_COUNT && strcmp(error->key, "kinds") == 0; i++)
            fprintf(file, " %s", OBSTACLE_KINDS[i]->name);
        break;
    case FAULT_SPOT_MISFIT:
        print_misfit(error->found, file);
        break;
    case FAULT_ROW_COUNT:
        fprintf(file, "it has %d rows, and needs %d", error->found, ROOM_TILES);
        break;
    case FAULT_ROW_LENGTH:
        fprintf(file, "a row must be a list of %d numbers", ROOM_TILES);
        if (error->found >= 0) fprintf(file, ", and this has %d", error->found);
        break;
    case FAULT_SIDE_HOLE:
        fprintf(file,
                "the %s side has a gap that is no door: it must be all 1s, or open from position 3 "
                "to 8",
                side);
        break;
    case FAULT_SIDE_WALL:
        fprintf(file, "the %s side is not all 1s, so it needs 1s at positions 0-2 and 9-11", side);
        break;
    case FAULT_SIDE_FLOOR:
        fprintf(file, "the %s side is not all 1s, so it needs 0s at positions 4-7", side);
        break;
    case FAULT_SIDE_JAMB:
        fprintf(file, "the %s side is not all 1s, so it may have no 1 at position 3 or 8", side);
        break;
    case FAULT_DOOR_CUT_OFF:
        fprintf(file,
                "with every spike and bumper present, the ball cannot pass from the %s door to the "
                "%s door" DIAGONAL,
                side_name((Side)error->found), side);
        break;
    default:
        fputs(CAUSES[error->fault], file);
    }
}

void template_error_print(const TemplateError *error, const char *path, FILE *file) {
    fprintf(file, "%s: ", path);
    print_place(error, file);
    print_cause(error, file);
    fputc('\n', file);
}

#include <stdlib.h>

#include "cli/cavern_sheets.h"
#include "cli/command.h"
#include "cli/sheet.h"
#include "cli/world_choice.h"
#include "worlds/caverns/caverns.h"
#include "worlds/labyrinth/labyrinth.h"

enum {
    MOST_ROOMS = 250000,
    MOST_PICTURED_ROOMS = 40000,
    FARTHEST_ROOM = 100000000, // Its tiles still fit 32 bits.
};

// Leaves `tiles` as it is if there is no --rooms.
static bool take_rooms(Arguments *arguments, int most, Bounds *tiles) {
    const char *text = arguments_take(arguments, "rooms");
    if (!text) return true;
    int32_t n[4];
    if (!parse_wholes(text, n, 4))
        return complain("--rooms must be four whole numbers, X,Y,WIDTH,HEIGHT, not \"%s\"", text);
    if (n[2] < 1 || n[3] < 1) return complain("--rooms needs a width and a height of at least 1");
    if ((int64_t)n[2] * n[3] > most)
        return complain("--rooms %s is too large: the limit is %d rooms", text, most);
    if (llabs(n[0]) > FARTHEST_ROOM || llabs(n[1]) > FARTHEST_ROOM)
        return complain("--rooms must start within %d rooms of the origin", FARTHEST_ROOM);
    *tiles = (Bounds){n[0] * ROOM_TILES, n[1] * ROOM_TILES, n[2] * ROOM_TILES, n[3] * ROOM_TILES};
    return true;
}

static int draw(Stage *stage, Bounds rooms, const char *png) {
    const Bounds first_chunk = {0, 0, CHUNK_ROOMS * ROOM_TILES, CHUNK_ROOMS * ROOM_TILES};
    bool endless = stage->bounds.width == 0;
    if (!endless && rooms.width > 0) {
        complain("--rooms picks a part of the Labyrinth; this world is printed whole");
        return EXIT_USAGE;
    }
    if (stage->rules == &CAVERN_RULES)
        return cavern_sheets_write(&((CavernState *)stage->state)->cavern->graph, png)
                   ? EXIT_SUCCESS
                   : EXIT_FAILURE;
    if (rooms.width == 0) rooms = endless ? first_chunk : stage->bounds;
    Grid sheet;
    sheet_copy(&sheet, stage->space.map, rooms);
    Maze *maze = endless ? &((Labyrinth *)stage->state)->roaming.maze : NULL;
    bool written = !png || sheet_write_png(&sheet, maze, (Tile){rooms.x, rooms.y, 0}, png);
    if (written) sheet_print(&sheet, stdout);
    grid_free(&sheet);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int run(Arguments *arguments) {
    WorldChoice choice;
    if (!world_choice_take(&choice, arguments)) return world_choice_failure(&choice);
    const char *png = arguments_take(arguments, "png");
    Bounds rooms = {0};
    int status = EXIT_USAGE;
    if (take_rooms(arguments, png ? MOST_PICTURED_ROOMS : MOST_ROOMS, &rooms) &&
        arguments_finish(arguments, 0, 0)) {
        Stage *stage = stage_create(choice.world->rules, &choice.setup);
        status = draw(stage_active(stage), rooms, png);
        stage_destroy(stage);
    }
    world_choice_free(&choice);
    return status;
}

const Subcommand MAP_COMMAND = {
    .name = "map",
    .usage = "--world W --seed S [OPTIONS]",
    .summary = "Prints a world's tiles, a row a line.",
    .help = "  # wall   % breakable block   . floor   ^ spike   o bumper   $ gold   L lantern\n"
            "  W V C gates to a Well, a Vault and a Cavern   K key   E exit\n"
            "  A Cavern prints its upper level, an empty line, and what passes under it.\n\n"
            "  --rooms X,Y,W,H   the rooms of the Labyrinth to print; usually 0,0,8,8\n"
            "  --png FILE        also draws them as a picture\n",
    .takes_world = true,
    .run = run};

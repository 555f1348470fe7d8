#include "level/text_maze.h"

#include <ctype.h>
#include <string.h>

#include "map/corner.h"

// A micromouse cell is this many characters across, and becomes a wall and two tiles of floor.
enum { CELL_COLUMNS = 4, CELL_TILES = 3, MOST_CELLS = (BLUEPRINT_MAX_SIDE - 1) / CELL_TILES };

typedef struct {
    const char *lines[BLUEPRINT_MAX_SIDE];
    int count, width;
    int first; // The number in the file of the first, from 1.
} Page;

// Web pages and chats put these where spaces were.
static void plain_spaces(char *text) {
    static const char HARD_SPACE[] = "\u00A0";
    char *to = text;
    for (const char *at = text; *at;) {
        bool hard = strncmp(at, HARD_SPACE, strlen(HARD_SPACE)) == 0;
        *to++ = (char)(hard ? ' ' : *at);
        at += hard ? strlen(HARD_SPACE) : 1;
    }
    *to = '\0';
}

// Ends the line at `*text`, without its last spaces, and moves on to the next.
static const char *take_line(char **text) {
    char *line = *text;
    char *end = line + strcspn(line, "\r\n");
    *text = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != '\0');
    while (end > line && isspace((unsigned char)end[-1])) end--;
    *end = '\0';
    return strncmp(line, "```", 3) == 0 ? "" : line;
}

// Leaves out the blank lines before and after, and the margin that all the rest share.
static bool read_page(Page *page, char *text, Error *error) {
    *page = (Page){0};
    size_t margin = SIZE_MAX;
    plain_spaces(text);
    for (int number = 1; *text; number++) {
        const char *line = take_line(&text);
        if (!*line) continue;
        if (!page->first) page->first = number;
        if (number - page->first >= BLUEPRINT_MAX_SIDE)
            return error_set(error, "too large: the limit is %d lines", BLUEPRINT_MAX_SIDE);
        while (page->count < number - page->first) page->lines[page->count++] = "";
        page->lines[page->count++] = line;
        if (strspn(line, " \t") < margin) margin = strspn(line, " \t");
    }
    for (int y = 0; y < page->count; y++) {
        if (*page->lines[y]) page->lines[y] += margin;
        page->width = int_max(page->width, (int)strlen(page->lines[y]));
    }
    return page->count > 0 || error_set(error, "it is empty");
}

static char page_at(const Page *page, int x, int y) {
    return (char)(x < (int)strlen(page->lines[y]) ? page->lines[y][x] : ' ');
}

static bool page_has(const Page *page, const char *text) {
    for (int y = 0; y < page->count; y++)
        if (strstr(page->lines[y], text)) return true;
    return false;
}

static bool refuse(const Page *page, int x, int y, const char *wanted, Error *error) {
    char found = page_at(page, x, y);
    const char plain[] = {found, '\0'};
    const char *name = found == ' ' ? "a space" : found == '\t' ? "a tab" : "this character";
    if (found > ' ' && found <= '~') name = plain;
    return error_set(error, "line %d, column %d: %s is not %s", page->first + y, x + 1, name,
                     wanted);
}

// A maze that is drawn with no dots has spaces for its floor.
static bool read_marks(Blueprint *blueprint, const Page *page, Error *error) {
    if (page->width > BLUEPRINT_MAX_SIDE)
        return error_set(error, "too large: the limit is %d columns", BLUEPRINT_MAX_SIDE);
    blueprint_init(blueprint, page->width, page->count);
    bool dotted = page_has(page, ".");
    for (int y = 0; y < page->count; y++) {
        int from = (int)strspn(page->lines[y], " ");
        int to = (int)strlen(page->lines[y]);
        for (int x = 0; x < page->width; x++) {
            TileLayers *cell = &blueprint->grid.cells[y * page->width + x];
            char mark = page_at(page, x, y);
            if (mark == ' ' && !dotted && x > from && x < to) mark = '.';
            if (!layers_marked(mark, cell)) return refuse(page, x, y, "a level's mark", error);
            if (tile_is_landmark(cell->item)) cell->item = TILE_NO_ITEM;
        }
    }
    return blueprint_turn_corners(blueprint, error);
}

// The tiles that the post, the wall or the cell at a character becomes.
static Bounds mouse_tiles(int x, int y) {
    bool across = x % CELL_COLUMNS;
    bool down = y % 2;
    return (Bounds){x / CELL_COLUMNS * CELL_TILES + across, y / 2 * CELL_TILES + down,
                    across ? CELL_TILES - 1 : 1, down ? CELL_TILES - 1 : 1};
}

static bool read_mouse_character(Grid *grid, const Page *page, int x, int y, Error *error) {
    static const struct {
        const char *allowed, *name;
    } PARTS[2][2] = {{{"oO+.", "a post, o"}, {"- ", "a wall, ---, or a gap"}},
                     {{"| ", "a wall, |, or a gap"}, {" SGsg", "a space, S or G"}}};
    bool across = x % CELL_COLUMNS;
    char found = page_at(page, x, y);
    if (!strchr(PARTS[y % 2][across].allowed, found))
        return refuse(page, x, y, PARTS[y % 2][across].name, error);
    if (y % 2 == 0 && x % CELL_COLUMNS > 1 && found != page_at(page, x - 1, y))
        return refuse(page, x, y, "like the rest of its wall, ---, or gap", error);

    Bounds tiles = mouse_tiles(x, y);
    if (toupper(found) == 'S')
        grid_set(grid, tiles.x, tiles.y + 1, TILE_START);
    else if (toupper(found) == 'G')
        grid_set(grid, tiles.x + 1, tiles.y, TILE_EXIT);
    else if (found != ' ')
        grid_fill(grid, tiles, TILE_WALL);
    return true;
}

// So that a fast ball sweeps round the turns.
static void round_bends(Grid *grid) {
    for (int i = 0; i < grid->width * grid->height; i++) {
        Tile tile = grid_tile(grid, i);
        int walls = 0;
        for (Side side = 0; side < SIDE_COUNT; side++)
            walls += map_kind(&grid->map, tile_beside(tile, side)) == TILE_WALL;
        if (walls == 2 && layers_top(grid->cells[i]) == TILE_FLOOR &&
            corner_direction(&grid->map, tile) < SIDE_COUNT && tile.x % CELL_TILES &&
            tile.y % CELL_TILES)
            grid->cells[i].floor = TILE_BEND;
    }
}

static bool read_micromouse(Blueprint *blueprint, const Page *page, Error *error) {
    int across = (page->width + CELL_COLUMNS - 2) / CELL_COLUMNS;
    int down = page->count / 2;
    if (across > MOST_CELLS || down > MOST_CELLS)
        return error_set(error, "too large: the limit is %d cells each way", MOST_CELLS);
    blueprint_init(blueprint, across * CELL_TILES + 1, down * CELL_TILES + 1);
    Grid *grid = &blueprint->grid;
    for (int y = 0; y < page->count; y++)
        for (int x = 0; x <= across * CELL_COLUMNS; x++)
            if (!read_mouse_character(grid, page, x, y, error)) return false;
    if (page->count % 2 == 0)
        return error_set(error, "it is cut short: its last line should be one of posts");
    if (grid_count(grid, TILE_EXIT) == 0)
        return error_set(error, "it has no goal: mark a cell with G");
    round_bends(grid);
    return blueprint_turn_corners(blueprint, error);
}

bool text_maze_read(Blueprint *blueprint, char *text, Error *error) {
    *blueprint = (Blueprint){0};
    Page page;
    bool read = read_page(&page, text, error) &&
                (page_has(&page, "---") ? read_micromouse : read_marks)(blueprint, &page, error);
    if (!read) blueprint_free(blueprint);
    return read;
}

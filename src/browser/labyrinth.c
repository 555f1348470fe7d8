// What the Labyrinth's menus call. The open run must be one.
#include <emscripten.h>

#include "app/chart.h"
#include "app/wardrobe.h"
#include "browser/page.h"

#define EXPORT EMSCRIPTEN_KEEPALIVE

EXPORT const Wardrobe *plumb_wardrobe(void) {
    static Wardrobe wardrobe;
    wardrobe = wardrobe_of(page_game.session.stage);
    return &wardrobe;
}

EXPORT void plumb_command_now(CommandKind kind, int32_t x, int32_t y) {
    game_command_now(&page_game, (Command){kind, x, y});
    page_redraw();
}

static const Progress *progress(void) {
    return ((const Roaming *)page_game.session.stage->state)->progress;
}

// NULL if nothing of the chunk has been seen.
EXPORT const Chart *plumb_chart(int32_t chunk_x, int32_t chunk_y) {
    static Chart chart;
    return chart_survey(&chart, progress(), (ChunkAt){chunk_x, chunk_y}) ? &chart : NULL;
}

EXPORT int plumb_chart_reach(void) {
    return chart_reach(progress());
}

// NULL after the last.
EXPORT const RoomAt *plumb_next_lantern(int32_t x, int32_t y) {
    static RoomAt room;
    room = (RoomAt){x, y};
    return chart_next_lantern(progress(), &room) ? &room : NULL;
}

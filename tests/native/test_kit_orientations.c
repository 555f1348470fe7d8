// Each floor and thing, met by the ball and then by a marble, does the same in all eight ways that
// a room can be laid.
#include <string.h>

#include "check.h"
#include "things/marble.h"
#include "things/socket.h"
#include "tray.h"
#include "worlds/labyrinth/gen/orientation.h"

enum { TICKS = 70 };
#define TOLERANCE 0.05F // Tiles. The physics takes contacts in an order of its own.

// What is tried: a floor, or else a thing.
typedef struct {
    TileKind floor;
    const ThingKind *kind;
    bool by_marble; // The ball is anchored out of the way.
} Subject;

// As seen with the room turned back.
typedef struct {
    Vec2 track[TICKS];
    int cues;
} Result;

static Vec2 from_middle(Place place) {
    return place_between((Place){{ROOM_TILES / 2, ROOM_TILES / 2}}, place);
}

static Place lay(int x, int y, int orientation) {
    RoomCell cell = orient_cell(room_cell(x, y), orientation);
    return place_centre((Tile){cell.x, cell.y});
}

static Vec2 turn_back(Vec2 vector, int orientation) {
    return vec2(vec2_dot(vector, orient_vector(vec2(1, 0), orientation)),
                vec2_dot(vector, orient_vector(vec2(0, 1), orientation)));
}

// A patch in the way. A corner needs walls, and has those of the room.
static void lay_floor(Grid *grid, TileKind floor, int orientation) {
    bool corner = tile_is_corner(floor);
    Side side = TILE_KINDS[floor].surface.blink_ticks ? SIDE_SOUTH : SIDE_NORTH; // It goes soon.
    TileLayers layers = orient_layers((TileLayers){floor, .direction = side}, orientation);
    for (int i = 0; i < (corner ? 1 : 9); i++) {
        Tile tile =
            (corner ? lay(10, 1, orientation) : lay(5 + i % 3, 3 + i / 3, orientation)).tile;
        grid->cells[tile.y * grid->width + tile.x] = layers;
    }
}

static void add_thing(Stage *stage, const ThingKind *kind, int orientation) {
    ThingDef def = thing_define(kind, lay(5, 5, orientation));
    def.facing = orient_side(kind->stretches ? SIDE_SOUTH : SIDE_WEST, orientation);
    def.mirrored = orientation & ORIENTATION_MIRRORED;
    if (kind->spans || kind->stretches) def.span = orient_vector(vec2(3, 0), orientation);
    for (int i = 0; i < kind->option_count; i++)
        if (strcmp(kind->options[i].name, "phase") == 0) def.options[i] = 70;
    thing_spawn(stage, &def);
}

static Result play(Subject subject, int orientation) {
    const char *rows[ROOM_TILES + 1] = {0};
    for (int y = 0; y < ROOM_TILES; y++)
        rows[y] = y % (ROOM_TILES - 1) == 0 ? "############"
                  : y == 1                  ? "#S.........#"
                                            : "#..........#";
    Tray tray;
    Stage *stage = tray_lay(&tray, rows);
    if (subject.floor) lay_floor(&tray.grid, subject.floor, orientation);
    stage_put_ball(stage, subject.by_marble ? lay(1, 10, orientation) : lay(3, 7, orientation));
    stage->ball.firm_ground = stage->ball.mover.place.tile;
    const Mover *mover = &stage->ball.mover;
    ThingHandle marble = {0};
    if (subject.by_marble) {
        marble = thing_spawn(stage, &(ThingDef){&MARBLE, lay(3, 7, orientation)})->handle;
        mover = &thing_find(stage, marble)->mover;
    }
    if (subject.kind) add_thing(stage, subject.kind, orientation);

    Result result = {0};
    for (int tick = 0; tick < TICKS; tick++) {
        Vec2 tilt = orient_vector(vec2(0.6F, -0.48F), orientation);
        bool swings = subject.kind && subject.kind->takes_button && tick > 10;
        result.cues +=
            tray_hold(stage, input_from_tilt(tilt, subject.by_marble || swings), 1, EVENT_CUE);
        if (subject.by_marble && !thing_find(stage, marble)) break;
        result.track[tick] = turn_back(from_middle(mover->place), orientation);
    }
    tray_free(&tray);
    return result;
}

static float farthest_apart(const Result *one, const Result *other) {
    float most = 0;
    for (int tick = 0; tick < TICKS; tick++)
        most = float_max(most, vec2_length(vec2_sub(one->track[tick], other->track[tick])));
    return most;
}

// Returns whether the subject made any difference.
static bool is_the_same_every_way(Subject subject, const char *name) {
    Result upright = play(subject, 0);
    for (int orientation = 1; orientation < ORIENTATION_COUNT; orientation++) {
        Result turned = play(subject, orientation);
        float apart = farthest_apart(&upright, &turned);
        CHECK_THAT(apart < TOLERANCE, "%s, orientation %d: %g tiles off", name, orientation, apart);
    }
    Result bare = play((Subject){.by_marble = subject.by_marble}, 0);
    return farthest_apart(&upright, &bare) > TOLERANCE || upright.cues != bare.cues;
}

static void try_subject(Subject subject, const char *name) {
    bool by_ball = is_the_same_every_way(subject, name);
    subject.by_marble = true;
    bool by_marble = is_the_same_every_way(subject, name);
    CHECK_THAT(by_ball || subject.kind == &SOCKET, "%s does nothing to the ball", name);
    CHECK_THAT(by_marble || subject.floor == TILE_DARK, "%s does nothing to a marble", name);
}

int main(void) {
    for (TileKind floor = 0; floor < TILE_KIND_COUNT; floor++) {
        const TileRow *row = &TILE_KINDS[floor];
        if (row->edition && !row->item && !row->derived) try_subject((Subject){floor}, row->name);
    }
    for (const ThingKind *const *kind = THING_KINDS; *kind; kind++)
        if ((*kind)->edition && !(*kind)->derived)
            try_subject((Subject){.kind = *kind}, (*kind)->name);
}

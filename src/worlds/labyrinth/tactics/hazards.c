#include "worlds/labyrinth/tactics/hazards.h"

#include "base/trig.h"
#include "pilot/navigator.h"

// In tenths of a tile, for each tile that an obstacle sweeps.
enum { TIMED_TOLL = 12, UNTIMED_TOLL = 120, ANCHOR_TOLL = 40 };

#define SURE_REACH 1.5F // Tiles from the ball within which an obstacle matters at any speed.

static bool is_untimable(const Mechanism *mechanism) {
    bool spiked = false;
    for (int i = 0; i < mechanism->piece_count; i++)
        spiked |= mechanism->pieces[i].role == PIECE_SPIKES;
    return spiked && !mechanism->automated;
}

static Threat threat_of(const Piece *piece, Vec2 ball, ThreatKind kind) {
    Vec2 centre = vec2_sub(piece->centre, ball);
    if (piece->round) return (Threat){centre, piece->half.x, .kind = kind};
    return (Threat){centre, 0, trig_direction(piece->angle), piece->half, kind};
}

int hazards_foresee(Stage *stage, RoomAt at, int ticks, Threat threats[THREATS_MAX], int count) {
    Labyrinth *labyrinth = stage->state;
    const Room *room = maze_room(&labyrinth->maze, at);
    Vec2 ball = room_offset(at, stage->ball.mover.place);
    float reach = SURE_REACH + (float)ticks * TICK_SECONDS * NAVIGATOR_TOP_SPEED;
    for (int i = 0; i < room->obstacle_count && count + MECHANISM_MAX_PIECES <= THREATS_MAX; i++) {
        const Mechanism *mechanism = &room->obstacles[i];
        const Piece *sweep = &mechanism->sweep;
        if (vec2_length(vec2_sub(sweep->centre, ball)) > reach + vec2_length(sweep->half)) continue;
        if (is_untimable(mechanism)) {
            threats[count++] = threat_of(sweep, ball, THREAT_HARMFUL);
            continue;
        }
        Piece pieces[MECHANISM_MAX_PIECES];
        int posed = obstacles_pose(&labyrinth->obstacles, room, i, (float)ticks, pieces);
        for (const Piece *piece = pieces; piece < pieces + posed; piece++) {
            ThreatKind kind = THREAT_SOLID;
            if (piece->role == PIECE_BLOCK && !mechanism->automated) kind = THREAT_LOOSE;
            if (piece->role == PIECE_SPIKES) kind = THREAT_HARMFUL;
            if (piece_is_solid(piece)) threats[count++] = threat_of(piece, ball, kind);
        }
    }
    return count;
}

int hazards_toll(Maze *maze, Tile tile) {
    const Room *room = maze_room(maze, room_of(tile));
    Vec2 centre = room_offset(room->at, place_centre(tile));
    int toll = 0;
    for (const Mechanism *each = room->obstacles; each < room->obstacles + room->obstacle_count;
         each++) {
        if (piece_distance(&each->sweep, centre) > BALL_RADIUS) continue;
        toll += is_untimable(each) ? UNTIMED_TOLL : TIMED_TOLL;
        if (vec2_length(vec2_sub(each->anchor, centre)) < 1) toll += ANCHOR_TOLL;
    }
    return toll;
}

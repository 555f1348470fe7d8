#include "record/track_follower.h"

#include "map/corner.h"
#include "map/paths.h"

enum {
    // The track shows a leap or a new leg a few ticks before or after the rules make it.
    PATIENCE_TICKS = 2 * TRACK_TICKS,
    LONGEST_INTERVAL_TICKS = 2 * TICKS_PER_SECOND, // From a win to whatever follows it.
    SEARCHED_TILES = 1 << 15,
    FARTHEST_TILES = 1 << 20, // From the origin: beyond an hour of rolling.
};

void track_follower_start(TrackFollower *follower, const Replay *replay) {
    *follower = (TrackFollower){0};
    ghost_start(&follower->track, replay);
}

static Vec2 way_to(const Stage *active, Place place) {
    return place_between(active->ball.mover.place, place);
}

static bool is_within_reach(const Stage *active, Place place) {
    return vec2_length(way_to(active, place)) < TRACK_LEAP;
}

// A block that the recorded ball went through must have been broken.
static bool make_room(Stage *active, Place place) {
    TileMap *map = active->space.map;
    if (map_kind(map, place.tile) == TILE_BLOCK) {
        stage_set_floor(active, place.tile, TILE_FLOOR);
        stage_announce_at(active, EVENT_BREAK, place.tile, 0);
    }
    TileLayers layers = map_layers(map, place.tile);
    return !tile_is_solid(layers.floor) && !corner_covers(layers, place.offset);
}

// Walking there keeps the ball on its own level of a graph.
static void carry(Stage *active, Place to) {
    Mover *ball = &active->ball.mover;
    Vec2 way = way_to(active, to);
    Vec2 moved = vec2_add(ball->moved, way);
    Place place = place_move(active->space.map, ball->place, way);
    if (!make_room(active, place)) return;
    mover_put(ball, &active->space, place);
    ball->moved = moved;
}

// A file's tile is handed to a graph only once a search has found it there.
static bool is_on_map(const Stage *active, Tile tile) {
    Tile from = active->ball.mover.place.tile;
    if (tile.node == 0 && from.node == 0) return tiles_apart(tile, (Tile){0}) < FARTHEST_TILES;
    PathMap paths;
    paths_init(&paths, SEARCHED_TILES);
    paths_begin(&paths, active->space.map, from, NULL, NULL);
    bool found = paths_reach(&paths, tile) != NULL;
    paths_free(&paths);
    return found;
}

// The recorded ball has ended a leg that this one just failed to, or has died and come back.
static void catch_up(Stage *stage, Place place, int32_t leg) {
    if (leg != track_leg(stage) && stage->inner) {
        stage_win(stage->inner);
        for (int i = 0; i < LONGEST_INTERVAL_TICKS && leg != track_leg(stage); i++)
            stage_tick(stage, (Input){0});
    }
    Stage *active = stage_active(stage);
    Arena *outer = arena_enter(stage->arena);
    Place centre = place_centre(place.tile);
    if (leg == track_leg(stage) && is_on_map(active, place.tile) && make_room(active, centre))
        stage_put_ball(active, centre);
    arena_enter(outer);
}

void track_follower_tick(TrackFollower *follower, Stage *stage, const ReplayFrame *frame) {
    Place place;
    int32_t leg = 0;
    // Past the track's last point, the ball rolls on by itself.
    bool tracked = ghost_at(&follower->track, frame->tick, 0, &place, &leg);
    Stage *active = stage_active(stage);
    active->invulnerable = true;
    if (tracked && is_within_reach(active, place)) {
        Vec2 velocity = vec2_scale(way_to(active, place), TICKS_PER_SECOND);
        ball_set_velocity(&active->ball, vec2_limit(velocity, MOVER_TOP_SPEED));
    }
    stage_tick(stage, frame->input);
    if (!tracked) return;

    active = stage_active(stage);
    if (is_within_reach(active, place)) {
        Arena *outer = arena_enter(stage->arena);
        carry(active, place);
        arena_enter(outer);
        follower->ticks_apart = 0;
    } else if (++follower->ticks_apart % PATIENCE_TICKS == 0) {
        catch_up(stage, place, leg);
    }
}

#include "sim/mover.h"

#include <assert.h>

#include "map/outline.h"
#include "map/post.h"

enum { ORIGIN_SLACK_TILES = 16 };

void space_centre_on(Space *space, Tile tile) {
    if (tiles_apart(tile, space->origin) <= ORIGIN_SLACK_TILES) return;
    physics_shift_origin(space->physics, space_position(space, (Place){tile}));
    space->origin = tile;
}

void mover_create(Mover *mover, const Space *space, const MoverDef *def, int owner, Place place) {
    assert(def->radius > 0 && def->radius <= MOVER_LARGEST_RADIUS);
    *mover = (Mover){.def = *def, .owner = owner, .place = place};
    mover->body = body_create(space->physics, &(BodyDef){.position = space_position(space, place),
                                                         .upright = true,
                                                         .weightless = def->weightless});
    const Material material = {.density = def->density > 0 ? def->density : 1,
                               .bounce = def->bounce,
                               .layer = LAYER_MOVER,
                               .meets = def->intangible ? 0 : LAYER_MOVER | LAYER_FIXTURE,
                               .group = (int16_t)owner,
                               .tag = touch_tag(def->harms ? TOUCH_HARM : TOUCH_WALL, owner)};
    if (def->square)
        body_add_box(mover->body, &material, vec2(0, 0), vec2(def->radius, def->radius));
    else
        body_add_circle(mover->body, &material, vec2(0, 0), def->radius);
    mover_refresh(mover, space);
}

void mover_destroy(Mover *mover) {
    body_destroy(mover->body);
    if (mover->walls) body_destroy(mover->walls);
    *mover = (Mover){.place = mover->place};
}

// A mover in the open has no body for its walls.
static Body *walls_of(Mover *mover, const Space *space) {
    Vec2 corner = space_position(space, (Place){mover->place.tile});
    if (!mover->walls)
        mover->walls = body_create(space->physics, &(BodyDef){.position = corner, .fixed = true});
    return mover->walls;
}

static void add_posts(Mover *mover, const Space *space, const Patch *patch) {
    int reach = patch->reach - 1;
    for (int dy = -reach; dy <= reach; dy++) {
        for (int dx = -reach; dx <= reach; dx++) {
            TileKind kind = patch_kind(patch, dx, dy);
            if (!tile_is_post(kind)) continue;
            Post post = post_shape(space->map, patch_tile(patch, dx, dy), kind);
            int cell = 3 * int_clamp(dy + 1, 0, 2) + int_clamp(dx + 1, 0, 2);
            TouchKind touch = TILE_KINDS[kind].harms   ? TOUCH_HARM
                              : TILE_KINDS[kind].kicks ? TOUCH_BUMPER
                                                       : TOUCH_WALL;
            const Material material = {.group = (int16_t)mover->owner,
                                       .tag = touch_tag(touch, OWNER_MAP) | cell << TAG_CELL_SHIFT};
            body_add_circle(walls_of(mover, space), &material,
                            vec2_add(post.centre, vec2((float)dx, (float)dy)), post.radius);
        }
    }
}

static void add_walls(Mover *mover, const Space *space, const Patch *patch) {
    Edge edges[OUTLINE_MAX_EDGES];
    int count = outline_trace(patch, edges);
    for (const Edge *edge = edges; edge < edges + count; edge++) {
        const Material material = {
            .deadens = edge->banked,
            .group = (int16_t)mover->owner,
            .tag = touch_tag(edge->banked ? TOUCH_BEND : TOUCH_WALL, OWNER_MAP)};
        body_add_edge(walls_of(mover, space), &material,
                      (Vec2[]){edge->before, edge->from, edge->to, edge->after});
    }
}

static bool is_penned_from(const Mover *mover, const Space *space, Tile tile) {
    int size = space->pen_tiles;
    Tile own = mover->place.tile;
    return size > 0 && mover->owner != OWNER_BALL &&
           (floor_div(tile.x, size) != floor_div(own.x, size) ||
            floor_div(tile.y, size) != floor_div(own.y, size) || tile.node != own.node);
}

void mover_refresh(Mover *mover, const Space *space) {
    if (mover->walls) body_destroy(mover->walls);
    mover->walls = NULL;

    // One ring for what it overhangs and can reach in a tick, and one for where the walls lead on.
    Patch scratch;
    Patch *patch = mover->patch ? mover->patch : &scratch;
    patch_unfold(patch, space->map, mover->place.tile, 1 + (int)ceilf(mover->def.radius + 0.5F));
    for (int i = patch_index(patch, patch->reach, patch->reach); i >= 0 && !mover->patch; i--)
        if (is_penned_from(mover, space, patch->cells[i].tile))
            patch->cells[i].layers = layers_of(TILE_WALL);
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++) mover->near[dy + 1][dx + 1] = patch_layers(patch, dx, dy);
    add_walls(mover, space, patch);
    add_posts(mover, space, patch);
}

void mover_follow(Mover *mover, const Space *space) {
    Vec2 corner = space_position(space, (Place){mover->place.tile});
    Vec2 offset = vec2_sub(body_pose(mover->body).position, corner);
    Place place = place_move(space->map, (Place){mover->place.tile}, offset);
    bool same_tile = tile_equal(place.tile, mover->place.tile);

    // Box2D lets a heavy body press a light one through an edge. Here the wall wins.
    TileLayers layers = same_tile ? mover->near[1][1] : map_layers(space->map, place.tile);
    if (corner_covers(layers, place.offset) ||
        (!same_tile && (tile_is_solid(layers.floor) || is_penned_from(mover, space, place.tile)))) {
        mover->moved = vec2(0, 0);
        body_set_pose(mover->body, (Pose){space_position(space, mover->place)});
        body_set_velocity(mover->body, vec2(0, 0));
        return;
    }
    mover->moved = place_between(mover->place, place);
    mover->place = place;
    if (!same_tile) mover_refresh(mover, space);
}

void mover_put(Mover *mover, const Space *space, Place place) {
    mover->place = place;
    mover->moved = vec2(0, 0);
    mover->height = mover->climb = 0;
    mover->falling = mover->on_lip = false;
    body_set_pose(mover->body, (Pose){space_position(space, place)});
    body_set_velocity(mover->body, vec2(0, 0));
    mover_refresh(mover, space);
}

void mover_throw(Mover *mover, Vec2 direction, float speed) {
    Vec2 velocity = body_velocity(mover->body);
    float lacking = float_max(speed - vec2_dot(velocity, direction), 0);
    body_set_velocity(mover->body, vec2_move(velocity, direction, lacking));
}

Tile mover_touched_tile(const Mover *mover, const Space *space, const Touch *touch) {
    int cell = (int)(touch->tag >> TAG_CELL_SHIFT & TAG_FIELD);
    Vec2 away = vec2((float)(cell % 3 - 1), (float)(cell / 3 - 1));
    return place_move(space->map, place_centre(mover->place.tile), away).tile;
}

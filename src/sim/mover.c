#include "sim/mover.h"

#include "map/outline.h"
#include "map/post.h"

enum { TAG_X_SHIFT = 8, TAG_Y_SHIFT = 16 };

enum { ORIGIN_SLACK_TILES = 16 };

void space_centre_on(Space *space, Tile tile) {
    if (tiles_apart(tile, space->origin) <= ORIGIN_SLACK_TILES) return;
    physics_shift_origin(space->physics, space_position(space, (Place){tile}));
    space->origin = tile;
}

void mover_create(Mover *mover, const Space *space, const MoverDef *def, Place place) {
    *mover = (Mover){.def = *def, .place = place};
    mover->body = body_create(space->physics, &(BodyDef){.position = space_position(space, place),
                                                         .drag = def->drag,
                                                         .upright = true,
                                                         .weightless = def->weightless});
    const Material material = {
        .density = 1, .bounce = def->bounce, .layer = def->layer, .meets = def->walls_layer};
    body_add_circle(mover->body, &material, vec2(0, 0), def->radius);
    mover_refresh(mover, space);
}

void mover_destroy(Mover *mover) {
    body_destroy(mover->body);
    body_destroy(mover->walls);
    mover->body = mover->walls = NULL;
}

static void add_posts(Mover *mover, TileMap *map, Material material) {
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            TileKind kind = patch_kind(&mover->patch, dx, dy);
            if (!tile_is_post(kind)) continue;
            Post post = post_shape(map, patch_tile(&mover->patch, dx, dy), kind);
            material.tag = (kind == TILE_SPIKE ? TOUCH_HARM : TOUCH_BUMPER) |
                           (dx + 1) << TAG_X_SHIFT | (dy + 1) << TAG_Y_SHIFT;
            body_add_circle(mover->walls, &material,
                            vec2_add(post.centre, vec2((float)dx, (float)dy)), post.radius);
        }
    }
}

void mover_refresh(Mover *mover, const Space *space) {
    if (mover->walls) body_destroy(mover->walls);
    Vec2 corner = space_position(space, (Place){mover->place.tile});
    mover->walls = body_create(space->physics, &(BodyDef){.position = corner, .fixed = true});
    patch_unfold(&mover->patch, space->map, mover->place.tile);

    const Material material = {.layer = mover->def.walls_layer, .meets = mover->def.layer};
    Edge edges[OUTLINE_MAX_EDGES];
    int count = outline_trace(&mover->patch, edges);
    for (const Edge *edge = edges; edge < edges + count; edge++)
        body_add_edge(mover->walls, &material,
                      (Vec2[]){edge->before, edge->from, edge->to, edge->after});
    add_posts(mover, space->map, material);
}

void mover_follow(Mover *mover, const Space *space) {
    Vec2 corner = space_position(space, (Place){mover->place.tile});
    Vec2 offset = vec2_sub(body_pose(mover->body).position, corner);
    Place place = place_move(space->map, (Place){mover->place.tile}, offset);
    bool same_tile = tile_equal(place.tile, mover->place.tile);

    // Box2D lets a heavy body press a light one through an edge. Here the wall wins.
    if (!same_tile && tile_is_solid(map_kind(space->map, place.tile))) {
        mover_put(mover, space, mover->place);
        return;
    }
    mover->moved = place_between(mover->place, place);
    mover->place = place;
    if (!same_tile) mover_refresh(mover, space);
}

void mover_put(Mover *mover, const Space *space, Place place) {
    mover->place = place;
    mover->moved = vec2(0, 0);
    body_set_pose(mover->body, (Pose){space_position(space, place)});
    body_set_velocity(mover->body, vec2(0, 0));
    mover_refresh(mover, space);
}

Tile mover_touched_tile(const Mover *mover, const Touch *touch) {
    return patch_tile(&mover->patch, (int)(touch->tag >> TAG_X_SHIFT & 0xFF) - 1,
                      (int)(touch->tag >> TAG_Y_SHIFT & 0xFF) - 1);
}

#include "sim/ray.h"

#include "map/corner.h"

typedef struct {
    Stage *stage;
    Place from;
    Vec2 direction;
    RayFilter *filter;
    const void *context;
    RayHit hit; // The nearest so far.
} Ray;

static bool note(Ray *ray, float distance, Vec2 normal) {
    if (distance < 0 || distance >= ray->hit.distance) return false;
    ray->hit = (RayHit){distance, .normal = normal};
    return true;
}

// Points are measured from the ray's start, here and below.
static bool meet_circle(Ray *ray, Vec2 centre, float radius) {
    float aside = vec2_cross(ray->direction, centre);
    if (fabsf(aside) >= radius) return false;
    float distance = vec2_dot(ray->direction, centre) - sqrtf(radius * radius - aside * aside);
    return note(ray, distance, vec2_unit(vec2_sub(vec2_scale(ray->direction, distance), centre)));
}

static void meet_face(Ray *ray, Vec2 from, Vec2 to) {
    float before = vec2_cross(ray->direction, from);
    float after = vec2_cross(ray->direction, to);
    if (before > 0 || after <= 0) {
        if (before <= 0 || after > 0) return;
    }
    Vec2 along = vec2_unit(vec2_sub(to, from));
    Vec2 crossing = vec2_lerp(from, to, before / (before - after));
    note(ray, vec2_dot(ray->direction, crossing), vec2(along.y, -along.x));
}

static void meet_tile(Ray *ray, Tile tile, TileLayers layers) {
    Vec2 corner = place_between(ray->from, (Place){tile});
    if (tile_is_post(layers.item)) {
        Post post = post_shape(ray->stage->space.map, tile, layers.item);
        meet_circle(ray, vec2_add(corner, post.centre), post.radius);
    }
    if (!tile_is_corner(layers.floor)) return;
    Vec2 face[CORNER_MAX_POINTS];
    int count = corner_face(layers, face);
    for (int i = 1; i < count; i++)
        meet_face(ray, vec2_add(corner, face[i - 1]), vec2_add(corner, face[i]));
}

// How far the ray goes before it leaves, along one axis, a tile whose near edge is at `edge`.
static float leaving(float edge, float direction) {
    return direction == 0 ? INFINITY : (edge + (direction > 0 ? 1.0F : 0.0F)) / direction;
}

static void walk_map(Ray *ray) {
    TileMap *map = ray->stage->space.map;
    Tile tile = ray->from.tile;
    for (TileLayers layers = map_layers(map, tile);;) {
        meet_tile(ray, tile, layers);
        Vec2 corner = place_between(ray->from, (Place){tile});
        float across = leaving(corner.x, ray->direction.x);
        float down = leaving(corner.y, ray->direction.y);
        float distance = float_max(float_min(across, down), 0);
        if (distance >= ray->hit.distance) return;

        Side side = across < down ? (ray->direction.x > 0 ? SIDE_EAST : SIDE_WEST)
                                  : (ray->direction.y > 0 ? SIDE_SOUTH : SIDE_NORTH);
        tile = map_step(map, tile, side);
        layers = map_layers(map, tile);
        if (layers_closed_sides(layers) & side_bit(side_opposite(side))) {
            note(ray, distance, side_vector(side_opposite(side)));
            return;
        }
    }
}

static bool stops_at(const Ray *ray, const Thing *thing) {
    const Mover *mover = thing ? &thing->mover : &ray->stage->ball.mover;
    return !mover->falling && (!ray->filter || ray->filter(thing, ray->context)) &&
           place_shares_level(ray->stage->space.map, ray->from, mover->place);
}

static bool stops_at_shape(void *ray, uint32_t tag) {
    int owner = tag_owner(tag);
    return owner != OWNER_MAP && stops_at(ray, thing_of(((Ray *)ray)->stage, owner));
}

static void meet_bodies(Ray *ray) {
    const Space *space = &ray->stage->space;
    Vec2 from = space_position(space, ray->from);
    Touch touch;
    if (!physics_cast_ray(space->physics, from, vec2_move(from, ray->direction, ray->hit.distance),
                          stops_at_shape, ray, &touch) ||
        !note(ray, vec2_length(vec2_sub(touch.point, from)), touch.normal))
        return;
    ray->hit.thing = thing_of(ray->stage, tag_owner(touch.tag));
    ray->hit.ball = !ray->hit.thing;
}

static void meet_bodiless(Ray *ray) {
    for (Thing *thing = NULL; (thing = things_next(ray->stage, thing));) {
        if (thing->kind->radius == 0 || !thing_is_active(thing)) continue;
        RayHit before = ray->hit;
        if (!meet_circle(ray, place_between(ray->from, thing->mover.place), thing->kind->radius))
            continue;
        ray->hit.thing = thing;
        if (!stops_at(ray, thing)) ray->hit = before;
    }
}

RayHit ray_cast(Stage *stage, Place from, Vec2 direction, float reach, RayFilter *filter,
                const void *context) {
    Ray ray = {stage, from, direction, filter, context, {reach}};
    walk_map(&ray);
    meet_bodies(&ray);
    meet_bodiless(&ray);
    ray.hit.at = place_move(stage->space.map, from, vec2_scale(direction, ray.hit.distance));
    return ray.hit;
}

out vec4 pixel;

// The share of this pixel that the walls and the floor leave in sight.
float unhidden(int flags) {
    float share = 1.;
    if ((flags & QUAD_SUNK) != 0) share = rising(.35, .65, nearest_wall(at).gap);
    if ((flags & QUAD_ON_FLOOR) != 0) {
        vec2 rise = rise_at(at - camera);
        share *= cover(-min(nearest_wall(at - rise * (1. - FLOOR_DROP)).edge,
                            nearest_wall(at + rise * FLOOR_DROP).edge));
    }
    return share;
}

// A round shaft with a brass rim, in a funnel that shows how far its pull reaches.
Surface surface() {
    const float RIM = .05;
    float radius = length(local);
    vec2 outward = local / (radius + 1e-4), rise = rise_at(at - camera);
    float facing = -dot(outward, sunward());

    // Where the line of sight meets the side of the shaft.
    float slant = dot(rise, rise) + 1e-4, ahead = dot(local, rise);
    float depth = (sqrt(max(ahead * ahead + slant * (squared(HOLE_RADIUS) - radius * radius), 0.)) - ahead) / slant;
    vec3 shaft = shaft_side(depth * 1.1, 0., -dot(local + rise * depth, sunward()) / HOLE_RADIUS);
    vec3 colour = mix(BRASS * (.85 + facing * .3), shaft, cover(radius - HOLE_RADIUS + RIM / 2.));
    float solid = cover(radius - HOLE_RADIUS - RIM / 2.);

    // The funnel stops short of any other hole or pit.
    float funnel = rising(HOLE_LIP_RADIUS, HOLE_RADIUS, radius);
    if (max(abs(local.x), abs(local.y)) > .5) funnel *= rising(.4, .1, nearest_wall(at).gap);
    vec3 slope = CHALK * clamp01(facing) * .45;
    return matte(mix(slope, colour, solid), max(solid, funnel * .5));
}

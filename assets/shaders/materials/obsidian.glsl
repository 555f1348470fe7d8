// The Obsidian Crown: the heads of basalt columns, and walls of black glass mended with gold.

Slab hexagon_at(vec2 point) {
    const vec2 LATTICE = vec2(1.5, 8. / 3.), SLANT = vec2(.49, .872);
    vec2 first = mod(point, LATTICE) - LATTICE / 2.;
    vec2 second = first - sign(first) * LATTICE / 2.;
    vec2 inside = dot(first, first) < dot(second, second) ? first : second;
    float gap = min(.75 - abs(inside.x), .765 - dot(abs(inside), SLANT));
    return Slab(inside, gap, clamp(dot(inside, sunward()) * 2., -1., 1.),
                luck(floor((point - inside) * 2. + .2)));
}

vec3 paving(Grain stone) {
    Slab column = hexagon_at(at);
    return floor_colour.rgb *
           (1. + column.luck * .22 + stone.cloud * .2 + stone.relief * .3 + jointing(column) * .9);
}

vec3 wall_top(WallPoint wall) {
    const float FACET = .3;
    float sheen = rising(.2, 0., abs(saw(dot(at - camera, vec2(.11, .07)) - sun.x + wall.stone.cloud * .25)));
    float facet = cover(wall.inset - FACET);
    float shade = .8 + sheen * .55 + facet * (.25 + wall.facing * .75) + stroke(wall.inset - FACET, .02) * .7;
    vec3 glass = mix(wall_colour.rgb * shade, trim_colour.rgb, vein_of(wall.stone, 30.) * (1. - facet) * .8);
    return inlaid(glass, wall, .035, .07);
}

vec3 wall_face(WallPoint wall) {
    float flute = abs(saw(wall.along * 2.)) * 2.;
    float crown = stroke((wall.height - .25 - flute * .5) * .3, .03);
    return mix(wall_colour.rgb * (1. + flute * .8), trim_colour.rgb * 1.2, crown);
}

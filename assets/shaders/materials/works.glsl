// The Amber Works: riveted tread plate, and casings of brass with a pipe round each.

// What a domed rivet adds to the brightness, at this offset from its middle.
float rivet(vec2 away, float radius) {
    float edge = length(away) - radius;
    return cover(edge) * (.5 + dot(away, sunward()) / radius * .45) - cover(edge - .02) * .3;
}

// Raised lozenges that slant this way and that.
float tread(vec2 point) {
    const float PITCH = 1. / 3.;
    vec2 cell = floor(point / PITCH), inside = point - (cell + .5) * PITCH;
    if (fract((cell.x + cell.y) / 2.) > .25) inside.x = -inside.x;
    float along = inside.x + inside.y, across = inside.x - inside.y;
    return cover(abs(across) + along * along * 1.3 - .045) * (.13 + across * 3.);
}

vec3 paving(Grain stone) {
    const float MARGIN = .24;
    Slab plate = slab_at(at, vec2(3, 2), .5);
    float shade = 1. + plate.luck * .22 + stone.cloud * .4 + jointing(plate) * 1.3;
    vec2 to_rivet = abs(plate.inside) - vec2(1.5, 1) + MARGIN * .6;
    if (!PLAIN) shade += plate.gap > MARGIN ? tread(at) : rivet(to_rivet * sign(plate.inside), .05);
    return floor_colour.rgb * shade;
}

vec3 wall_top(WallPoint wall) {
    const float FLANGE = .2, PIPE = .35, PIPE_RADIUS = .11;
    float across = (PIPE - wall.inset) / PIPE_RADIUS;
    float collar = stroke(saw(wall.along + .5), .12);
    vec3 pipe = mix(wall_colour.rgb * vec3(1.05, .8, .7), trim_colour.rgb, collar) *
                (1.1 - across * across * .55 + across * wall.facing * .3);
    vec3 bed = floor_colour.rgb * (.7 - stroke(saw(wall.at.x * 6.) / 6., .07) * .35);

    vec2 to_rivet = wall.normal * (FLANGE * .55 - wall.inset) +
                    abs(wall.normal.yx) * saw(wall.along * 2. + .5) / 2.;
    float flange = 1. + wall.stone.cloud * .35 + chamfer(wall, .04) + rivet(to_rivet, .045);
    vec3 colour = mix(bed, pipe, stroke(wall.inset - PIPE, PIPE_RADIUS * 2.));
    return mix(colour, wall_colour.rgb * flange, cover(wall.inset - FLANGE));
}

vec3 wall_face(WallPoint wall) {
    float vent = stroke(saw(wall.along * 4.) / 4., .11) * stroke((wall.height - .5) * .4, .17);
    float furnace = .8 + abs(saw(time / 3. + wall.along / 8.)) * 3.;
    return mix(wall_colour.rgb * .85, vec3(.9, .5, .12) * furnace, vent * step(.5, fract(wall.along / 3.)));
}

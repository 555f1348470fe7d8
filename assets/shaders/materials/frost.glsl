// The Frost Gallery: a chequered floor laid on the slant, and walls deep in snow and hung with ice.

vec3 paving(Grain stone) {
    const float SLANT = .7071;
    vec2 slanted = vec2(at.x + at.y, at.x - at.y) / 2.;
    vec2 inside = fract(slanted) - .5;
    float gap = (.5 - max(abs(inside.x), abs(inside.y))) * 2. * SLANT;
    float pale = fract((floor(slanted.x) + floor(slanted.y)) / 2.) > .25 ? 1. : -1.;
    float shade = 1. + pale * .13 * cover(.02 - gap) + stone.cloud * .2 +
                  vein_of(stone, 18.) * .14 - stroke(gap, .03) * .25;
    float rime = rising(.08, .4, stone.cloud + stone.speckle * .16);
    return mix(floor_colour.rgb * shade, wall_colour.rgb, rime * .2);
}

vec3 wall_top(WallPoint wall) {
    const vec3 SNOW_SHADOW = vec3(.62, .72, .92);
    float shoulder = squared(rising(.42, 0., wall.inset + wall.stone.cloud * .2));
    float light = .72 + shoulder * (wall.facing * .5 - .12) + wall.stone.relief * .7 + wall.stone.cloud * .3;
    float glitter = rising(.4, .46, wall.stone.speckle) * abs(saw(wall.stone.vein * 5. + sun.x * 4. + time / 4.));
    return wall_colour.rgb * mix(SNOW_SHADOW, vec3(1), light) + glitter * .4;
}

vec3 wall_face(WallPoint wall) {
    const vec3 ICE = vec3(.42, .68, .95);
    float point = abs(saw(wall.along * 5.)) * 2.;
    float hang = .55 + luck(vec2(floor(wall.along * 5. + .5), 3)) * .7;
    float icicle = cover((.85 - wall.height - hang * (1. - point)) * .15);
    return wall_colour.rgb * mix(ICE * (.9 + wall.stone.cloud * .6), vec3(1.3, 1.4, 1.5), icicle);
}

// The Verdigris Walk: mossy brick in a basket weave under dappled light, and walls roofed with
// scales of green copper.
const vec3 MOSS = vec3(.24, .4, .15);

// Leaves, far overhead, that stir in the wind.
float dapple() {
    float sway = abs(saw(time / 6.)) * .5;
    return rising(0., .12, grain_at((at + sun * 3. + sway) / 16.).cloud);
}

vec3 paving(Grain stone) {
    bool turned = fract((floor(at.x) + floor(at.y)) / 2.) > .25;
    Slab brick = slab_at(turned ? at.yx : at, vec2(1, 1. / 3.), 0.);
    float shade = .92 + brick.luck * .2 + stone.relief * .35 + jointing(brick) * .7;
    float moss = rising(0., .05, stone.cloud * .45 + stone.speckle * .07 - brick.gap);
    return mix(floor_colour.rgb * shade, MOSS * (.85 + stone.speckle * .4), moss * .7) *
           (1. + dapple() * vec3(.24, .22, .08));
}

// The brightness of overlapping scales, each darker where it goes under the row above.
float scales(vec2 point) {
    const float WIDTH = .5;
    point *= vec2(1, 2) / WIDTH;
    float row = floor(point.y);
    vec2 from_upper = vec2(saw(point.x + row * .5), fract(point.y) * .5);
    float beyond = length(from_upper) - .5;
    if (beyond > 0.) row++;
    float tone = luck(vec2(floor(point.x + row * .5 + .5), row));
    float shadow = beyond > 0. ? rising(.2, 0., beyond) : 0.;
    return 1. + tone * .26 - shadow * .3 + stroke((beyond + .05) * WIDTH, .03) * .16;
}

vec3 wall_top(WallPoint wall) {
    const float COPING = .15;
    vec3 roof = wall_colour.rgb * (scales(wall.at) + wall.stone.cloud * .3);
    roof *= 1. - rising(COPING + .14, COPING, wall.inset) * .35;
    float worn = rising(.12, -.08, wall.stone.cloud + wall.stone.speckle * .1);
    vec3 coping = mix(wall_colour.rgb * 1.3, polished_trim(), worn * .85);
    return mix(roof, coping * (1. + chamfer(wall, .06)), cover(wall.inset - COPING));
}

vec3 wall_face(WallPoint wall) {
    vec3 copper = mix(wall_colour.rgb, trim_colour.rgb * .7, rising(.8, 0., wall.height) * .5);
    return copper * (1. - stroke(saw(wall.along * 3.) / 3., .04) * .35);
}

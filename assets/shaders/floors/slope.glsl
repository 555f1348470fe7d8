// An incline: pale at its head and dark at its foot, with arrows that light in turn downhill.
Surface surface() {
    vec2 point = headed(run), size = abs(headed(extent));
    float fall = point.x / size.x * .5 + .5;
    float shade = mix(1.3, .5, fall) + grain_at(at / 8.).relief * .3 +
                  stroke(saw(point.x * 4.) / 4., .025) * -.1;

    // Its sides are cut ever deeper into the floor.
    float from_side = size.y - abs(point.y), cheek = .04 + fall * .16;
    shade *= 1. - cover(from_side - cheek) * .5;
    shade += stroke(point.x + size.x, .1) * .4;
    vec3 colour = mix(floor_colour.rgb, STEEL, .4) * shade;
    float wave = fract((headed(at).x / 2. - time * .75));
    return matte(mix(colour, CHALK, cover(chevrons(headed(at), .22, .1)) * (.3 + wave * wave * .45)), 1.);
}

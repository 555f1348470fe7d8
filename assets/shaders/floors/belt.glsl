// Rubber slats that run between steel rails, at the speed at which they carry.
Surface surface() {
    const vec3 RUBBER = vec3(.17, .17, .19), PAINT = vec3(.98, .8, .3);
    const float RAIL = .09;
    vec2 moving = headed(at) - vec2(time * flow, 0), point = headed(run), size = abs(headed(extent));
    float from_side = size.y - abs(point.y), from_end = size.x - abs(point.x);
    vec3 colour = RUBBER * (.8 + fract(moving.x * 3.) * .6);
    colour = mix(colour, PAINT, cover(chevrons(moving, .25, .17)) * .9);
    colour *= mix(.35, 1., rising(0., .22, min(from_end, (from_side - RAIL) * 2.)));
    float bolt = cover(length(vec2(saw(headed(at).x * 2. + .5) / 2., from_side - RAIL / 2.)) - .025);
    vec3 rail = STEEL * (1. - abs(from_side / RAIL - .5) * .7 - bolt * .5);
    return matte(mix(colour, rail, cover(from_side - RAIL)), 1.);
}

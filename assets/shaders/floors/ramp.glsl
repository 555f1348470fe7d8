// A wedge of planks that widens toward the eye as it climbs, with a striped lip and a shadow beyond.
Surface surface() {
    const vec3 WOOD = vec3(.8, .58, .32);
    const float LIP = .2, SHADOW_LENGTH = .24;
    vec2 point = headed(run), size = abs(headed(extent));
    float climb = point.x / size.x * .5 + .5, to_lip = size.x - point.x;
    float from_side = size.y - abs(point.y) - (1. - climb) * .14;

    Slab plank = slab_at(point, vec2(.2, 16), 0.);
    vec3 colour = WOOD * (mix(.5, 1.15, climb) + plank.luck * .1 - stroke(saw(point.x * 5.) / 5., .02) * .2);
    float across = abs(headed(local).y), ahead = headed(local).x;
    float arrow = max(across * .8 + (ahead - .22) * .6, -.2 - ahead);
    colour = mix(colour, CHALK, cover(arrow) * .9);
    vec3 stripes = mix(vec3(.1), vec3(1, .85, .3), stroke(saw((point.y + point.x) * 3.) / 4., .125));
    colour = mix(colour, stripes, cover(to_lip - LIP));
    colour = mix(colour, STEEL * mix(.6, 1.3, climb), cover(from_side - .06));

    // The quad reaches past the tile only for the shadow.
    vec2 beyond = abs(headed(local)) - .5;
    float own = step(beyond.y, 0.) * (to_lip < 0. ? step(0., ahead) : step(beyond.x, 0.));
    float solid = cover(-min(from_side, to_lip));
    float opacity = max(solid, rising(-SHADOW_LENGTH, 0., to_lip) * climb * .7);
    return matte(colour * solid / max(opacity, .01), opacity * own);
}

// A dark pad with arrows of light that race across it.
Surface surface() {
    const vec3 SPARK = vec3(.3, 1, .72);
    Border border = patch_border(.14);
    vec2 point = headed(at);
    float arrows = chevrons(vec2(point.x * 2. + .5, point.y), .3, .42) * .6;
    float window = cover(.09 - border.inset);
    float pulse = fract((point.x + abs(saw(point.y + .5)) * .4) / 2. - time * 2.);
    float light = (cover(arrows) + rising(.12, 0., arrows) * .25) * (.45 + pulse * .55) * window;
    vec3 colour = mix(BRASS * (.85 + border.facing * .25), vec3(.03, .13, .12), cover(.06 - border.inset));
    return Surface(colour, cover(-border.inset), SPARK * light);
}

// The lid of a crate, flush with the floor.
Surface surface() {
    const vec3 WOOD = vec3(.62, .45, .27);
    Slab plank = slab_at(at, vec2(1, .25), 0.);
    float inset = .5 - max(abs(local.x), abs(local.y));
    float shade = .85 + plank.luck * .2 + grain_at(at / vec2(16, 2)).cloud * .4 + jointing(plank);
    shade = mix(shade, 1., cover(inset - .15)) - stroke(inset - .15, .025) * .4;
    return matte(WOOD * shade * cover(.04 - inset), 1.);
}

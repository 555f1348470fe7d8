// Ice that a lead ball has crushed: white, and split all over.
Surface surface() {
    const vec3 RIME = vec3(.8, .91, .97), WATER = vec3(.25, .5, .68);
    return matte(mix(RIME * (1. + grain_at(at / 8.).relief * .6), WATER, cover(cracks() - .02)), .9);
}

// A pit, with the stumps of the flag that will come back.
Surface surface() {
    float stump = .5 - max(abs(local.x), abs(local.y)) + .1 - min(abs(local.x), abs(local.y)) * .4;
    return matte(mix(pit(), cracked_flag(.02, vec3(0)) * .6, cover(stump)), 1.);
}

// A drift of rippled sand, which thins out at its edge.
Surface surface() {
    const vec3 SAND = vec3(.76, .64, .42);
    Border border = patch_border(.4);
    Grain dune = grain_at(at / 16.), grit = grain_at(at / 4.);
    float ripple = fract(at.y * 3. + at.x + abs(saw(at.x * .75)) * .7 + dune.cloud * 4.);
    float shade = .9 + min(ripple * .25, (1. - ripple) * .9) + grit.speckle * .2 +
                  rising(.25, 0., border.inset) * border.facing * .12;
    return matte(SAND * shade, rising(0., .07, border.inset - .04 + dune.cloud * .12 + grit.speckle * .08));
}

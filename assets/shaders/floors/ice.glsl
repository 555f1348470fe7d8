// A sheet of ice: flaws deep inside it, and streaks of light that slide with the tilt.
Surface surface() {
    const vec3 ICE = vec3(.45, .74, .88), FROST = vec3(.92, .98, 1);
    Border border = patch_border(.22);
    Grain deep = grain_at((at + rise_at(at - camera) * .6) / 8.);
    float sweep = saw((at.x + at.y) / 3. - (camera.x + camera.y) / 6. + sun.x + sun.y) * 3.;
    float streaks = stroke(sweep * .7, .22) * .26 + stroke((sweep - .36) * .7, .06) * .3;
    float frost = streaks + vein_of(deep, 22.) * .35 + rising(.2, 0., border.inset + deep.cloud * .2) * .35;
    vec3 colour = mix(ICE * (.92 + deep.cloud * .4), FROST, frost);
    return matte(colour * (1. + cover(border.inset - .05) * border.facing * .25), cover(-border.inset) * .9);
}

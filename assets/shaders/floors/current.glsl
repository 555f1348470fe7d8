// Water in a channel, with crests that point the way it runs.
Surface surface() {
    const vec3 DEEP_WATER = vec3(.05, .33, .52), SHALLOWS = vec3(.2, .62, .74), FOAM = vec3(.85, .97, 1);
    Border bank = patch_border(.2);
    vec2 stream = headed(at) - vec2(time * flow / 2., 0);
    Grain swell = grain_at(stream / vec2(8, 4));
    Grain eddy = grain_at((stream - vec2(time, 0)) / vec2(12, 3));
    vec3 water = mix(DEEP_WATER, SHALLOWS, clamp01(.3 + swell.cloud + eddy.cloud * .7 + rising(.35, 0., bank.inset) * .3));

    float across = saw(stream.y + .5), lane = floor(stream.y);
    float behind = fract(-(stream.x + across * across * 2.6 + eddy.cloud * .25 + lane) / 2.) * 2.;
    float crest = rising(0., .04, behind) * squared(rising(.5, 0., behind)) * rising(.42, .2, abs(across));
    float foam = crest * .85 + vein_of(eddy, 12.) * .2 + rising(.13, .05, bank.inset + swell.cloud * .15) * .45;
    water = mix(water, FOAM, clamp01(foam)) * (1. - rising(.25, 0., bank.inset) * clamp01(bank.facing) * .5);
    return matte(mix(water, floor_colour.rgb * .5, cover(bank.inset - .035)), cover(-bank.inset));
}

// Outside the tray: the cloth that it stands on, far below.
Surface surface() {
    vec2 below = at + rise_at(at - camera) * 2.;
    float cloud = grain_at(below / 16.).cloud;
    return matte(mix(deep_colour.rgb, floor_colour.rgb, .2 + cloud * .12), 1.);
}

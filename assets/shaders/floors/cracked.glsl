Surface surface() {
    return matte(cracked_flag(.026, deep_colour.rgb), 1.);
}

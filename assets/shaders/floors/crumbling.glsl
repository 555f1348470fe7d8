// The cracks gape and shudder, and show the colour of harm.
Surface surface() {
    float shudder = abs(saw(time * 6.));
    return matte(cracked_flag(.05 + shudder * .04, harm_colour.rgb * (.35 + shudder)) * .85, 1.);
}

Surface surface() {
    return matte(pit(), 1.);
}

Surface surface() {
    return rounded(-1.);
}

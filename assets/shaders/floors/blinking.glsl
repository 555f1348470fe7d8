// A pane of light over a pit. A square on it shrinks as its time runs out, and it flickers at the
// last. While it is gone, its corners grow back toward each other.
Surface surface() {
    const vec3 PANE = vec3(.52, .45, .92);
    const float WARNING = .25;
    float ring = max(abs(local.x), abs(local.y)), frame = stroke(ring - .44, .05);
    if (presence <= 0.) {
        float corners = cover(.46 + presence * .4 - .06 - min(abs(local.x), abs(local.y)));
        return Surface(pit(), 1., PANE * frame * corners * .6);
    }
    float flicker = presence < WARNING ? .55 + abs(saw(presence * 14.)) * .9 : 1.;
    float pane = cover(ring - .465) * flicker;
    float timer = cover(ring - .36 * presence);
    return Surface(mix(pit(), PANE * .55, pane), 1., PANE * pane * (.15 + frame * .55 + timer * .4));
}

// Puts a vertex of the terrain on the screen, and lights it.
void place(vec2 here) {
    const float LAMP_TINT = .45;
    gl_Position = on_screen(here);
    daylight = exposure(here) * (1. + (lamp_colour.rgb - .5) * (squared(pool(here)) * LAMP_TINT));
    glow = glow_at(here);
    vec2 rim = gl_Position.xy * gl_Position.xy;
    flush = alarm * dot(rim, rim);
}

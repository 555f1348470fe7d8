// Light that changes slowly across the screen, and so is worked out for each vertex.

// The lamp that hangs over the ball: 1 under it, and a half at POOL_RADIUS.
float pool(vec2 here) {
    const float POOL_RADIUS = 4.5;
    return 1. / (1. + dot(here - ball, here - ball) / (POOL_RADIUS * POOL_RADIUS));
}

float iris_opening(vec2 here) {
    return max(smoothstep(-3., 1.5, iris - distance(here, ball)), plan);
}

float exposure(vec2 here) {
    const float UNDER_LAMP = 1.1, VIGNETTE = .1;
    if (plan > 0.) return 1.;
    vec2 rim = here / reach;
    return mix(1. - gloom, UNDER_LAMP, pool(here)) * (1. - dot(rim, rim) * VIGNETTE) *
           iris_opening(here);
}

// From lanterns, beams and the like: see paint_glow.
vec3 glow_at(vec2 here) {
    const float MOST = 1.5;
    vec3 sum = vec3(0);
    for (int i = 0; i < int(light_count); i++) {
        vec2 away = here - light_spans[i].xy, span = light_spans[i].zw;
        away -= span * clamp01(dot(away, span) / (dot(span, span) + 1e-4));
        sum += light_colours[i].rgb * squared(clamp01(1. - length(away) / light_colours[i].a));
    }
    return min(sum, MOST) * iris_opening(here);
}

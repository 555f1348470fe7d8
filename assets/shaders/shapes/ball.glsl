// A polished sphere. It mirrors a bright ceiling with a window in it, and round its rim the tray:
// the floor, and the walls and holes that are really there.

vec3 ceiling(vec3 ray) {
    float toward_sun = -dot(ray.xy, sun);
    vec3 sky = mix(vec3(.5, .56, .66), lamp_colour.rgb * .4 + .68, clamp01(ray.z * .75 + toward_sun * .9));

    // The window has a glazing bar down its middle.
    vec2 pane = ray.xy / (1. + ray.z) + sun * .85;
    pane = abs(vec2(pane.x - pane.y, (pane.x + pane.y) * 1.45));
    float window = max(sqrt(length(pane * pane)) - .36, .02 - pane.x);
    return sky + cover(window * cut.x * .7) * .6;
}

vec3 tray(vec3 ray, vec2 centre) {
    const float FARTHEST = 2.6;
    float away = min(cut.x / (abs(ray.z) + .01), FARTHEST);
    Nearest there = nearest_wall(centre + ray.xy * (away + cut.x * .5));
    vec3 ground = floor_colour.rgb * (1. - there.gap) * (.55 - ray.z * .9);
    return mix(ground, wall_colour.rgb, rising(.08, -.08, there.edge));
}

// A band round its equator and a ring at each pole, which show it rolling.
float engraving(vec3 normal) {
    float latitude = abs(dot(normal, cross(ball_axes[0].xyz, ball_axes[1].xyz)));
    float groove = min(abs(latitude - .1) - .03, (abs(latitude - .95) - .012) * 2.4);
    return cover(groove * cut.x) * rising(.1, .4, normal.z);
}

void main() {
    const float HORIZON = .12;
    vec2 point = mat2(turn, -turn.y, turn.x) * across;
    float radius = length(point);
    vec3 normal = vec3(point, sqrt(max(1. - radius * radius, 0.)));
    vec3 ray = reflect(vec3(0, 0, -1), normal);

    float skyward = rising(-.07, .07, ray.z + HORIZON - dot(ray.xy, sun) * .55);
    vec3 mirrored = mix(tray(ray, at - point * cut.x), ceiling(ray), skyward);
    float rim_light = squared(1. - normal.z) * clamp01(.35 + dot(point, sun) * 1.2);
    vec3 colour = tint.rgb * (mirrored + rim_light * .8) * (1. - engraving(normal) * .55);
    float alpha = cover((radius - 1.) * cut.x) * tint.a * unhidden(int(style.y));
    pixel = vec4(colour * alpha, alpha);
}

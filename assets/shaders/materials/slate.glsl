// The Slate Court: great flags of cleft slate with a dial in each room, and panelled marble.

// The distance to the marks of the dial.
float dial() {
    const float INNER = 2.5, OUTER = 2.61, TICK_LENGTH = .12;
    vec2 point = abs(mod(at, float(DIAL_SPACING)) - float(DIAL_SPACING) / 2.);
    float radius = length(point), slope = min(point.x, point.y) / (max(point.x, point.y) + .001);
    float degrees = slope * (12.13 - 3.13 * slope); // Close to the arctangent, in fives.
    float ticks = max(abs(saw(degrees)) * .2, abs(radius - INNER + TICK_LENGTH / 2.) - TICK_LENGTH / 2.);
    return min(ticks, min(abs(radius - INNER), abs(radius - OUTER)));
}

vec3 paving(Grain stone) {
    Slab flag = slab_at(at, vec2(2), 0.);
    float shade = 1. + flag.luck * .16 + stone.cloud * .3 + stone.relief * .5 + jointing(flag);
    float stud = cover(1.91 - abs(flag.inside.x) - abs(flag.inside.y)) * .5;
    return mix(floor_colour.rgb * shade, trim_colour.rgb,
               PLAIN ? stud : max(stroke(dial(), .024) * dials, stud));
}

vec3 wall_top(WallPoint wall) {
    const float BORDER = .27;
    float in_panel = cover(BORDER - wall.inset);
    float panel = vein_of(wall.stone, 24.) * .25 + wall.stone.relief * .25 - .16;
    float shade = 1. + wall.stone.cloud * .22 + chamfer(wall, .09) + panel * in_panel;
    return inlaid(wall_colour.rgb * shade, wall, BORDER, .07);
}

vec3 wall_face(WallPoint wall) {
    return wall_colour.rgb * coursed(wall, 2., 1.);
}

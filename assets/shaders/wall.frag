// The tops and faces of walls, and the dark at their feet, blended over the floor. Each pixel looks
// down through the walls' distance field, from the level of their tops to the floor.
vec2 top;   // Where this pixel's line of sight passes the level of the tops.
float wear; // What rough rock adds to the distance from a face.

// `drop` runs from 0 at the tops to 1 at the floor.
Nearest wall_below(float drop) {
    vec2 point = top + rise * drop;
    Nearest wall = nearest_wall(point);
    if (rough > 0.) {
        float rounded = .5 - survey(point).y;
        wall.edge = mix(wall.edge, rounded, rough * rising(.5, .3, abs(rounded))) + wear;
    }
    return wall;
}

struct Face {
    float edge; // The least distance to a wall along the line of sight.
    float drop; // Where the line meets it.
    vec2 normal;
};

Face find_face(Nearest above, Nearest below) {
    Face face = Face(min(above.edge, below.edge), 1., below.normal);

    // A line that cuts a corner is deepest where its slopes toward and away from the wall meet.
    float toward = dot(above.normal, rise), away = dot(below.normal, rise);
    if (toward < away - .01) {
        float drop = clamp01((below.edge - away - above.edge) / (toward - away));
        float edge = wall_below(drop).edge;
        if (edge < face.edge) face = Face(edge, drop, above.normal);
    }
    if (toward < -.05) {
        face.drop = min(above.edge / -toward, face.drop);
        face.normal = above.normal;
    } else {
        face.drop *= clamp01(above.edge / (above.edge - face.edge + 1e-3));
    }
    return face;
}

WallPoint wall_point(vec2 point, vec2 normal, float inset, float height, Grain stone) {
    float along = abs(normal.x) > abs(normal.y) + .1 ? point.y : point.x;
    return WallPoint(point, normal, inset, along, dot(normal, sunward()), height, stone);
}

// A face is darker toward the floor, and catches the ball's light if it looks that way.
float face_light(WallPoint wall) {
    vec2 to_ball = ball + camera - at;
    float from_ball = max(dot(wall.normal, to_ball), 0.) / (1.5 + dot(to_ball, to_ball));
    return (.6 + wall.facing * .1 + from_ball * .7) * mix(.6, 1., wall.height);
}

void main() {
    const float NOOK_WIDTH = .3, NOOK_DARKNESS = .5, MOST_WEAR = .13;
    top = at - rise * (1. - FLOOR_DROP);
    Grain stone = grain_at(top / 12.);
    wear = clamp(stone.cloud * .4 + stone.vein * .2, -MOST_WEAR, MOST_WEAR) * rough;
    Nearest above = wall_below(0.);
    float on_top = cover(above.edge), on_wall = 1., nook = 0.;

    vec3 colour = vec3(0);
    if (on_top < 1.) {
        Nearest below = wall_below(1.);
        Face face = find_face(above, below);
        on_wall = cover(face.edge);
        nook = squared(rising(NOOK_WIDTH, 0., below.edge)) * NOOK_DARKNESS;
        WallPoint wall = wall_point(top + rise * face.drop, face.normal, 0., 1. - face.drop, stone);
        colour = (PLAIN ? wall_colour.rgb : mix(wall_colour.rgb, wall_face(wall), dressing)) *
                 face_light(wall);
    }
    vec3 top_colour = wall_top(wall_point(top, above.normal, -above.edge, 1., stone));
    colour = mix(colour, mix(wall_colour.rgb, top_colour, dressing), on_top);

    // Where the light gives out, the paving's unknown rock shows through.
    vec4 cell = frayed(mix(upper, lower, descent), stone);
    pixel = vec4(lit(colour, 1., cell) * on_wall, max(on_wall, nook) * rising(0., .25, cell.z));
}

// Goes before the vertex shaders of the floor and the walls. Each is a mesh with a square round
// every corner of the grid. Whatever is smooth or constant across a square is worked out in them,
// since there are a thousand pixels for each vertex.
out vec3 litTrim, litDeep;
out float flush;

// The `survey` along the square's top and bottom sides, and the share of the way between them.
out vec3 upper, lower;
out float descent;

// From the foot of a wall to its top, in perspective.
vec2 rise(vec2 here) {
    return clamp(lean + here * .012, -.42, .42);
}

// The corner in the middle of this vertex's square, in a mesh whose first square covers `first`.
// view/draw_list.h counts the squares in the same way.
vec2 square(vec2 first) {
    int columns = int(reach.x * 2.) + 3, index = gl_VertexID / 6;
    return floor(camera + first + .4) + vec2(index % columns, index / columns);
}

// 1 for the triangle at the square's top left, and -1 for the other.
float triangle() {
    return gl_VertexID % 6 < 3 ? 1. : -1.;
}

// From the middle of the square to this vertex.
vec2 spoke() {
    return (vec2(gl_VertexID % 3 == 1, gl_VertexID % 3 == 2) - .5) * triangle();
}

// Puts the vertex on the screen, unless its square is `hidden`, and returns its exposure.
float place(vec2 here, bool hidden) {
    vec2 screen = here / reach;
    gl_Position = hidden ? vec4(2, 2, 2, 1) : vec4(screen.x, -screen.y, 0, 1);
    float shown = exposure(here);
    litTrim = trim * (.93 + sin(dot(here, vec2(.3, .4)) - dot(sun, vec2(9))) * .2) * shown;
    litDeep = deep * shown;
    flush = alarm * dot(screen * screen, screen * screen);
    return shown;
}

const vec4 OFF_SCREEN = vec4(2, 2, 2, 1);

// The middle of this vertex's square, in a mesh whose first square covers the point `first` of the
// screen. draw_list_squares in view/draw_list.h counts them in the same way.
vec2 square_middle(vec2 first) {
    int columns = int(reach.x * 2.) + MESH_MARGIN, index = gl_VertexID / 6;
    return floor(camera + first + .4) + vec2(index % columns, index / columns);
}

// This vertex's corner of that square. Passes on the `survey` there.
vec2 square_corner(vec2 middle) {
    float triangle = gl_VertexID % 6 < 3 ? 1. : -1.;
    vec2 spoke = (vec2(gl_VertexID % 3 == 1, gl_VertexID % 3 == 2) - .5) * triangle;
    upper = survey(middle + vec2(spoke.x, -.5));
    lower = survey(middle + vec2(spoke.x, .5));
    descent = spoke.y + .5;
    return middle + spoke;
}

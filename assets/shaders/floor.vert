// One quad for each tile of a floor that has a shader of its own.
layout(location = ATTRIBUTE_BOX) in vec4 packed_box;
layout(location = ATTRIBUTE_FORM) in vec4 packed_form;
layout(location = ATTRIBUTE_KIND) in vec4 kind;

void main() {
    vec4 box = packed_box / ATTRIBUTE_STEPS, form = packed_form / ATTRIBUTE_STEPS;
    ivec4 joins = ivec4(kind.y) >> ivec4(0, 2, 4, 6);
    joined_sides = vec4(joins & 1);
    joined_corners = vec4(joins >> 1 & 1);

    // Quads that meet must share their corners exactly, so each is taken from the grid.
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) - .5;
    local = corner * (1. + 2. * kind.z / ATTRIBUTE_STEPS);
    at = floor(box.xy + camera) + .5 + local;
    place(at - camera);

    int side = int(kind.x);
    heading = vec2(side == 1, side == 2) - vec2(side == 3, side == 0);
    run = form.xy + local;
    extent = box.zw;
    presence = form.z;
    flow = form.w;
}

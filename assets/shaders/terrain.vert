// One triangle that covers the screen.
out vec2 here;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4. - 1.;
    here = corner * reach;
    gl_Position = vec4(corner.x, -corner.y, 0, 1);
}

// The plain floor, wherever a wall does not hide it.
void main() {
    vec2 middle = square_middle(-reach);
    at = square_corner(middle);
    place(at - camera);
    vec4 cell = survey(middle);
    if (min(cell.y, cell.z) > .99) gl_Position = OFF_SCREEN;
}

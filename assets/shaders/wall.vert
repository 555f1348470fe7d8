// The walls' squares lie on their tops, and are drawn only where a top or a face can show.
void main() {
    const float TOP = 1. - FLOOR_DROP;
    vec2 middle = square_middle(-reach - rise_at(-reach) * TOP), top = square_corner(middle);
    rise = rise_at(top - camera);
    at = top + rise * TOP;
    place(at - camera);

    // A face or the dark at its foot may reach in from the next square.
    vec2 foot = rise_at(middle - camera);
    foot = sign(foot) * step(.2, abs(foot));
    vec4 near = survey(middle) + survey(middle + foot) + survey(middle + vec2(foot.x, 0)) +
                survey(middle + vec2(0, foot.y));
    if (near.y == 0. || near.z == 0.) gl_Position = OFF_SCREEN;
}

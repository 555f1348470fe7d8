// A mesh of 16 by 16 squares over the screen. Whatever changes slowly is worked out here, since
// there are a thousand pixels for each vertex.
out vec2 at;   // On the map.
out vec2 rise; // From the foot of a wall to its top, in perspective.
out vec2 toBall;
out vec3 litSlate, litStone, litTrim, litDeep;
out float flush;

void main() {
    int square = gl_VertexID / 6, corner = gl_VertexID % 6;
    corner -= corner / 3 * 2;
    vec2 screen = vec2(square % 16 + corner % 2, square / 16 + corner / 2) / 8. - 1.;
    gl_Position = vec4(screen.x, -screen.y, 0, 1);

    vec2 here = screen * reach;
    at = here + camera;
    rise = clamp(lean + here * .012, -.42, .42);

    float near = pool(here), shown = exposure(here);
    toBall = (ball - here) * near * .4;
    near *= near;
    litSlate = slate * (1. + lamp * near * .55) * shown;
    litStone = stone * (1. + (lamp - .8) * near * .7) * shown;
    litTrim = trim * (.93 + sin(dot(here, vec2(.3, .4)) - dot(sun, vec2(9))) * .2) * shown;
    litDeep = deep * shown;
    flush = alarm * dot(screen * screen, screen * screen);
}

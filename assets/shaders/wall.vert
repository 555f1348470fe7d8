// The walls' squares lie on their tops. Round any corner of the grid the walls fill a quadrant, a
// half, all but a quadrant or two opposite ones, so within each triangle their outline is one
// rounded quadrant, of wall or of floor.
out vec2 past;  // How far this is past the centre of that quadrant's curve, each way.
out vec2 swept; // The same, once the top is swept down to the floor.
out float skirt; // The distance to the side that joins the corners of the two.
out vec2 grainAt;
out vec3 litStone;
flat out vec3 form; // The curve's radius; 1 for a quadrant of wall or -1; and the `dressing`.

// Mirrored as the quadrant is.
out vec2 toTop, toBall;
flat out vec2 toSun;

void main() {
    vec2 middle = square(-reach - rise(-reach) * .6), p = spoke();
    float bits = texelFetch(tiles, ivec2(middle) & 63, 0).r * 255. + .5;
    vec4 wall = step(.5, fract(bits * vec4(.5, .25, .125, .0625)));
    float count = dot(wall, vec4(1)), solid = count == 3. ? -1. : 1.;
    vec2 way = clamp(wall.yz - wall.zy + wall.w - wall.x, -1., 1.) * solid;
    if (count == 2. && wall.x == wall.w) {
        way = vec2(1, wall.x - wall.y);
        p *= way;
        way *= -triangle();
    }

    // The outline that the ball touches is halfway up the wall.
    vec2 top = middle + p, up = rise(top - camera), here = top - camera + up * .6;
    float near = pool(here);
    litStone = stone * (1. + (lamp - .8) * near * near * .7) *
               place(here, count == 0. || survey(middle).y == 0.);
    upper = survey(vec2(top.x, middle.y - .5));
    lower = survey(vec2(top.x, middle.y + .5));
    descent = p.y + .5;
    grainAt = dressing() > .5 ? top * .0625 : (here + camera) * .125;

    form = vec3(min(.1 + rough * .45 + solid * .06, .49), solid, dressing());
    past = abs(way) - 1. - p * way + form.x;
    swept = past - max(up * way * solid, 0.) * solid;
    vec2 sweep = rise(middle - camera) * way;
    skirt = sweep.x * sweep.y < 0. && solid > 0. ? dot(past, normalize(abs(sweep.yx))) - form.x : -9.;

    way *= solid;
    toTop = way * up;
    toBall = way * (here - ball) * near * .16;
    toSun = way * sun * 2.;
}

// The floor and the walls. Near any corner of the grid the walls fill a quadrant, a half, all but
// a quadrant or two opposite ones, so one texel gives the exact distance to their outline.
//
// This runs for every pixel, so it works in shades of grey and takes up colour only at the end.
uniform sampler2D grain; // Cloud, relief, speckle and veins: see view/grain.h.
in vec2 at, rise, toBall;
in vec4 light;
out vec4 colour;

vec4 rock(vec2 uv) {
    return textureLod(grain, uv, 0.) - .5;
}

// The shade of the floor, and how much of it is inlay.
vec2 paving(float dressed) {
    // Each slab has its own tone, and shows its own part of the grain.
    float brick = step(.5, courses);
    vec2 size = vec2(1, 1. - brick * .5), slab = at * vec2(.5, .5 + brick * .5);
    slab.x += floor(slab.y) * .5 * brick;
    vec2 index = floor(slab), inside = (slab - index - .5) * 2. * size;
    float tone = rock(index / 32. + 1. / 512.).b * step(.5, dressed);
    vec4 face = rock(at * .125 + tone * vec2(7, 13));

    vec2 joint = size - abs(inside);
    float gap = min(joint.x, joint.y), far = step(0., joint.x < joint.y ? inside.x : inside.y);
    float seam = cover(gap - .045) * (far * .26 - .14) + cover(gap - .012) * .36;

    // The dial's degrees come from a curve close to the arctangent.
    vec2 dial = abs(mod(at, 12.) - 6.);
    float r = length(dial), slope = min(dial.x, dial.y) / (max(dial.x, dial.y) + .001);
    float degree = slope * (12.13 - 3.13 * slope);
    float ticks = max(abs(fract(degree + .5) - .5) * .2, abs(r - 2.43) - .06);
    float marks = min(min(ticks, abs(r - 2.5)), abs(r - 2.61) - .01);
    float stud = cover(joint.x + joint.y - .075) * (1. - brick) * dressed;
    return vec2(1. + tone * .22 + face.r * .42 + face.g * (.7 + rough * .5) + face.b * .08 -
                    seam * dressed,
                max(cover(marks - .009) * dials, stud * .34));
}

void main() {
    float dressed = 1. - rough;
    // The outline that the ball touches is halfway up the wall.
    vec2 top = at - rise * .6;
    vec4 marble = rock(top * .0625), grit = rock(top * .1875);
    top += vec2(grit.r, marble.r + grit.a * .3) * .3 * rough;

    vec2 corner = floor(top + .5), p = top - corner;
    float bits = textureLod(tiles, (corner + .5) / 64., 0.).r * 255. + .5;
    vec4 wall = step(.5, fract(bits * vec4(.5, .25, .125, .0625)));
    float count = dot(wall, vec4(1)), solid = count == 3. || count == 0. ? -1. : 1.;
    vec2 way = clamp(wall.yz - wall.zy + wall.w - wall.x, -1., 1.) * solid;
    if (count == 2. && wall.x == wall.w) {
        way = vec2(1, wall.x - wall.y);
        way *= sign(dot(p, way));
    }

    // `edge` is the distance to the outline of the top; `side`, to that swept down to the floor.
    float radius = mix(.1 + solid * .06, .48, rough);
    vec2 q = abs(way) - 1. - p * way + radius, past = max(q, 0.);
    float beyond = length(past), edge = (beyond + min(max(q.x, q.y), 0.) - radius) * solid;
    vec2 normal = (beyond > 0. ? past / beyond : step(q.yx, q)) * way * -solid;
    vec2 sweep = rise * way * solid, swept = q - max(sweep, 0.) * solid;
    float side = (length(max(swept, 0.)) + min(max(swept.x, swept.y), 0.) - radius) * solid;
    if (sweep.x * sweep.y < 0. && solid > 0.)
        side = max(side, dot(q, normalize(abs(sweep.yx))) - radius);
    float facing = dot(normal, sun) * -2., onTop = cover(edge), onWall = cover(side);

    vec3 cell = survey(at + rise * .4);
    float shaded = clamp(survey(at + rise * .4 - sun).x * 1.5 - .15, 0., 1.);
    float shadow = shaded * shaded * (3. - 2. * shaded) * .52 + cell.x * cell.x * 1.3;
    float lit = (1. - min(shadow, .85)) * (1. - onWall);
    vec2 ground = paving(dressed);

    float down = min(edge / (edge - side + .001), 1.);
    float face = (.37 + facing * .1 + max(dot(normal, toBall), 0.) * .4) * (1. - down * .55);

    // The top has a bevel, then a line of trim, then a sunken panel of marble.
    float bevel = mix(cover(-edge - .1), clamp(1. + edge * 2.2, 0., 1.), rough);
    float toTrim = abs(edge + .29), inlay = cover(toTrim - .04) * dressed;
    float vein = max(1. - abs(marble.a + grit.r * .1) * 26., 0.);
    float panel = .76 + vein * vein * (.17 + marble.r * .4) + marble.a * .1 + marble.g * .22 -
                  max(edge + .48, 0.) * (1.1 + facing);
    float shade = mix(1., panel, cover(edge + .3) * dressed) + marble.r * .22 + grit.b * .08 +
                  (grit.g + marble.g) * rough * .6 + bevel * (facing * .36 + .02) -
                  cover(toTrim - .06) * .5 * dressed;

    float ofStone = mix(face * onWall, shade * (1. - inlay), onTop);
    float ofTrim = ground.y * lit + inlay * (1. + facing * (edge + .29) * 9.);
    float ofSlate = ground.x * (1. - ground.y) * lit;
    vec3 c = slate * ofSlate * (1. + lamp * light.w * .55) + stone * ofStone * (1. + (lamp - .8) * light.w * .7) + trim * ofTrim * light.y +
             deep * (1. - max(lit, onTop));
    colour = vec4(mix(c, deep, cell.z) * (cell.y * light.x) + harm * light.z, 1);
}

// The floor and the walls. Near any corner of the grid the walls fill a quadrant, a half, all but
// a quadrant or two opposite ones, so one texel gives the exact distance to their outline.
//
// This runs for every pixel, so it reads four texels in all, works in shades of grey, and takes up
// colour only at the end.
uniform highp sampler2D grain; // Cloud, relief, speckle and veins: see view/grain.h.
in vec2 at, rise, toBall;
in vec3 litSlate, litStone, litTrim, litDeep;
in float flush;
out vec4 colour;

// The distance to a quadrant's rounded corner, from `q` past the centre of its curve.
float quadrant(vec2 q) {
    return length(max(q, 0.)) + min(max(q.x, q.y), 0.);
}

// The distance to the top of the wall, to that swept down to the floor, and the way out.
vec4 outline(vec2 top, float radius) {
    vec2 corner = floor(top + .5), p = top - corner;
    float bits = texelFetch(tiles, ivec2(corner) & 63, 0).r * 255. + .5;
    vec4 wall = step(.5, fract(bits * vec4(.5, .25, .125, .0625)));
    float count = dot(wall, vec4(1)), solid = count == 3. || count == 0. ? -1. : 1.;
    vec2 way = clamp(wall.yz - wall.zy + wall.w - wall.x, -1., 1.) * solid;
    if (count == 2. && wall.x == wall.w) {
        way = vec2(1, wall.x - wall.y);
        way *= sign(dot(p, way));
    }

    radius = min(radius + solid * .06, .49);
    vec2 q = abs(way) - 1. - p * way + radius, sweep = rise * way * solid;
    vec2 swept = q - max(sweep, 0.) * solid;
    float edge = (quadrant(q) - radius) * solid, side = (quadrant(swept) - radius) * solid;
    if (sweep.x * sweep.y < 0. && solid > 0.)
        side = max(side, dot(q, normalize(abs(sweep.yx))) - radius);
    if (solid < 0. && edge > .02) q = swept;
    vec2 normal = normalize(max(q - min(max(q.x, q.y) - .001, 0.), 0.)) * way * -solid;
    return vec4(edge, side, normal);
}

// The distance to the marks of the dial in the middle of a room. Its degrees come from a curve
// close to the arctangent.
float dial() {
    vec2 p = abs(fract(at / 12.) - .5);
    float r = length(p) * 12., slope = min(p.x, p.y) / (max(p.x, p.y) + .0001);
    float ticks = abs(fract(slope * (12.13 - 3.13 * slope) + .5) - .5) * .2;
    return min(max(ticks, abs(r - 2.43) - .06), abs(abs(r - 2.555) - .055));
}

void main() {
    float rugged = rough, dressed = min(2. - rugged * 2., 1.), brick = step(.5, courses);
    // The outline that the ball touches is halfway up the wall.
    vec2 top = at - rise * .6, foot = top + rise, light = sun;
    vec4 wall = outline(top, .1 + rugged * .45);

    // Each slab of the floor has its own tone, and shows its own part of the grain.
    vec2 size = vec2(1, 1. - brick * .5), slab = at * vec2(.5, .5 + brick * .5);
    slab.x += floor(slab.y) * .5 * brick;
    vec2 index = floor(slab), inside = (slab - index - .5) * 2. * size, joint = size - abs(inside);
    index = fract(index * .34375 + index.yx * .21875);
    float tone = (fract(index.x * (index.y * 37. + 11.)) - .5) * step(.5, dressed);
    vec3 cell = survey(foot);
    bool marble = (wall.x < 0. || cell.y == 0.) && dressed > .5;
    vec4 rock = texture(grain, marble ? top * .0625 : at * .125 + tone * vec2(7, 13)) - .5;

    wall.xy += clamp(rock.r * .5 + rock.a * .16, -.14, .14) * rugged;
    float edge = wall.x, facing = dot(wall.zw, light) * -2.;
    float onTop = cover(edge), onWall = cover(wall.y);

    float gap = min(joint.x, joint.y), far = step(0., joint.x < joint.y ? inside.x : inside.y);
    float seam = cover(gap - .045) * (far * .26 - .14) + cover(gap - .012) * .36;
    float paving = 1. + tone * .2 + rock.r * .42 + rock.g * (.7 + rugged * .5) + rock.b * .08 -
                   seam * dressed;
    float marks = max(cover(dial() - .012) * dials,
                      cover(joint.x + joint.y - .075) * (1. - brick) * dressed * .34);

    float shadow = clamp(survey(foot - light).x * 1.5 - .15, 0., 1.);
    shadow = shadow * shadow * (1.56 - 1.04 * shadow) + cell.x * cell.x * 1.3;
    float lit = (1. - min(shadow, .85)) * (1. - onWall);

    float down = clamp(1. + wall.y / (abs(dot(rise, wall.zw)) + .01), 0., 1.);
    float face = (.37 + facing * .1 + max(dot(wall.zw, toBall), 0.) * .4) * (1. - down * .55);

    // The top has a bevel, then a line of trim, then a sunken panel of marble.
    float bevel = mix(cover(-edge - .1), max(1. + edge * 2.9, 0.), 1. - dressed);
    float toTrim = abs(edge + .29), inPanel = cover(edge + .3) * dressed, gilded = gilt * inPanel;
    float inlay = cover(toTrim - .04) * dressed, vein = max(1. - abs(rock.a) * 26., 0.);
    float hairline = max(1. - abs(abs(rock.a + rock.r * .6) - .3) * 60., 0.);
    vein = vein * vein * (.2 + rock.r * .4) + hairline * .06;
    float panel = vein + rock.g * .22 - abs(rock.a) * .2 - .18 - max(edge + .48, 0.) * (1.1 + facing);
    float shade = 1. + panel * inPanel - cover(toTrim - .06) * .5 * dressed + rock.r * .22 +
                  rock.b * .05 + rock.g * rugged + bevel * (facing * .36 + .02);
    shade *= (1. - inlay) * (1. - gilded * .72);
    inlay = inlay * (1. + facing * (edge + .29) * 9.) + max(vein, 0.) * gilded * 2.2;

    // Light frays where it gives out, and the unknown is faint rock, whatever is really there.
    cell.y += cell.y * (1. - cell.y) * (rock.r * 1.5 + rock.g * 1.2);
    float seen = cell.y * (1. - cell.z);
    float unknown = max(1. - cell.y * 4., 0.) * (.11 + rock.r * .12 + rock.g * .22);
    vec3 c = litSlate * (paving * (1. - marks) * lit * seen + unknown * 2.) +
             litStone * (mix(face * onWall, shade, onTop) * seen) +
             litTrim * ((marks * lit + inlay) * seen) +
             litDeep * (cell.y - max(lit, onTop) * seen);
    colour = vec4(c + harm * flush, 1);
}

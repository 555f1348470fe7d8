// The floor and the walls. Near any corner of the grid the walls make one of a few shapes, so one
// texel gives the exact distance to their outline.
uniform sampler2D grain; // Cloud, relief, speckle and veins: see view/grain.h.
in vec2 here;
out vec4 colour;

// The walls at a corner, as a quadrant: the way it opens, -1 if it is the floor that fills it,
// and 1 if it has a twin across the corner.
vec4 quadrant(vec2 corner) {
    int bits = int(texelFetch(tiles, ivec2(corner) & 63, 0).r * 255.5);
    vec4 wall = vec4(ivec4(bits, bits >> 1, bits >> 2, bits >> 3) & 1);
    if (bits == 6 || bits == 9) return vec4(1, wall.x - wall.y, 1, 1);
    float count = dot(wall, vec4(1)), side = count == 3. || count == 0. ? -1. : 1.;
    return vec4(sign(wall.yz - wall.zy + wall.w - wall.x) * side, side, 0);
}

// The way out of the wall and the distance to its outline, at `p` from the corner.
vec3 outline(vec4 shape, vec2 p) {
    vec2 way = shape.w * dot(p, shape.xy) < 0. ? -shape.xy : shape.xy;
    float radius = mix(shape.z > 0. ? .16 : .04, .48, rough);
    vec2 q = abs(way) - 1. - p * way + radius, past = max(q, 0.);
    float beyond = length(past);
    vec2 normal = beyond > 0. ? past / beyond : step(q.yx, q);
    return vec3(-normal * way, beyond + min(max(q.x, q.y), 0.) - radius) * shape.z;
}

float line(float d, float width) {
    return cover(abs(d) - width) * min(1., width * 2. / pixel + .3);
}

vec3 paintFloor(vec2 at, vec3 brass) {
    // Each slab shows its own part of the grain.
    vec2 size = vec2(2, courses > .5 ? 1 : 2), slab = at / size;
    slab.x += floor(slab.y) * .5 * step(.5, courses);
    vec2 index = floor(slab) * step(rough, .5), inside = (fract(slab) - .5) * size;
    vec4 rock = textureLod(grain, at / 8. + index * .34375 + index.yx * .21875, 0.) - .5;
    vec3 c = slate * (1. + rock.r * .5 + rock.g * (.5 + rough) + rock.b * .1);

    vec2 joint = size * .5 - abs(inside);
    float gap = min(joint.x, joint.y), facing = joint.x < joint.y ? inside.x : inside.y;
    c *= 1. - (cover(gap - .045) * sign(facing) * .13 + cover(gap - .014) * .4) * (1. - rough);

    vec2 dial = mod(at, 12.) - 6.;
    float r = length(dial);
    if (abs(r - 2.3) < .4 && dials > 0.) {
        float degree = atan(dial.y, dial.x) * 11.459156;
        float tall = abs(fract(degree / 6. + .5) - .5) < .08 ? 2.16 : 2.36;
        float marks = line((fract(degree + .5) - .5) * .2, .009) * step(tall, r) * step(r, 2.5);
        c = mix(c, brass, max(marks, line(r - 2.5, .009) + line(r - 2.6, .018)) * dials);
    }
    return c;
}

vec3 paintTop(vec2 at, vec3 edge, vec3 brass) {
    vec4 rock = textureLod(grain, at / 16., 0.) - .5;
    float speckle = textureLod(grain, at / 6., 0.).b - .5;
    vec3 c = stone * (1. + rock.r * .3 + rock.g * rough * 1.5 + speckle * .12);
    float facing = -dot(edge.xy, normalize(sun)), inset = -edge.z, dressed = 1. - rough;

    // A polished panel is sunk inside a line of trim.
    float panel = cover(.3 - inset) * dressed;
    vec3 marble = c * .56 + stone * (rock.a + .5) * .22;
    c = mix(c, marble * (1. - smoothstep(.48, .3, inset) * (.22 + facing * .2)), panel);
    c *= 1. - line(inset - .29, .048) * .5 * dressed;
    c = mix(c, brass * (1. + facing * (.29 - inset) * 9.), line(inset - .29, .028) * dressed);

    float bevel = mix(cover(inset - .1), smoothstep(.45, 0., inset), rough);
    c *= 1. + bevel * (facing * .46 - .04);
    return c + lamp * line(inset - .1, .008) * dressed * (.07 + facing * .09);
}

void main() {
    vec2 at = here + camera;
    vec3 cell = survey(at);
    if (rough > 0.) at += (textureLod(grain, at / 8., 0.).r - .5) * vec2(.5, -.4) * rough;

    // The outline that the ball touches is halfway up the wall.
    vec2 rise = clamp(lean + here * .013, -.42, .42);
    vec2 top = at - rise * .6, corner = floor(top + .5);
    vec4 shape = quadrant(corner);
    vec3 edge = outline(shape, top - corner);

    float glint = abs(fract(dot(here, vec2(.05, .07)) - dot(sun, vec2(1.5))) - .5);
    vec3 brass = trim * (.62 + glint * glint * 2.6), c = vec3(0);
    float near = pool(here);

    if (edge.z > -pixel) {
        vec2 foot = top + rise, footCorner = floor(foot + .5);
        vec3 base = outline(quadrant(footCorner), foot - footCorner);
        c = paintFloor(here + camera, brass) * (1. + lamp * near * near * .75);
        float shadow = smoothstep(.12, .72, survey(foot - sun).x);
        float contact = max(1. - base.z * 2., 0.);
        c = mix(c, deep, min(shadow * .58 + contact * contact * contact * .36, 1.));

        // The line of sight from top to foot may clip a corner that neither end is inside.
        float along = clamp(dot(corner - top, rise) / (dot(rise, rise) + 1e-6), 0., 1.);
        vec3 side = outline(shape, top + rise * along - corner);
        if (base.z < side.z) side = base;
        if (side.z < pixel) {
            float down = clamp(edge.z / (abs(dot(rise, edge.xy)) + .01), 0., 1.);
            float lit = max(dot(edge.xy, normalize(ball - here)), 0.) * near;
            vec3 face = stone * (.36 - dot(edge.xy, sun) * .3 + lamp * lit * .4);
            c = mix(c, mix(face, deep, down * .55), cover(side.z));
        }
    }
    if (edge.z < pixel) c = mix(c, paintTop(top, edge, brass), cover(edge.z));

    c = mix(c, deep, cell.z) * cell.y * exposure(here);
    vec2 rim = here / reach;
    colour = vec4(mix(c, harm, alarm * dot(rim, rim)), 1);
}

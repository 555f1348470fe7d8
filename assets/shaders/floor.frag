// Paving, or bare rock. This runs for most pixels, so it reads one texel, works in shades of grey,
// and takes up colour only at the end.
uniform highp sampler2D grain; // Cloud, relief, speckle and veins: see view/grain.h.
in vec2 at, slab, fromDial;
in vec3 litSlate, litTrim, litDeep, upper, lower;
in float flush, descent;
flat in vec4 paving;
out vec4 colour;

// The distance to the marks of the dial in the middle of a room. Its degrees come from a curve
// close to the arctangent.
float dial() {
    vec2 p = abs(fromDial);
    float r = length(p), slope = min(p.x, p.y) / (max(p.x, p.y) + .001);
    float ticks = abs(fract(slope * (12.13 - 3.13 * slope) + .5) - .5) * .2;
    return min(max(ticks, abs(r - 2.43) - .06), abs(abs(r - 2.555) - .055));
}

void main() {
    vec3 cell = mix(upper, lower, descent);

    // Each slab has its own tone, and shows its own part of the grain.
    float row = floor(slab.y), along = slab.x + row * paving.x;
    vec2 index = vec2(floor(along), row), inside = vec2(along, slab.y) - index - .5;
    index = fract(index * .34375 + index.yx * .21875);
    float tone = cell.y > 0. ? (fract(index.x * (index.y * 37. + 11.)) - .5) * paving.z : 0.;
    vec3 rock = texture(grain, at * .125 + tone * vec2(7, 13)).rgb - .5;

    vec2 joint = (.5 - abs(inside)) * vec2(2, 2. - paving.x * 2.);
    float gap = min(joint.x, joint.y), beyond = joint.x < joint.y ? inside.x : inside.y;
    float seam = cover(gap - .045) * (beyond > 0. ? .12 : -.14) + cover(gap - .012) * .36;
    float shade = 1. + tone * .2 + dot(rock, vec3(.42, .7 + rough * .5, .08)) - seam * paving.y;

    // The unknown is faint rock, whatever is really there.
    float shadow = ramp(cell.x), light = frayed(cell.y, rock.rg);
    float lit = (1. - shadow * shadow * (1.56 - 1.04 * shadow)) * light * (1. - cell.z);
    float unknown = max(1. - light * 4., 0.) * (.22 + dot(rock.rg, vec2(.24, .44)));
    float marks = max(cover(dial() - .012) * dials, cover(joint.x + joint.y - .075) * paving.w) * lit;
    colour = vec4(litSlate * (shade * (lit - marks) + unknown) + litTrim * marks +
                      litDeep * (light - lit) + harm * flush, 1);
}

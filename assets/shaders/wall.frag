// The tops and sides of walls, and the dark at their feet, blended over the floor.
uniform highp sampler2D grain;
in vec2 past, swept, grainAt, toTop, toBall;
in vec3 litStone, litTrim, litDeep, upper, lower;
in float skirt, flush, descent;
flat in vec3 form;
flat in vec2 toSun;
out vec4 colour;

// The distance to the outline, from `q` past the centre of its curve.
float outline(vec2 q) {
    return (length(max(q, 0.)) + min(max(q.x, q.y), 0.) - form.x) * form.y;
}

void main() {
    vec4 rock = texture(grain, grainAt) - .5;
    float dressed = form.z, edge = outline(past), side = max(outline(swept), skirt);
    float nook = clamp(.5 - edge, 0., .7) * clamp(.5 - side, 0., .7) * 1.3;
    vec2 nearest = min(edge, -form.y) > .02 ? swept : past;
    vec2 normal = normalize(max(nearest - min(max(nearest.x, nearest.y) - .001, 0.), 0.));
    float wear = clamp(rock.r * .5 + rock.a * .16, -.14, .14) * rough;
    edge += wear;
    side += wear;
    float facing = dot(normal, toSun), onTop = cover(edge), onWall = cover(side);

    float down = ramp(1. + side / (abs(dot(normal, toTop)) + .01));
    float face = (.37 + facing * .1 + max(dot(normal, toBall), 0.)) * (1. - down * .55);

    // The top has a bevel, then a line of trim, then a sunken panel of marble.
    float bevel = mix(max(1. + edge * 2.9, 0.), cover(-edge - .1), dressed);
    float toTrim = abs(edge + .29), inPanel = cover(edge + .3) * dressed, gilded = gilt * inPanel;
    float inlay = cover(toTrim - .04) * dressed, vein = max(1. - abs(rock.a) * 26., 0.);
    float hairline = max(1. - abs(abs(rock.a + rock.r * .6) - .3) * 60., 0.);
    vein = vein * vein * (.2 + rock.r * .4) + hairline * .06;
    float panel = vein + rock.g * .22 - abs(rock.a) * .2 - .18 - max(edge + .48, 0.) * (1.1 + facing);
    float shade = 1. + panel * inPanel - cover(toTrim - .06) * .5 * dressed +
                  dot(rock.rgb, vec3(.22, rough, .05)) + bevel * (facing * .36 + .02);
    shade *= (1. - inlay) * (1. - gilded * .72);
    inlay = inlay * (1. + facing * (edge + .29) * 9.) + max(vein, 0.) * gilded * 2.2;

    // Where the light gives out, the floor's unknown rock shows through.
    vec2 cell = mix(upper.yz, lower.yz, descent);
    float light = frayed(cell.x, rock.rg), seen = light * (1. - cell.y);
    float covered = max(onWall, nook), alpha = covered * min(light * 4., 1.);
    colour = vec4(litStone * (mix(face * onWall, shade, onTop) * seen) + litTrim * (inlay * seen) +
                      litDeep * (covered * light - onTop * seen) + harm * (flush * alpha), alpha);
}

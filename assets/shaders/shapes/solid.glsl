// Every shape but a ball. Each is a distance field, from the atlas or from arithmetic, and is lit
// by its slope. Software GL runs both sides of every branch, so these choose among cheap results.
uniform highp sampler2DArray atlas;

struct Outline {
    vec2 outward;
    float edge; // The signed distance to it.
};

float sprite_depth(vec2 point) {
    return textureLod(atlas, vec3(point, sprite.x), 0.).r;
}

Outline outline() {
    vec2 past = abs(local) - core;
    float within = min(max(past.x, past.y) - .001, 0.);
    past = max(past - within, 0.);
    float beyond = length(past);
    Outline found = Outline(past / beyond * (step(0., local) * 2. - 1.), beyond + within - cut.x);
    if (sprite.x > -.5) {
        vec2 point = across * SPRITE_HALF_SPAN + .5, texel = vec2(SPRITE_TEXEL, 0);
        vec2 slope = vec2(sprite_depth(point - texel) - sprite_depth(point + texel),
                          sprite_depth(point - texel.yx) - sprite_depth(point + texel.yx));
        found = Outline(slope * SPRITE_SLOPE_SCALE, (SPRITE_EDGE - sprite_depth(point)) * sprite.y);
    }
    return found;
}

// How much of this pixel is covered, once the teeth and the gap are cut.
float toothed(float edge) {
    float up = local.y / (abs(local.x) + abs(local.y) + 1e-5);
    float quarter = .25 - up * (.3126 - .0626 * up * up); // Close to the arctangent, in turns.
    float turns = .5 + (local.x < 0. ? quarter : -quarter);
    float to_tooth = (abs(fract(turns * teeth.x) - .5) - .25) * TAU * length(local) / max(teeth.x, 1.);
    return turns > teeth.y ? 0. : cover(teeth.x > .5 ? max(edge, to_tooth) : edge);
}

// The brightness of a surface with this slope, and its white highlight.
vec2 shading(int finish, vec2 slope) {
    const float CROWN = .13; // No face is quite flat.
    slope += across * CROWN;
    vec3 normal = vec3(slope, sqrt(max(1. - dot(slope, slope), 0.)));
    float facing = dot(normal, light), bounce = normal.z * light.z - facing;
    float metal = .16 + rising(.19, .96, facing) * .92 + rising(.35, .85, bounce) * .6;
    float side = .5 + dot(band.xy, light.xy) * dot(band.xy, local) / band.z * .3;
    float brightness = finish == FINISH_METAL    ? metal
                       : finish == FINISH_FACETS ? metal * .72 + .42
                       : finish == FINISH_MATTE  ? .3 + clamp01(facing) * .85
                       : finish == FINISH_ENAMEL ? .35 + normal.z * .6 + bounce * .4
                       : finish == FINISH_SIDE   ? side
                                                 : 1.;
    float highlight = finish <= FINISH_FACETS   ? squared(rising(.91, 1., facing)) * .42
                      : finish == FINISH_ENAMEL ? rising(.96, 1., facing) * .7
                                                : 0.;
    return vec2(brightness, highlight);
}

void main() {
    const float CHISEL = .6;
    int finish = int(style.x);
    Outline shape = outline();
    float edge = max(max(shape.edge, abs(dot(band.xy, local)) - band.z), -shape.edge - cut.y);
    float inward = clamp01(-edge / cut.z);
    float steepness = finish == FINISH_FACETS || finish == FINISH_MATTE ? cover(-edge - cut.z) * CHISEL : 1. - inward;
    vec2 shade = shading(finish, shape.outward * (edge > shape.edge ? -steepness : steepness));

    float alpha = finish == FINISH_GLOW    ? inward * inward
                  : finish == FINISH_SHADE ? smoothstep(0., 1., inward)
                                           : toothed(edge);
    alpha *= tint.a * unhidden(int(style.y));

    // Metal grows richer in colour as it darkens.
    float pure = rising(1. / 3., 1., shade.x) * shade.x;
    vec3 colour = tint.rgb * (tint.rgb * (shade.x - pure) + pure) + shade.y * max(tint.r, tint.b);
    pixel = vec4(colour * alpha, finish == FINISH_LIGHT || finish == FINISH_GLOW ? 0. : alpha);
}

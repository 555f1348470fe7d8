// Every shape is a distance field, from the atlas or from arithmetic, and is lit by its slope.
uniform highp sampler2DArray atlas;
in vec2 local, across, ground;
flat in vec2 turn, core, sprite;
flat in vec3 cut, teeth, light;
flat in vec4 tint;
flat in float finish, onFloor;
out vec4 colour;

// The numbers here, in `field` and in `sprite` follow from those of scripts/atlas.mjs.
float depth(vec2 uv) {
    return texture(atlas, vec3(uv, sprite.x)).r;
}

// The way out of the shape, and the distance to its edge.
vec3 field() {
    vec2 q = abs(local) - core;
    float within = min(max(q.x, q.y) - .001, 0.);
    q = max(q - within, 0.);
    float beyond = length(q);
    vec3 edge = vec3(vec2(local.x < 0. ? -q.x : q.x, local.y < 0. ? -q.y : q.y) / beyond,
                     beyond + within - cut.x);
    if (sprite.x >= 0.) {
        vec2 uv = across * .41667 + .5, texel = vec2(.0222, 0);
        edge = vec3(depth(uv - texel) - depth(uv + texel), depth(uv - texel.yx) - depth(uv + texel.yx),
                    .0706 - depth(uv)) * vec3(20, 20, sprite.y);
    }
    return edge;
}

// How much of this pixel is covered, at `d` from the edge, once the teeth and the gap are cut.
float toothed(float d) {
    // Close to the angle from the top, as a share of a circle.
    float up = local.y / (abs(local.x) + abs(local.y) + 1e-5);
    float quarter = .25 - up * (.3126 - .0626 * up * up);
    float turns = .5 + (local.x < 0. ? quarter : -quarter);
    float toTooth = (abs(fract(turns * teeth.x) - .5) - .25) * teeth.y * length(local);
    float covered = cover(teeth.x > 0. ? max(d, toTooth) : d);
    return turns > teeth.z ? 0. : covered;
}

// The ball mirrors a room with one bright window, and the dark tray round its rim. Returns its
// shade and its highlight.
vec2 mirror(vec3 n, float facing, float away) {
    float crisp = sharpness * cut.x;
    n.xy = mat2(turn, -turn.y, turn.x) * n.xy;
    vec2 own = abs(vec2(dot(n, ballX.xyz), dot(n, ballY.xyz)));
    float pole = sqrt(abs(1. - dot(own, own)));
    float groove = min(abs(pole - .13), abs(max(pole, max(own.x, own.y)) - .95) * 2.4);
    float engraved = ramp((.022 - groove) * crisp + .5) * ramp(n.z * 4. - .5);

    float sky = ramp((n.z - away * .5 - .58) * 7. + .5);
    float tray = .3 + ramp(1. - n.z * 1.25) * (.6 + away * 1.1);
    float shade = mix(tray, .64 + facing * facing * .62, sky) * (1. - engraved * .6);

    // The window bends with the surface, and has a glazing bar down its middle.
    vec2 pane = n.xy * (1.3 - n.z * .3) + sun * light.z * 1.31;
    pane = abs(vec2(pane.x - pane.y, (pane.x + pane.y) * 1.5));
    float window = max(sqrt(length(pane * pane)) - .44, .02 - pane.x);
    return vec2(shade, ramp(.5 - window * crisp * .6) * .5 + ramp(1. - length(pane)) * .3);
}

// The shade of a surface with this slope, and its white highlight.
vec2 lit(vec2 slope) {
    slope += across * (finish == BALL ? 0. : .13); // No face is quite flat.
    vec3 n = vec3(slope, sqrt(max(1. - dot(slope, slope), 0.)));
    float facing = dot(n, light), away = n.z * light.z - facing, spot = ramp(facing * 11. - 10.);
    float metal = .16 + ramp(facing * 1.3 - .25) * .92 + ramp(away * 2. - .7) * .6;
    vec2 polished = mirror(n, facing, away);
    return vec2(finish == METAL    ? metal
                : finish == FACETS ? metal * .72 + .42
                : finish == MATTE  ? .3 + ramp(facing) * .85
                : finish == ENAMEL ? .35 + n.z * .6 + away * .4
                : finish == BALL   ? polished.x
                                   : 1.,
                finish <= FACETS   ? spot * spot * .42
                : finish == ENAMEL ? ramp(facing * 25. - 24.) * .7
                : finish == BALL   ? polished.y
                                   : 0.);
}

void main() {
    vec3 edge = field();
    float d = max(edge.z, -edge.z - cut.y), inward = ramp(-d / cut.z);
    float chisel = cover(-d - cut.z) * .6;
    float steep = finish == FACETS || finish == MATTE ? chisel : 1. - inward;
    vec2 shading = lit(edge.xy * (d > edge.z ? -steep : steep));

    float alpha = toothed(d);
    alpha = finish == GLOW    ? inward * inward
            : finish == SHADE ? inward * inward * (3. - 2. * inward)
                              : alpha;
    if (onFloor > 0.) alpha *= ramp(1.2 - survey(ground).x * 4.);
    alpha *= tint.a;

    // Metal grows richer in colour as it darkens.
    float plain = ramp(shading.x * 1.5 - .5) * shading.x;
    vec3 c = tint.rgb * (tint.rgb * (shading.x - plain) + plain) + shading.y;
    colour = vec4(c * alpha, finish < LIGHT ? alpha : 0.);
}

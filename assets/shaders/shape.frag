// Every shape is a distance field, from the atlas or from arithmetic, and is lit by its slope.
uniform highp sampler2DArray atlas;
in vec2 local, across, ground;
flat in vec2 core, sprite, turn;
flat in vec3 cut, teeth, light;
flat in vec4 tint;
flat in float finish, onFloor;
out vec4 colour;

// The Finish of view/paint.h.
const float FACETS = 1., MATTE = 2., ENAMEL = 3., BALL = 4., FLAT = 5., SHADE = 6., LIGHT = 7.,
            GLOW = 8.;

void main() {
    vec2 q = abs(local) - core;
    float within = min(max(q.x, q.y) - .001, 0.);
    q = max(q - within, 0.);
    float beyond = length(q);
    vec3 edge = vec3(q / beyond * vec2(local.x < 0. ? -1. : 1., local.y < 0. ? -1. : 1.), beyond + within - cut.x);
    if (sprite.x > 0.) {
        vec3 uv = vec3(across * .41667 + .5, sprite.x - 1.), texel = vec3(.0222, 0, 0);
        edge = vec3(texture(atlas, uv - texel).r - texture(atlas, uv + texel).r, texture(atlas, uv - texel.yxz).r - texture(atlas, uv + texel.yxz).r,
                    .0706 - texture(atlas, uv).r) * vec3(20, 20, sprite.y);
    }
    float d = max(edge.z, -edge.z - cut.y), inward = ramp(-d * cut.z);

    float up = local.y / (abs(local.x) + abs(local.y) + 1e-5), quarter = .25 - up * (.3126 - .0626 * up * up);
    float turns = .5 + (local.x < 0. ? quarter : -quarter);
    float dash = (abs(fract(turns * teeth.x + .0) - .5) - .25) * teeth.y * length(local);
    float alpha = turns > teeth.z ? 0. : ramp(.5 - (teeth.x > 0. ? max(d, dash) : d) * sharpness);

    float chisel = ramp(.5 + (d + 1. / cut.z) * sharpness) * .6, steep = abs(finish - 1.5) < 1. ? chisel : 1. - inward;
    vec2 slope = edge.xy * (d > edge.z ? -steep : steep) + across * (finish == BALL ? 0. : .13);
    vec3 n = vec3(slope, sqrt(max(1. - dot(slope, slope), 0.)));
    float facing = dot(n, light), away = n.z * light.z - facing, spot = ramp(facing * 11. - 10.);
    float shade = .16 + ramp(facing * 1.3 - .25) * .92 + ramp(away * 2. - .7) * .6, shine = spot * spot * .42;

    float crisp = sharpness * cut.x;
    vec3 m = vec3(mat2(turn, -turn.y, turn.x) * slope, n.z);
    vec3 own = vec3(dot(m, ballX.xyz), dot(m, ballY.xyz), 0);
    own = abs(vec3(own.xy, sqrt(abs(1. - dot(own.xy, own.xy)))));
    float groove = min(abs(own.z - .13), abs(max(own.z, max(own.x, own.y)) - .95) * 2.4);
    float engraved = ramp((.022 - groove) * crisp + .5) * ramp(n.z * 4. - .5);
    float sky = ramp((n.z - away * .5 - .58) * 7. + .5);
    float tray = .3 + ramp(1. - n.z * 1.25) * (.6 + away * 1.1);
    vec2 pane = m.xy * (1.3 - n.z * .3) + sun * light.z * 1.31;
    pane = abs(vec2(pane.x - pane.y, (pane.x + pane.y) * 1.5));
    float window = max(sqrt(length(pane * pane)) - .44, .02 - pane.x);

    shade = finish == FACETS ? shade * .72 + .42 : finish == MATTE ? .3 + ramp(facing) * .85 : finish == ENAMEL ? .35 + n.z * .6 + away * .4 : finish == BALL ? mix(tray, .64 + facing * facing * .62, sky) * (1. - engraved * .6) : finish > BALL ? 1. : shade;
    shine = finish < MATTE ? shine : finish == ENAMEL ? ramp(facing * 25. - 24.) * .7 : finish == BALL ? ramp(.5 - window * crisp * .6) * .5 + ramp(1. - length(pane)) * .3 : 0.;
    float rich = ramp(shade * 1.5 - .5) * shade;
    vec3 c = tint.rgb * (tint.rgb * (shade - rich) + rich) + shine;
    alpha = finish == GLOW ? inward * inward : finish == SHADE ? inward * inward * (3. - 2. * inward) : alpha;
    if (onFloor > 0.) alpha *= ramp(1.2 - survey(ground).x * 4.);
    alpha *= tint.a;
    colour = vec4(c * alpha, finish < LIGHT ? alpha : 0.);
}

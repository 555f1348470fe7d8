// Every shape is a distance field, from the atlas or from arithmetic, and is lit by its slope.
uniform highp sampler2DArray atlas;
in vec2 local;
flat in vec4 frame, cut, tint, style;
out vec4 colour;

// The Finish of view/paint.h.
const float METAL = 0., FACETS = 1., MATTE = 2., ENAMEL = 3., BALL = 4., FLAT = 5., SHADE = 6.,
            LIGHT = 7., GLOW = 8.;

float field(vec2 p) {
    vec2 size = frame.zw, q = abs(p) - size + cut.y;
    // The atlas's numbers are those of scripts/atlas.mjs.
    float d = style.x > 0.
                  ? (.094 - textureLod(atlas, vec3(p / size * .41667 + .5, style.x - 1.), 0.).r) *
                        1.59 * min(size.x, size.y)
                  : length(max(q, 0.)) + min(max(q.x, q.y), 0.) - cut.y;
    return cut.z > 0. ? max(d, -d - cut.z) : d;
}

// Polished metal shows the room: a bright window, a dim sky, and the tray round its rim.
vec3 metal(vec3 base, vec3 n, vec3 light) {
    float facing = dot(n, light), back = max(-dot(n.xy, light.xy), 0.);
    return base * (.2 + smoothstep(.25, 1., facing) * .85 + back * back * back * 1.6) *
               mix(base, vec3(1), smoothstep(.1, .9, facing) * .6 + .4) +
           smoothstep(.93, 1., facing) * .42;
}

vec3 paintBall(vec3 n, vec3 light) {
    vec3 own = n * mat3(ballX.xyz, ballY.xyz, cross(ballX.xyz, ballY.xyz)), away = abs(own);
    float blur = pixel / frame.z;
    float groove = min(abs(away.z - .17), abs(max(away.x, max(away.y, away.z)) - .975) * 3.);
    float engraved = smoothstep(.022 + blur, .022 - blur, groove);

    vec3 mirror = reflect(vec3(0, 0, -1), n);
    float sky = smoothstep(-.3, -.08, mirror.z + dot(mirror.xy, light.xy) * .5);
    vec3 brass = tint.rgb, shade = brass * brass * brass;
    vec3 c = mix(shade * .36 + slate * .3, mix(shade * .8, brass * 1.08, max(dot(mirror, light), 0.)),
                 sky);
    c += brass * smoothstep(.5, 0., n.z) * (.42 - dot(n.xy, light.xy) * .4);
    c = mix(c, shade * .3, engraved * .7);

    vec2 pane = abs(n.xy - light.xy * .68) * vec2(1, 1.25);
    pane *= pane;
    float window = sqrt(length(pane));
    return c + smoothstep(.2 + blur, .17 - blur, window) * .75 + smoothstep(.6, 0., window) * .2;
}

void main() {
    float finish = style.y, d = field(local), alpha = cover(d);
    vec3 c = tint.rgb;

    if (style.z + style.w > 0.) {
        float turns = atan(-local.x, local.y) / 6.2831853 + .5;
        if (style.z > 0.)
            alpha *= cover((abs(fract(turns * style.z) - .5) - .25) / style.z * 6.28 * length(local));
        alpha *= step(turns, 1. - style.w / 255.);
    }
    if (finish == SHADE || finish == GLOW) {
        alpha = smoothstep(0., -cut.w, d);
        if (finish == GLOW) alpha *= alpha;
    } else if (finish < FLAT) {
        vec2 e = vec2(frame.w * (style.x > 0. ? .05 : .01), 0);
        vec2 slope = vec2(field(local + e) - field(local - e),
                          field(local + e.yx) - field(local - e.yx)) / e.x * .5;
        bool chiselled = finish == FACETS || finish == MATTE;
        slope *= chiselled ? cover(-d - cut.w) * .62 : clamp(1. + d / cut.w, 0., 1.);
        if (finish != BALL) slope += local / frame.zw * .11; // No face is quite flat.
        slope = mat2(frame.xy, -frame.y, frame.x) * slope;
        vec3 n = vec3(slope, sqrt(max(1. - dot(slope, slope), 0.)));
        vec3 light = normalize(vec3(-sun, .5));
        float facing = dot(n, light);

        if (finish == BALL) c = paintBall(n, light);
        else if (finish == MATTE) c *= .3 + max(facing, 0.) * .9;
        else if (finish == ENAMEL)
            c = c * (.35 + n.z * .6 - dot(n.xy, light.xy) * .4) + smoothstep(.95, .99, facing) * .6;
        else c = metal(c, n, light);
    }
    alpha *= tint.a;
    colour = vec4(c * alpha, finish < LIGHT ? alpha : 0.);
}

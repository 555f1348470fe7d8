// Every shape is a distance field, from the atlas or from arithmetic, and is lit by its slope.
uniform highp sampler2DArray atlas;
in vec2 local;
in vec3 ground;
flat in vec3 light;
flat in vec4 frame, cut, tint, style;
out vec4 colour;

// The Finish of view/paint.h.
const float FACETS = 1., MATTE = 2., ENAMEL = 3., BALL = 4., FLAT = 5., SHADE = 6., LIGHT = 7.,
            GLOW = 8.;

// The numbers here and in `field` follow from those of scripts/atlas.mjs.
float depth(vec2 uv) {
    return texture(atlas, vec3(uv, style.x - 1.)).r;
}

// The way out of the shape, and the distance to its edge.
vec3 field() {
    vec2 size = frame.zw;
    if (style.x > 0.) {
        vec2 uv = local / size * .41667 + .5, texel = vec2(.0222, 0);
        return vec3(depth(uv - texel) - depth(uv + texel), depth(uv - texel.yx) - depth(uv + texel.yx),
                    .0706 - depth(uv)) * vec3(20, 20, 2.125 * min(size.x, size.y));
    }
    vec2 q = abs(local) - size + cut.y, past = max(q, 0.);
    float beyond = length(past);
    return vec3((beyond > 0. ? past / beyond : step(q.yx, q)) * sign(local),
                beyond + min(max(q.x, q.y), 0.) - cut.y);
}

float ramp(float x) {
    return clamp(x, 0., 1.);
}

// The ball mirrors a room with one bright window, and the dark tray round its rim. Returns its
// shade and its highlight.
vec2 mirror(vec3 n, float facing) {
    float crisp = sharpness * frame.z;
    vec3 own = abs(n * mat3(ballX.xyz, ballY.xyz, cross(ballX.xyz, ballY.xyz)));
    float groove = min(abs(own.z - .13), abs(max(own.z, max(own.x, own.y)) - .95) * 2.4);
    float engraved = ramp((.022 - groove) * crisp + .5) * ramp(n.z * 4. - .5);

    float toward = facing - n.z * light.z, sky = ramp((n.z + toward * .5 - .58) * 7. + .5);
    float tray = .3 + ramp(1. - n.z * 1.25) * (.6 - toward * 1.1);
    float shade = mix(tray, .64 + facing * facing * .62, sky) * (1. - engraved * .6);

    // The window bends with the surface, and has a glazing bar down its middle.
    vec2 pane = n.xy * (1.3 - n.z * .3) - light.xy * .72;
    pane = abs(vec2(pane.x - pane.y, (pane.x + pane.y) * 1.5));
    float window = max(sqrt(length(pane * pane)) - .44, .02 - pane.x);
    return vec2(shade, ramp(.5 - window * crisp * .6) * .5 + ramp(1. - length(pane)) * .3);
}

void main() {
    float finish = style.y;
    vec3 edge = field();
    if (cut.z > 0. && edge.z < -cut.z * .5) edge = -edge - vec3(0, 0, cut.z);
    float alpha = cover(edge.z), inward = ramp(-edge.z / cut.w);

    if (style.z + style.w > 0.) {
        // Close to the angle from the top, as a share of a circle.
        float r = length(local), up = local.y / (abs(local.x) + abs(local.y) + 1e-5);
        float turns = .5 - sign(local.x) * (.25 - up * (.3126 - .0626 * up * up));
        if (style.z > 0.) alpha *= cover((abs(fract(turns * style.z) - .5) - .25) / style.z * 6.28 * r);
        alpha *= step(turns * 255., 255. - style.w);
    }

    vec3 c = tint.rgb;
    if (finish < FLAT) {
        vec2 slope = edge.xy * (finish == FACETS || finish == MATTE ? cover(-edge.z - cut.w) * .6
                                                                    : 1. - inward);
        if (finish != BALL) slope += local / frame.zw * .13; // No face is quite flat.
        slope = mat2(frame.xy, -frame.y, frame.x) * slope;
        vec3 n = vec3(slope, sqrt(ramp(1. - dot(slope, slope))));
        float facing = dot(n, light), away = n.z * light.z - facing, spot = ramp(facing * 11. - 10.);

        // A shade, and a white highlight. Metal grows richer in colour as it darkens.
        vec2 lit = vec2(.16 + ramp(facing * 1.3 - .25) * .92 + ramp(away * 2. - .7) * .6, spot * spot * .42);
        if (finish == FACETS) lit.x = lit.x * .72 + .42;
        if (finish == MATTE) lit = vec2(.3 + ramp(facing) * .85, 0);
        if (finish == ENAMEL) lit = vec2(.35 + n.z * .6 + away * .4, ramp(facing * 25. - 24.) * .7);
        if (finish == BALL) lit = mirror(n, facing);
        c = mix(c * c, c, ramp(lit.x * 1.5 - .5)) * lit.x + lit.y;
    } else if (finish == SHADE || finish == GLOW) {
        alpha = inward * inward * (finish == GLOW ? 1. : 3. - 2. * inward);
    }
    if (ground.z > .5) alpha *= ramp(1.2 - survey(ground.xy).x * 4.);
    alpha *= tint.a;
    colour = vec4(c * alpha, finish < LIGHT ? alpha : 0.);
}

// One quad for each shape of view/paint.h.
layout(location = ATTRIBUTE_BOX) in vec4 packed_box;
layout(location = ATTRIBUTE_FORM) in vec4 packed_form;
layout(location = ATTRIBUTE_INK) in vec4 ink;
layout(location = ATTRIBUTE_KIND) in vec4 kind;
layout(location = ATTRIBUTE_MORE) in vec4 packed_more;

const float UNBOUNDED = 99., LIGHT_HEIGHT = .55;

// Things keep more of their brightness than the floor, so that danger shows from afar.
vec4 lighting(vec2 here, bool luminous) {
    const float BOOST = 1.45, LEAST_IN_DARK = .16;
    vec4 cell = survey(here + camera);
    float seen = cell.z, shown = exposure(here);
    vec3 strength = vec3(min(shown * BOOST, 1.));
    if (!luminous && cell.x > 0.)
        strength *= mix(vec3(1), min(LEAST_IN_DARK + torch(here - ball) * BOOST + glow_at(here), 1.), cell.x);
    return vec4(strength * sqrt(seen), min(seen * shown * 5., 1.));
}

void main() {
    vec4 box = packed_box / ATTRIBUTE_STEPS, form = packed_form / ATTRIBUTE_STEPS;
    vec2 middle = box.xy, half_size = max(box.zw, .001);
    float angle = form.x, corner = form.y, hollow = form.z, bevel = form.w;
    float gap = packed_more.x / ATTRIBUTE_STEPS, height = packed_more.y / ATTRIBUTE_STEPS;
    int finish = int(kind.y), flags = int(kind.z);
    style = kind.yz + .5;
    turn = vec2(cos(angle), sin(angle));
    mat2 turned = mat2(turn, -turn.y, turn.x);
    light = normalize(vec3(-sun * turned, LIGHT_HEIGHT));

    // A side is the shape swept from its foot to its top: a larger box, cut down to a band.
    band = vec3(0, 0, UNBOUNDED);
    if (finish == FINISH_SIDE && kind.x == 0.) {
        vec2 sweep = rise_at(middle) * turned * height / 2. + 1e-5;
        band.xy = normalize(vec2(-sweep.y, sweep.x));
        band.z = dot(max(half_size - corner, 0.), abs(band.xy)) + corner;
        half_size += abs(sweep);
    }

    // An edge needs a pixel to blend in, but the rim of a glow is too faint to change one.
    float margin = finish == FINISH_GLOW ? -bevel * min(sqrt(1.5 / (ink.a + 1.)), .5) : 1. / sharpness;
    vec2 spoke = (vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2. - 1.) * (half_size + margin);
    vec2 here = middle + turned * spoke;
    gl_Position = on_screen(here);
    at = here + camera;
    across = spoke / half_size;

    // A disc that is narrower than its corners' radius is drawn as an ellipse.
    vec2 size = vec2(max(half_size.x, corner), half_size.y);
    local = across * size;
    core = size - corner;
    cut = vec3(corner, hollow > 0. ? hollow : UNBOUNDED, max(bevel, .001));
    sprite = vec2(kind.x - 1., SPRITE_DISTANCE_SCALE * min(size.x, size.y));
    teeth = vec2(kind.w, 1.001 - gap);
    tint = ink / 255.;
    if ((flags & QUAD_BRIGHT) == 0) tint *= lighting(middle, finish == FINISH_LIGHT || finish == FINISH_GLOW);
}

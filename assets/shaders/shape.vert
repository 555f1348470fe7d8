// One quad for each shape of view/paint.h.
layout(location = 0) in vec4 box;  // Middle and half size.
layout(location = 1) in vec4 form; // Angle, corner, hollow and bevel.
layout(location = 2) in vec4 ink;
layout(location = 3) in vec4 kind; // Sprite, finish, dashes and gap.
out vec2 local;
out vec3 ground; // Where it is on the map, and 1 if walls hide it.
flat out vec3 light;
flat out vec4 frame, cut, tint, style;

void main() {
    vec2 turn = vec2(cos(form.x), sin(form.x));
    local = (vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2. - 1.) *
            (box.zw * (kind.x > 0. ? 1.15 : 1.) + 1. / sharpness);
    vec2 at = box.xy + mat2(turn, -turn.y, turn.x) * local;
    gl_Position = vec4(at / reach * vec2(1, -1), 0, 1);
    ground = vec3(at + camera, kind.y > 31.);

    // A disc that is narrower than its corners' radius is drawn as an ellipse.
    frame = vec4(turn, max(box.z, form.y), box.w);
    local.x *= frame.z / box.z;
    light = normalize(vec3(-sun, .55));
    cut = form;
    style = kind;
    style.y = mod(kind.y, 16.);
    tint = ink / 255.;
    if (mod(kind.y, 32.) > 15.) return;

    // Things keep more of their brightness than the floor, so that danger shows from afar.
    float seen = survey(box.xy + camera).y;
    float shown = exposure(box.xy);
    tint *= vec4(vec3(min(shown * 1.45, 1.) * sqrt(seen)), min(seen * shown * 5., 1.));
}

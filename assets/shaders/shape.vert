// One quad for each shape of view/paint.h. Whatever is the same all over a shape is worked out here.
layout(location = 0) in vec4 box;  // Middle and half size.
layout(location = 1) in vec4 form; // Angle, corner, hollow and bevel.
layout(location = 2) in vec4 ink;
layout(location = 3) in vec4 kind; // Sprite, finish, dashes and gap.
out vec2 local;  // From the middle, along the shape's own axes.
out vec2 across; // The same, from -1 to 1.
out vec2 ground; // On the map.
flat out vec2 core;  // The half size, less the corners' radius.
flat out vec3 cut;   // That radius, the width of the rim, and the bevel's reciprocal.
flat out vec2 sprite; // Its layer of the atlas, from 1, and the scale of its distances.
flat out vec3 teeth; // How many, the length of one at a radius of 1, and where the gap begins.
flat out vec3 light;
flat out vec2 turn;
flat out vec4 tint;
flat out float finish, onFloor;

const float GLOW = 8.;

void main() {
    finish = mod(kind.y, 16.);
    onFloor = float(kind.y > 31.);
    turn = vec2(cos(form.x), sin(form.x));
    mat2 turned = mat2(turn, -turn.y, turn.x);
    light = normalize(vec3(-sun * turned, .55));

    // The rim of a glow is too faint to change a pixel.
    vec2 reaches = box.zw + (finish == GLOW ? -form.w * min(sqrt(1.5 / ink.a), .5) : 1. / sharpness);
    local = (vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2. - 1.) * reaches;
    vec2 at = box.xy + turned * local;
    gl_Position = vec4(at / reach * vec2(1, -1), 0, 1);
    ground = at + camera;
    across = local / box.zw;

    // A disc that is narrower than its corners' radius is drawn as an ellipse.
    vec2 size = vec2(max(box.z, form.y), box.w);
    local = across * size;
    core = size - form.y;
    cut = vec3(form.y, form.z > 0. ? form.z : 99., 1. / form.w);
    sprite = vec2(kind.x, 2.125 * min(size.x, size.y));
    teeth = vec3(kind.z, kind.z > 0. ? 6.28 / kind.z : 0., 1.001 - kind.w / 255.);
    tint = ink / 255.;
    if (mod(kind.y, 32.) > 15.) return;

    // Things keep more of their brightness than the floor, so that danger shows from afar.
    float seen = survey(box.xy + camera).y;
    float shown = exposure(box.xy);
    tint *= vec4(vec3(min(shown * 1.45, 1.) * sqrt(seen)), min(seen * shown * 5., 1.));
}

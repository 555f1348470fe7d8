// One quad for each shape of view/paint.h. Whatever is the same all over a shape is worked out here.
layout(location = 0) in vec4 packedBox;  // Middle and half size, in thousandths.
layout(location = 1) in vec4 packedForm; // Angle, corner, hollow and bevel, likewise.
layout(location = 2) in vec4 ink;
layout(location = 3) in vec4 kind; // Sprite, finish, dashes and gap.
out vec2 local;  // From the middle, along the shape's own axes.
out vec2 across; // The same, from -1 to 1.
out vec2 ground; // On the map.
flat out vec2 turn;
flat out vec2 core;   // The half size, less the corners' radius.
flat out vec3 cut;    // That radius, the width of the rim, and the bevel.
flat out vec2 sprite; // Its layer of the atlas or -1, and the scale of its distances.
flat out vec3 teeth;  // How many, the angle of each, and the share of a circle before the gap.
flat out vec3 light;  // Along the shape's axes.
flat out vec4 tint;
flat out float finish, onFloor;

void main() {
    vec4 box = packedBox * .001, form = packedForm * .001;
    box.zw = max(box.zw, .001);
    finish = mod(kind.y, 16.);
    onFloor = float(kind.y > 31.);
    turn = vec2(cos(form.x), sin(form.x));
    mat2 turned = mat2(turn, -turn.y, turn.x);
    light = normalize(vec3(-sun * turned, .55));

    // An edge needs a pixel to blend in, but the rim of a glow is too faint to change one.
    float margin = finish == GLOW ? -form.w * min(sqrt(1.5 / (ink.a + 1.)), .5) : 1. / sharpness;
    local = (vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2. - 1.) * (box.zw + margin);
    vec2 at = box.xy + turned * local;
    gl_Position = vec4(at / reach * vec2(1, -1), 0, 1);
    ground = at + camera;
    across = local / box.zw;

    // A disc that is narrower than its corners' radius is drawn as an ellipse.
    vec2 size = vec2(max(box.z, form.y), box.w);
    local = across * size;
    core = size - form.y;
    cut = vec3(form.y, form.z > 0. ? form.z : 99., max(form.w, .001));
    sprite = vec2(kind.x - 1., 2.125 * min(size.x, size.y));
    teeth = vec3(kind.z, 6.28 / max(kind.z, 1.), 1.001 - kind.w / 255.);
    tint = ink / 255.;
    if (mod(kind.y, 32.) > 15.) return;

    // Things keep more of their brightness than the floor, so that danger shows from afar.
    float seen = survey(box.xy + camera).y;
    float shown = exposure(box.xy);
    tint *= vec4(vec3(min(shown * 1.45, 1.) * sqrt(seen)), min(seen * shown * 5., 1.));
}

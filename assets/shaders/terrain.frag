// How the paving, the floors and the walls take the light, and the patterns that they share.
uniform sampler2D grain;
out vec4 pixel;

// The texture of stone: see view/grain.h. Each runs from -0.5 to 0.5.
struct Grain {
    float cloud, relief, speckle, vein;
};

// `point` is in repeats of the texture. Divide a place on the map by a factor of TERRAIN_PERIOD.
Grain grain_at(vec2 point) {
    if (PLAIN) return Grain(0., 0., 0., .2);
    vec4 texel = textureLod(grain, point, 0.) - .5;
    return Grain(texel.r, texel.g, texel.b, texel.a);
}

// A thin line that wanders through the stone. The higher `fineness` is, the thinner.
float vein_of(Grain stone, float fineness) {
    return squared(max(1. - abs(stone.vein) * fineness, 0.));
}

// From -0.5 to 0.5 for each pair of whole numbers. It repeats every 32.
float luck(vec2 index) {
    vec2 mixed = fract(index * (11. / 32.) + index.yx * vec2(7. / 32., 13. / 32.));
    return fract((mixed.x + .31) * (mixed.y * 37. + 11.)) - .5;
}

// From -0.5 to 0.5 and round again, passing 0 at each whole number.
float saw(float x) {
    return fract(x + .5) - .5;
}

// The direction toward the light.
vec2 sunward() {
    return sun * -1.75;
}

// One stone of a pavement or a wall.
struct Slab {
    vec2 inside;  // From its middle.
    float gap;    // The distance to the nearest joint.
    float facing; // 1 if that edge faces the light, or -1.
    float luck;
};

// Each row is shifted by `stagger` of a slab.
Slab slab_at(vec2 point, vec2 size, float stagger) {
    point /= size;
    point.x += floor(point.y) * stagger;
    vec2 inside = (fract(point) - .5) * size, gaps = size * .5 - abs(inside);
    float beyond = gaps.x < gaps.y ? inside.x : inside.y;
    return Slab(inside, min(gaps.x, gaps.y), beyond < 0. ? 1. : -1., luck(floor(point)));
}

// What its joint and its bevelled edge add to a slab's brightness.
float jointing(Slab slab) {
    const float JOINT = .014, BEVEL = .05;
    return cover(slab.gap - BEVEL) * slab.facing * .13 - cover(slab.gap - JOINT) * .42;
}

// The share of the daylight that the walls let reach the floor.
float sunlit(vec2 point) {
    const float SHADOW = .44, SOFTNESS = .17;
    float edge = nearest_wall(point - sun * .8).edge;
    return 1. - SHADOW * smoothstep(-SOFTNESS, SOFTNESS, -edge);
}

// Light frays along the stone where it gives out. `cell` is a `survey`.
vec4 frayed(vec4 cell, Grain stone) {
    cell.z += cell.z * (1. - cell.z) * (stone.cloud * 1.5 + stone.relief * 1.2);
    return cell;
}

// The colour on screen of a surface that gets `share` of the daylight.
vec3 lit(vec3 colour, float share, vec4 cell) {
    const float LEAST_IN_DARK = .07;
    float dark = cell.x, seen = cell.z, depth = cell.w;
    share *= mix(1., LEAST_IN_DARK + torch(at - camera - ball), dark);
    colour *= daylight * share + glow;
    return mix(colour, deep_colour.rgb * daylight, depth) * seen + harm_colour.rgb * flush;
}

// What a file of materials/ is told about a point on a wall.
struct WallPoint {
    vec2 at;      // On its top.
    vec2 normal;  // Out of its nearest face.
    float inset;  // From that face, up to FIELD_REACH.
    float along;  // A coordinate that runs along the face.
    float facing; // From 1 if the face looks toward the light to -1 if away.
    float height; // On the face: from 0 at the floor to 1 at the top.
    Grain stone;
};

// What an edge chamfered this wide adds to the brightness of a wall's top.
float chamfer(WallPoint wall, float width) {
    return cover(wall.inset - width) * (wall.facing * .3 + .06);
}

// The palette's trim, with a sheen that slides over it as the tray tilts.
vec3 polished_trim() {
    float sweep = dot(at - camera, vec2(.05, .065)) - dot(sun, vec2(1.4));
    return trim_colour.rgb * (.72 + abs(saw(sweep)) * .8);
}

// Lets a rounded strip of trim into a wall's top, `inset` from its face.
vec3 inlaid(vec3 colour, WallPoint wall, float inset, float width) {
    float across = (inset - wall.inset) / width;
    colour *= 1. - stroke(wall.inset - inset, width + .04) * .5;
    return mix(colour, polished_trim() * (1. + wall.facing * across * .7),
               stroke(wall.inset - inset, width));
}

// The brightness of a face that is built in courses of stones this long.
float coursed(WallPoint wall, float courses, float span) {
    const float FACE_HEIGHT = .5; // About as it shows on screen.
    Slab block = slab_at(vec2(wall.along, wall.height * FACE_HEIGHT),
                         vec2(span, FACE_HEIGHT / courses), .5);
    return 1. + block.luck * .25 + wall.stone.relief * .4 - cover(block.gap - .012) * .4;
}

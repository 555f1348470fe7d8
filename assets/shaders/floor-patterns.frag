// What the files of floors/ share. Each defines `Surface surface()`, which is laid over the paving.
struct Surface {
    vec3 colour;
    float opacity;
    vec3 shine; // Its own light, which no shadow or darkness dims.
};

const vec3 STEEL = vec3(.66, .71, .77), BRASS = vec3(.88, .7, .38), CHALK = vec3(1, .97, .9);

Surface matte(vec3 colour, float opacity) {
    return Surface(colour, opacity, vec3(0));
}

// Turns a vector so that x is along the floor's direction, and y across it.
vec2 headed(vec2 vector) {
    return vec2(dot(vector, heading), dot(vector, vec2(-heading.y, heading.x)));
}

// Whether the neighbours on this pixel's side of the tile are joined: across, up or down, and both.
vec3 joined_toward(vec2 way) {
    vec3 east = way.y < 0. ? vec3(joined_sides.yx, joined_corners.x) : vec3(joined_sides.yz, joined_corners.y);
    vec3 west = way.y < 0. ? vec3(joined_sides.wx, joined_corners.w) : vec3(joined_sides.wz, joined_corners.z);
    return step(.5, way.x < 0. ? west : east);
}

// The edge of the patch that this tile is part of.
struct Border {
    float inset;  // How far inside it this pixel is, up to a half.
    float facing; // From 1 if the nearest edge is on the side of the light to -1.
};

Border patch_border(float rounding) {
    vec3 joined = joined_toward(local);
    vec2 gaps = .5 - abs(local) + joined.xy, into_corner = max(rounding - gaps, 0.);
    vec2 outward = gaps.x < gaps.y ? vec2(1, 0) : vec2(0, 1);
    float inset = min(gaps.x, gaps.y);
    if (min(into_corner.x, into_corner.y) > 0.) {
        inset = rounding - length(into_corner);
        outward = normalize(into_corner);
    }
    if (joined == vec3(1, 1, 0)) {
        inset = length(gaps - 1.);
        outward = (gaps - 1.) / (inset + 1e-4);
    }
    return Border(min(inset, .5), dot(outward * sign(local), sunward()));
}

// The distance to a row of chevrons, one in each tile, that point along x.
float chevrons(vec2 point, float half_width, float thickness) {
    float across = abs(saw(point.y + .5));
    float along = abs(saw(point.x + .5 + (across - half_width / 2.) * .8));
    return max((along - thickness / 2.) * .78, across - half_width);
}

// The side of a hole or a pit, at `depth` walls' heights below the floor.
vec3 shaft_side(float depth, float along, float facing) {
    const float DEEPEST = 1.6;
    float block = luck(floor(vec2(along * 2. + floor(depth * 2.5) * .5, depth * 2.5)));
    float shade = .95 + facing * .15 + block * .25 - rising(.8, 1., fract(depth * 2.5)) * .3;
    vec3 stone = mix(floor_colour.rgb, CHALK, .3);
    return stone * shade * squared(rising(DEEPEST, .1, depth));
}

// Looks down into a pit: its far sides, and then nothing.
vec3 chasm() {
    const float NEVER = 9.;
    vec2 rise = rise_at(at - camera), way = step(0., rise) * 2. - 1.;
    vec2 depths = (.5 - local * way) / max(abs(rise), 1e-3);
    vec3 open = joined_toward(way);
    bool x_first = depths.x < depths.y, through = (x_first ? open.x : open.y) > 0.;
    bool meets_x = x_first != through;
    float depth = through && open.z > 0. ? NEVER : meets_x ? depths.x : depths.y;
    vec2 met = at + rise * depth;
    float facing = meets_x ? -way.x * sunward().x : -way.y * sunward().y;
    float mist = grain_at((at + rise * 5.) / 16. + vec2(time / float(TIME_PERIOD), 0)).cloud;
    return shaft_side(depth, meets_x ? met.y : met.x, facing) + deep_colour.rgb * (.5 + mist);
}

// A pit with a pale kerb, so that its near side shows as well as its far one.
vec3 pit() {
    const float KERB = .045;
    Border border = patch_border(0.);
    vec3 kerb = mix(floor_colour.rgb, CHALK, .5 - border.facing * .15);
    return mix(chasm(), kerb, cover(border.inset - KERB));
}

// The distance to the cracks that run out from near the middle of the tile.
float cracks() {
    float twist = luck(floor(at));
    vec2 point = local - vec2(twist, luck(floor(at.yx))) * .25;
    float radius = length(point), turns = atan(point.y, point.x) / TAU;
    float zigzag = abs(saw(radius * 4. + twist + floor(turns * 2.) * .4)) * .22 / (radius + .3);
    float spokes = abs(saw(turns * 5. + twist * 3. + zigzag)) * radius * (TAU / 5.);
    return spokes + radius * .03;
}

// A loose flag whose cracks are `width` wide, with `beneath` showing through them.
vec3 cracked_flag(float width, vec3 beneath) {
    Slab flag = slab_at(at, vec2(1), 0.);
    float away = min(cracks(), flag.gap);
    float shade = 1. + flag.luck * .15 + grain_at(at / 8.).relief * .6 + jointing(flag) +
                  cover(away - width - .025) * .18;
    return mix(mix(floor_colour.rgb, vec3(.8, .76, .7), .42) * shade, beneath, cover(away - width));
}

// A dish in the floor, or a boss on it: one ellipse over the whole run. `sag` is 1 or -1.
Surface rounded(float sag) {
    vec2 point = run / extent;
    float radius = length(point), size = min(extent.x, extent.y), edge = (radius - 1.) * size;
    float facing = -dot(point, sunward()) * sag;
    float altitude = (radius * radius - .55) * sag;
    float gleam = squared(rising(.5, 0., distance(point, sunward() * sag * -.5)));
    float rings = floor(size + 1.5);
    float contour = stroke(saw(radius * rings) / rings * size, .03);
    float ripple = rising(.2, 0., abs(saw(radius * rings / 2. + time * sag / 2.)));
    vec3 metal = mix(floor_colour.rgb, sag > 0. ? STEEL : BRASS, .6);
    vec3 colour = metal * (.88 + facing * .42 + altitude * .5 + ripple * .08 - contour * .2) + gleam * .22;
    colour = mix(colour, BRASS * (.9 - facing * .25), cover(-edge - .06));

    // A dome's shadow lies beside it.
    float shadow = sag > 0. ? 0. : rising(.25, -.1, (length((run - sun * .4) / extent) - 1.) * size);
    float inside = cover(edge);
    float opacity = max(inside, .16 + shadow * .4);
    return matte(colour * inside / opacity, opacity * cover(-patch_border(0.).inset));
}

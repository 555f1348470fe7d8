// The floor's squares lie on the shadows of the tiles, so that their vertices give those exactly.
out vec2 at;       // On the map.
out vec2 slab;     // The same, in slabs.
out vec2 fromDial; // From the middle of the room.
out vec3 litSlate;
flat out vec4 paving; // The stagger of rows, and the strength of joints, tones and studs.

// From a place on the floor to the place on the map that shades it.
vec2 toCaster(vec2 here) {
    return rise(here) * .4 - sun;
}

// The shadow of `caster`, and the light and depth where that falls.
vec3 under(vec2 caster) {
    return vec3(survey(caster).x * 1.5 - .15, survey(caster + sun).yz);
}

// Whether the top of a wall, lit well enough to be opaque, hides where that shadow falls.
bool buried(vec2 caster) {
    vec3 cell = survey(caster + sun - rise(caster - camera));
    return min(cell.x, cell.y) > .8;
}

void main() {
    vec2 middle = square(toCaster(-reach) - reach), caster = middle + spoke();
    vec2 here = caster - camera, slant = vec2(.5, -.5);
    here -= toCaster(here);
    float near = pool(here), brick = step(.5, courses);
    litSlate = slate * (1. + lamp * near * near * .55) *
               place(here, buried(middle - .5) && buried(middle + .5) && buried(middle - slant) &&
                               buried(middle + slant));
    upper = under(vec2(caster.x, middle.y - .5));
    lower = under(vec2(caster.x, middle.y + .5));
    descent = spoke().y + .5;

    at = here + camera;
    slab = at * vec2(.5, .5 + brick * .5);
    fromDial = at - floor((middle + .5) / 12.) * 12. - 6.;
    paving = vec4(brick * .5, dressing(), step(.5, dressing()), (1. - brick) * dressing() * .34);
}

// The Vault: polished slabs with brass between them, and fluted walls with a double line of gilt.

vec3 paving(Grain stone) {
    Slab slab = slab_at(at, vec2(3), 0.);
    float shade = 1. + slab.luck * .2 + stone.cloud * .5 + vein_of(stone, 14.) * .3;
    return mix(floor_colour.rgb * shade, trim_colour.rgb, stroke(slab.gap, .03) * .3);
}

vec3 wall_top(WallPoint wall) {
    float shade = 1. + wall.stone.cloud * .2 - vein_of(wall.stone, 16.) * .22 + chamfer(wall, .08);
    vec3 marble = mix(wall_colour.rgb * shade, floor_colour.rgb * shade * 1.3,
                      stroke(wall.inset - .3, .18));
    return inlaid(inlaid(marble, wall, .2, .045), wall, .4, .045);
}

vec3 wall_face(WallPoint wall) {
    return wall_colour.rgb * (1.15 - abs(saw(wall.along * 4.)) * .7);
}

// The Well, seen from the side: brickwork behind, and ledges of dressed stone.

vec3 paving(Grain stone) {
    Slab brick = slab_at(at, vec2(2, 1), .5);
    return floor_colour.rgb *
           (1. + brick.luck * .22 + stone.cloud * .42 + stone.relief * .7 + jointing(brick));
}

vec3 wall_top(WallPoint wall) {
    const float BORDER = .27;
    Slab block = slab_at(wall.at, vec2(1, .5), .5);
    float panel = block.luck * .2 + jointing(block) + wall.stone.relief * .4 - .2;
    float shade = 1. + wall.stone.cloud * .25 + chamfer(wall, .09) + panel * cover(BORDER - wall.inset);
    return inlaid(wall_colour.rgb * shade, wall, BORDER, .06);
}

vec3 wall_face(WallPoint wall) {
    return wall_colour.rgb * (1.5 + wall.stone.relief);
}

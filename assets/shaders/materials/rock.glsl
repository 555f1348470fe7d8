// The Caverns: bare rock.

vec3 paving(Grain stone) {
    return floor_colour.rgb * (1. + stone.cloud * .42 + stone.relief * 1.1 + stone.speckle * .08);
}

vec3 wall_top(WallPoint wall) {
    float shoulder = rising(.35, 0., wall.inset) * (wall.facing * .36 + .04);
    return wall_colour.rgb * (1. + wall.stone.cloud * .25 + wall.stone.relief + shoulder);
}

vec3 wall_face(WallPoint wall) {
    float stratum = abs(saw(wall.height * 2.5 + wall.stone.cloud * 3.));
    return wall_colour.rgb * (.85 + stratum * .6 + wall.stone.relief);
}

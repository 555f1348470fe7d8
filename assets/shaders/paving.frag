// What has never been seen is faint rock, whatever is really there.
vec3 unknown_rock(float seen, Grain stone) {
    float shade = .22 + stone.cloud * .24 + stone.relief * .44;
    return floor_colour.rgb * daylight * (rising(.25, 0., seen) * shade);
}

void main() {
    Grain stone = grain_at(at / 8.);
    vec4 cell = frayed(mix(upper, lower, descent), stone);
    vec3 colour = mix(floor_colour.rgb, paving(stone), dressing);
    pixel = vec4(lit(colour, sunlit(at), cell) + unknown_rock(cell.z, stone), 1);
}

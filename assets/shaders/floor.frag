void main() {
    Surface floor_here = surface();
    vec4 cell = survey(at);
    vec3 colour = lit(floor_here.colour, sunlit(at), cell) * floor_here.opacity;
    pixel = vec4(colour + floor_here.shine * cell.z * min(daylight.g * 1.5, 1.),
                 floor_here.opacity * rising(0., .25, cell.z));
}

// The paving and the walls are each a mesh with a square round every corner of the grid. These
// carry the `survey` along a square's top and bottom, which saves each pixel a texel.
passed vec4 upper, lower;
passed float descent;

// What the vertices of the paving, the floors and the walls pass to their pixels.
passed vec2 at;
passed vec3 daylight; // What walls shade, and darkness takes away.
passed vec3 glow;     // What they do not.
passed float flush;   // The red at the edge of the screen after a blow.

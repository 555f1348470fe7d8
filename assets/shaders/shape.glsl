// What the corners of a shape pass to its pixels. All but the first three are the same at each.
passed vec2 local;  // From its middle, along its own axes.
passed vec2 across; // The same, from -1 to 1.
passed vec2 at;
passed vec2 core;   // Its half size, less the radius of its corners.
passed vec3 cut;    // That radius, the width of its rim, and its bevel.
passed vec3 band;   // A side lies within z of the line through its middle whose normal is xy.
passed vec2 sprite; // Its layer of the atlas or -1, and the scale of that layer's distances.
passed vec2 teeth;  // How many, and the share of a circle before the gap.
passed vec3 light;  // Toward the light, along its own axes.
passed vec4 tint;
passed vec2 style; // Its Finish and its QuadFlags, each plus a half.
passed vec2 turn;  // Its x axis.

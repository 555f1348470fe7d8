// What a file of floors/ is told about its tile: see FloorQuad in view/draw_list.h.
passed vec2 local;   // From the middle of the tile.
passed vec2 heading; // The floor's direction.
passed vec2 run;     // From the middle of its run of tiles,
passed vec2 extent;  // and half the size of that.
passed float presence;
passed float flow;          // Tiles a second.
passed vec4 joined_sides;   // 1 for each neighbour of its sort: north, east, south and west.
passed vec4 joined_corners; // North-east, south-east, south-west and north-west.

passed vec2 rise; // From the foot of the wall to its top.

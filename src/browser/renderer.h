// Draws a DrawList on the page's canvas with WebGL 2, in three calls: floor, walls and shapes.
#pragma once

#include "view/draw_list.h"

// Takes the context of the canvas that the CSS `selector` names, whose programs the page has
// compiled, and loads the textures. False if there is no WebGL 2. Call it again when a lost context
// has been restored.
bool renderer_init(const char *selector);

// Sizes the canvas's drawing buffer to the list's, and draws.
void renderer_draw(const DrawList *list);

// Turns a DrawList into the uploads and draw calls of web/engine/gpu.js, which alone knows WebGL.
#pragma once

#include "view/draw_list.h"

// Sends the textures. Call it again when a lost context has been restored.
void renderer_init(void);

void renderer_draw(const DrawList *list);

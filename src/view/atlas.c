#include "view/atlas.h"

#include <stb_image.h>

#include "base/embedded.h"

Atlas atlas_decode(void) {
    const EmbeddedFile *png = embedded_asset("atlas.png");
    int width = 1;
    int height = 0;
    uint8_t *texels = stbi_load_from_memory(png->bytes, (int)png->size, &width, &height, NULL, 1);
    return (Atlas){texels, width, height / width};
}

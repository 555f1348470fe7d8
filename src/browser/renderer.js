// Passes the calls of renderer.c on to web/engine/gpu.js.
/* global gpuName, gpuNames */
addToLibrary({
  // Each name is decoded once, so that a frame makes no garbage.
  $gpuNames: 'new Map()',
  $gpuName__deps: ['$gpuNames', '$UTF8ToString'],
  /** @param {number} pointer */
  $gpuName: (pointer) => {
    if (!gpuNames.has(pointer)) gpuNames.set(pointer, UTF8ToString(pointer));
    return gpuNames.get(pointer);
  },

  /** @type {(...numbers: number[]) => void} */
  gpu_create_quads: (count, attributes) => Module['gpu']['createQuads'](count, attributes),

  gpu_create_texture__deps: ['$gpuName'],
  /** @type {(...numbers: number[]) => void} */
  gpu_create_texture: (name, size, texels) =>
    Module['gpu']['createTexture'](gpuName(name), size, HEAPU8, texels),

  /** @type {(...numbers: number[]) => void} */
  gpu_create_layers: (name, size, count, texels) =>
    Module['gpu']['createLayers'](gpuName(name), size, count, HEAPU8, texels),

  /** @type {(...numbers: number[]) => void} */
  gpu_update_texture: (name, size, texels, x, y, width, height) =>
    Module['gpu']['updateTexture'](gpuName(name), size, HEAPU8, texels, x, y, width, height),

  /** @type {(...numbers: number[]) => void} */
  gpu_begin_frame: (width, height, plain, uniforms, uniformsSize, vertices, verticesSize) => {
    Module['gpu']['beginFrame'](width, height, plain);
    Module['gpu']['upload'](HEAPU8, uniforms, uniformsSize, vertices, verticesSize);
  },

  /** @param {number} blended */
  gpu_blend: (blended) => Module['gpu']['blend'](blended),

  /** @type {(...numbers: number[]) => void} */
  gpu_draw_mesh: (pass, variant, vertices) =>
    Module['gpu']['drawMesh'](gpuName(pass), gpuName(variant), vertices),

  /** @type {(...numbers: number[]) => void} */
  gpu_draw_quads: (pass, variant, first, count) =>
    Module['gpu']['drawQuads'](gpuName(pass), gpuName(variant), first, count),
});

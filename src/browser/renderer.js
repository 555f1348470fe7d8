// The calls of renderer.c that use the programs, which web/engine/shaders.js has compiled.
addToLibrary({
  renderer_give_textures__deps: ['$GL'],
  /** @type {(grain: number, atlas: number) => void} */
  renderer_give_textures: (grain, atlas) => {
    for (const program of Module['programs']) {
      GLctx.useProgram(program);
      GLctx.uniform1i(GLctx.getUniformLocation(program, 'grain'), grain);
      GLctx.uniform1i(GLctx.getUniformLocation(program, 'atlas'), atlas);
    }
  },

  renderer_draw_passes__deps: ['$GL'],
  /** @type {(buffer: number, size: number, vertices: number, indices: number) => void} */
  renderer_draw_passes: (buffer, size, vertices, indices) => {
    GLctx.bufferSubData(GLctx.ARRAY_BUFFER, 0, HEAPU8, buffer, size);
    const { 0: floor, 1: walls, 2: shapes } = Module['programs']; // No iterator, so no garbage.
    GLctx.disable(GLctx.BLEND);
    GLctx.useProgram(floor);
    GLctx.drawArrays(GLctx.TRIANGLES, 0, vertices);
    GLctx.enable(GLctx.BLEND);
    GLctx.useProgram(walls);
    GLctx.drawArrays(GLctx.TRIANGLES, 0, vertices);
    GLctx.useProgram(shapes);
    GLctx.drawElements(GLctx.TRIANGLES, indices, GLctx.UNSIGNED_SHORT, 0);
  },
});

// The calls of renderer.c that every frame makes, in one crossing from wasm instead of eight.
addToLibrary({
  renderer_draw_passes__deps: ['$GL'],
  /** @type {(floor: number, walls: number, vertices: number, shapes: number, indices: number) => void} */
  renderer_draw_passes: (floor, walls, vertices, shapes, indices) => {
    GLctx.disable(GLctx.BLEND);
    GLctx.useProgram(GL.programs[floor]);
    GLctx.drawArrays(GLctx.TRIANGLES, 0, vertices);
    GLctx.enable(GLctx.BLEND);
    GLctx.useProgram(GL.programs[walls]);
    GLctx.drawArrays(GLctx.TRIANGLES, 0, vertices);
    GLctx.useProgram(GL.programs[shapes]);
    GLctx.drawElements(GLctx.TRIANGLES, indices, GLctx.UNSIGNED_SHORT, 0);
  },
});

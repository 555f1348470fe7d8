/* global SHADERS */
// Compiles assets/shaders/ for browser/renderer.c. That can take as long as the wasm's download,
// so the page begins it first, and asks nothing about the result until the first frame.

/** @type {(gl: WebGL2RenderingContext, name: string, mesh?: string) => WebGLProgram} */
function compile(gl, name, mesh = '') {
  const program = gl.createProgram();
  /** @type {(kind: number, source: string) => void} */
  const attach = (kind, source) => {
    const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
    gl.shaderSource(shader, SHADERS['common.glsl'] + source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  };
  attach(gl.VERTEX_SHADER, mesh + SHADERS[`${name}.vert`]);
  attach(gl.FRAGMENT_SHADER, SHADERS[`${name}.frag`]);
  gl.linkProgram(program);
  return program;
}

/**
 * The programs of the floor, the walls and the shapes.
 * @param {WebGL2RenderingContext} gl
 */
export function compilePrograms(gl) {
  const mesh = SHADERS['terrain.glsl'];
  const programs = [compile(gl, 'floor', mesh), compile(gl, 'wall', mesh), compile(gl, 'shape')];
  gl.flush();
  return programs;
}

// The programs of one WebGL context. Each is compiled when it is first needed, or sooner if asked,
// and nothing is asked about the result until it is used, so compiling stalls as little as it can.
import { sourcesOf } from './shaders.js';

/** @typedef {{program: WebGLProgram, state: 'begun' | 'ready' | 'failed'}} Entry */

/**
 * @param {WebGL2RenderingContext} gl
 * @param {(program: WebGLProgram) => void} setUp called with each program as it is first in use
 * @param {(log: string) => void} onFailure
 */
export function createPrograms(gl, setUp, onFailure) {
  /** @type {Record<string, Record<string, Entry>>[]} by quality, pass and variant */
  const entries = [{}, {}];

  /** @type {(pass: string, variant: string, plain: boolean) => Entry} */
  function compile(pass, variant, plain) {
    const program = gl.createProgram();
    sourcesOf(pass, variant, plain).forEach((source, stage) => {
      const shader = gl.createShader(stage ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER);
      if (!shader) return; // The context is lost.
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    });
    if (!gl.isContextLost()) gl.linkProgram(program);
    return { program, state: 'begun' };
  }

  /** @type {(pass: string, variant: string, plain: boolean) => Entry} */
  function begin(pass, variant, plain) {
    const variants = (entries[Number(plain)][pass] ??= {});
    return (variants[variant] ??= compile(pass, variant, plain));
  }

  /** @type {(entry: Entry, name: string) => void} */
  function finish(entry, name) {
    const { program } = entry;
    entry.state = gl.getProgramParameter(program, gl.LINK_STATUS) ? 'ready' : 'failed';
    if (gl.isContextLost()) return;
    if (entry.state === 'ready') return setUp(program);
    const logs = gl.getAttachedShaders(program)?.map((shader) => gl.getShaderInfoLog(shader));
    onFailure([name, ...(logs ?? []), gl.getProgramInfoLog(program)].filter(Boolean).join('\n'));
  }

  return {
    begin,

    /**
     * False if the program cannot be drawn with.
     * @type {(pass: string, variant: string, plain: boolean) => boolean}
     */
    use(pass, variant, plain) {
      const entry = begin(pass, variant, plain);
      if (entry.state === 'begun' && !gl.isContextLost()) finish(entry, `${pass}, ${variant}`);
      if (entry.state !== 'ready') return false;
      gl.useProgram(entry.program);
      return true;
    },
  };
}

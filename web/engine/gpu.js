// The one owner of WebGL: the context, its textures and buffers, and the draw calls that
// src/browser/renderer.c asks for. A lost context takes its Gpu with it.
import { createPrograms } from './programs.js';
import { PROGRAMS } from './shaders.js';

const TEXTURE_UNITS = ['tiles', 'field', 'grain', 'atlas']; // By their names in the shaders.
const TWO_TRIANGLES = [0, 1, 2, 2, 1, 3];
const ATTRIBUTE_BYTES = 8;
const WARMING_MS = 200; // Between programs that are compiled before they are needed.

// What a new player's first picture needs.
const FIRST_PROGRAMS = [
  ['paving', 'slate'],
  ['wall', 'slate'],
  ['shape', 'solid'],
  ['shape', 'ball'],
];

/** @param {WebGL2RenderingContext} gl */
function rendererOf(gl) {
  const names = gl.getExtension('WEBGL_debug_renderer_info');
  return String(gl.getParameter(names ? names.UNMASKED_RENDERER_WEBGL : gl.RENDERER));
}

/**
 * Null if there is no WebGL 2. Making the context and the first programs is the longest stall of a
 * start, so call it while the wasm downloads.
 * @param {HTMLCanvasElement} canvas
 * @param {(log: string) => void} onFailure called if a program does not compile or link
 */
export function createGpu(canvas, onFailure) {
  const gl = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false });
  return gl && wrap(gl, onFailure);
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {(log: string) => void} onFailure
 */
function wrap(gl, onFailure) {
  /** @param {WebGLProgram} program */
  function nameTextures(program) {
    gl.useProgram(program);
    TEXTURE_UNITS.forEach((name, unit) => gl.uniform1i(gl.getUniformLocation(program, name), unit));
  }

  /** @type {(name: string, target: number) => void} */
  function bindNewTexture(name, target) {
    gl.activeTexture(gl.TEXTURE0 + TEXTURE_UNITS.indexOf(name));
    gl.bindTexture(target, gl.createTexture());
    gl.texParameteri(target, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  }

  const programs = createPrograms(gl, nameTextures, onFailure);
  for (const [pass, variant] of FIRST_PROGRAMS) programs.begin(pass, variant, false);
  gl.flush();
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, gl.createBuffer());

  const renderer = rendererOf(gl);
  let [plain, width, height] = [false, 0, 0];

  return {
    renderer,
    inSoftware: /swiftshader|llvmpipe|software|basic render/i.test(renderer),
    isLost: () => gl.isContextLost(),

    // Waits for the first programs. False if one has failed.
    check: () => FIRST_PROGRAMS.every(([pass, variant]) => programs.use(pass, variant, false)),

    // Compiles the rest one by one, so that none holds up the frame in which it first shows.
    warm() {
      PROGRAMS.forEach(([pass, variant], i) =>
        setTimeout(() => programs.begin(pass, variant, plain), (i + 1) * WARMING_MS),
      );
    },

    /** @type {(count: number, attributes: number) => void} */
    createQuads(count, attributes) {
      const indices = new Uint32Array(count * 6);
      for (let i = 0; i < indices.length; i++)
        indices[i] = Math.floor(i / 6) * 4 + TWO_TRIANGLES[i % 6];
      gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
      gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
      gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
      const stride = attributes * ATTRIBUTE_BYTES;
      for (let i = 0; i < attributes; i++) {
        gl.enableVertexAttribArray(i);
        gl.vertexAttribPointer(i, 4, gl.SHORT, false, stride, i * ATTRIBUTE_BYTES);
      }
    },

    /** @type {(name: string, size: number, heap: Uint8Array, texels: number) => void} */
    createTexture(name, size, heap, texels) {
      const { TEXTURE_2D, RGBA, UNSIGNED_BYTE } = gl;
      bindNewTexture(name, TEXTURE_2D);
      gl.texImage2D(TEXTURE_2D, 0, gl.RGBA8, size, size, 0, RGBA, UNSIGNED_BYTE, heap, texels);
    },

    /** @type {(name: string, size: number, count: number, heap: Uint8Array, at: number) => void} */
    createLayers(name, size, count, heap, at) {
      const { TEXTURE_2D_ARRAY: target, RED, UNSIGNED_BYTE } = gl;
      bindNewTexture(name, target);
      gl.texImage3D(target, 0, gl.R8, size, size, count, 0, RED, UNSIGNED_BYTE, heap, at);
    },

    /**
     * Copies a rectangle from texels whose rows are `size` long.
     * @type {(name: string, size: number, heap: Uint8Array, ...numbers: number[]) => void}
     */
    updateTexture(name, size, heap, texels, x, y, columns, rows) {
      const first = texels + (y * size + x) * 4;
      gl.activeTexture(gl.TEXTURE0 + TEXTURE_UNITS.indexOf(name));
      gl.pixelStorei(gl.UNPACK_ROW_LENGTH, size);
      gl.texSubImage2D(
        gl.TEXTURE_2D,
        0,
        x,
        y,
        columns,
        rows,
        gl.RGBA,
        gl.UNSIGNED_BYTE,
        heap,
        first,
      );
      gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 0);
    },

    /** @type {(width: number, height: number, plain: number) => void} */
    beginFrame(newWidth, newHeight, isPlain) {
      plain = Boolean(isPlain);
      if (newWidth === width && newHeight === height) return;
      gl.canvas.width = width = newWidth;
      gl.canvas.height = height = newHeight;
      gl.viewport(0, 0, width, height);
    },

    /** @type {(heap: Uint8Array, ...numbers: number[]) => void} */
    upload(heap, uniforms, uniformsSize, vertices, verticesSize) {
      gl.bufferData(gl.UNIFORM_BUFFER, heap, gl.DYNAMIC_DRAW, uniforms, uniformsSize);
      // A size of zero would mean all the rest of the heap.
      if (verticesSize)
        gl.bufferData(gl.ARRAY_BUFFER, heap, gl.DYNAMIC_DRAW, vertices, verticesSize);
    },

    /** @type {(blended: number) => void} */
    blend: (blended) => (blended ? gl.enable(gl.BLEND) : gl.disable(gl.BLEND)),

    /** @type {(pass: string, variant: string, vertices: number) => void} */
    drawMesh(pass, variant, vertices) {
      if (programs.use(pass, variant, plain)) gl.drawArrays(gl.TRIANGLES, 0, vertices);
    },

    /** @type {(pass: string, variant: string, first: number, count: number) => void} */
    drawQuads(pass, variant, first, count) {
      if (!programs.use(pass, variant, plain)) return;
      const offset = first * 6 * Uint32Array.BYTES_PER_ELEMENT;
      gl.drawElements(gl.TRIANGLES, count * 6, gl.UNSIGNED_INT, offset);
    },
  };
}

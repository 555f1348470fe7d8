// The canvas: its size, and a GL context that is missing, lost or cannot compile a shader.
import { engine, wasm } from './engine.js';
import { createGpu } from './gpu.js';

/**
 * @typedef {object} Hooks
 * @property {(fault: 'noWebGL' | 'shader' | 'contextLost') => void} fail nothing can be drawn
 * @property {() => void} recover a lost context is back
 */

const MOST_PIXEL_RATIO = 2;
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('#game'));

/** @type {Hooks} */
let hooks;

export const pixelRatio = () => Math.min(devicePixelRatio, MOST_PIXEL_RATIO);

/** @type {ReturnType<typeof createGpu>} */
let gpu;
let shaderLog = '';
let onRestored = () => {};

// For a bug report.
export const describeGraphics = () => `${gpu?.renderer ?? 'no WebGL 2'}\n${shaderLog}`.trim();

// Without a GPU it takes a little over three cores to fill a phone's CSS pixels at 60 Hz.
const softwareRatio = () => Math.min(Math.sqrt(navigator.hardwareConcurrency / 3.2), 1);

function resize() {
  const { clientWidth: width, clientHeight: height } = canvas;
  const ratio = gpu?.inSoftware ? softwareRatio() : pixelRatio();
  if (width && height) engine.resize(width, height, ratio);
}

/** @param {string} log */
function onShaderFailure(log) {
  shaderLog += `${log}\n`;
  // Not in the middle of the frame that found it.
  queueMicrotask(() => hooks.fail('shader'));
}

/** Call it while the wasm downloads. @param {Hooks} itsHooks */
export function prepareDisplay(itsHooks) {
  hooks = itsHooks;
  gpu = createGpu(canvas, onShaderFailure);
  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault(); // Without this it is never restored.
    hooks.fail('contextLost');
  });
  canvas.addEventListener('webglcontextrestored', () => {
    gpu = createGpu(canvas, onShaderFailure);
    hooks.recover();
    onRestored();
  });
}

// False if the first picture cannot be drawn.
function startDrawing() {
  if (!gpu?.check()) return false;
  wasm.gpu = gpu;
  engine.startDrawing(gpu.inSoftware);
  if (!gpu.inSoftware) gpu.warm(); // There, compiling would take its time from the frames.
  return true;
}

// Once the wasm has loaded. Resolves to false, having said why, if nothing can be drawn.
export async function startDisplay() {
  if (!gpu) hooks.fail('noWebGL');
  while (!startDrawing()) {
    if (!gpu?.isLost()) return false;
    await new Promise((resolve) => (onRestored = () => resolve(undefined)));
  }
  onRestored = startDrawing;
  resize();
  new ResizeObserver(resize).observe(canvas);
  return true;
}

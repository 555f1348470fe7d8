// The canvas and the screen: their size, a lost GL context, and failing in words.
import { $ } from '../dom.js';
import { wasm } from './engine.js';
import { pause } from '../screens/flow.js';
import { currentScreen, popScreen, pushScreen } from '../screens/screens.js';
import { compilePrograms } from './shaders.js';

const MOST_PIXEL_RATIO = 2;
const canvas = /** @type {HTMLCanvasElement} */ ($('#game'));

/** @param {string} message */
export function fail(message) {
  $('#failure p').textContent = message;
  if (currentScreen() !== 'failure') pushScreen('failure');
}

export const pixelRatio = () => Math.min(devicePixelRatio, MOST_PIXEL_RATIO);

let inSoftware = false;

// Without a GPU it takes a little over three cores to fill a phone's CSS pixels at 60 Hz.
const softwareRatio = () => Math.min(Math.sqrt(navigator.hardwareConcurrency / 3.2), 1);

/** @type {WebGLProgram[] | null} */
let programs;

function resize() {
  const { clientWidth: width, clientHeight: height } = canvas;
  const ratio = inSoftware ? softwareRatio() : pixelRatio();
  if (width && height) wasm._plumb_resize(width, height, ratio);
}

// The context and the shaders are the longest stalls of a start, so they are made while the wasm
// downloads. browser/renderer.c then gets this context, and asks for the same.
export function prepareDisplay() {
  const gl = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false });
  const names = gl?.getExtension('WEBGL_debug_renderer_info');
  inSoftware = /swiftshader|llvmpipe|software|basic render/i.test(
    names && gl?.getParameter(names.UNMASKED_RENDERER_WEBGL),
  );
  programs = gl && compilePrograms(gl);
}

function startDrawing() {
  wasm.programs = programs;
  return wasm._plumb_start_drawing(inSoftware);
}

// Once the wasm has loaded. False if there is no WebGL 2.
export function startDisplay() {
  if (!startDrawing()) return false;
  resize();
  new ResizeObserver(resize).observe(canvas);
  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault(); // Without this it is never restored.
    pause();
    fail('The browser took the picture away. If it does not come back, reload.');
  });
  canvas.addEventListener('webglcontextrestored', () => {
    prepareDisplay();
    if (startDrawing() && currentScreen() === 'failure') popScreen();
  });
  return true;
}

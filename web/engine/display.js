// The canvas and the screen: their size, a lost GL context, and failing in words.
import { $ } from '../dom.js';
import { engine, wasm } from './engine.js';
import { pause } from '../screens/flow.js';
import { currentScreen, popScreen, pushScreen } from '../screens/screens.js';
import { t } from '../text/text.js';
import { createGpu } from './gpu.js';

const MOST_PIXEL_RATIO = 2;
const canvas = /** @type {HTMLCanvasElement} */ ($('#game'));

/** @param {string} message */
export function fail(message) {
  $('#failure p').textContent = message;
  if (currentScreen() !== 'failure') pushScreen('failure');
}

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
  if (width && height) wasm._plumb_resize(width, height, ratio);
}

/** @param {string} log */
function onShaderFailure(log) {
  shaderLog += `${log}\n`;
  // Not in the middle of the frame that found it.
  queueMicrotask(() => {
    pause();
    fail(t('failure.shader'));
  });
}

// Call it while the wasm downloads.
export function prepareDisplay() {
  gpu = createGpu(canvas, onShaderFailure);
  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault(); // Without this it is never restored.
    pause();
    fail(t('failure.contextLost'));
  });
  canvas.addEventListener('webglcontextrestored', () => {
    gpu = createGpu(canvas, onShaderFailure);
    if (currentScreen() === 'failure') popScreen();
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
  if (!gpu) fail(t('failure.noWebGL'));
  while (!startDrawing()) {
    if (!gpu?.isLost()) return false;
    await new Promise((resolve) => (onRestored = () => resolve(undefined)));
  }
  onRestored = startDrawing;
  resize();
  new ResizeObserver(resize).observe(canvas);
  return true;
}

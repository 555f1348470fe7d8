// A level seen from above, drawn by the game's renderer and copied onto a 2D canvas.
import { PLAN_MOST_BREADTH, PLAN_MOST_LENGTH } from '#c';
import { $, element } from '../dom.js';
import { pixelRatio } from '../engine/display.js';
import { engine } from '../engine/engine.js';

/** @typedef {{x: number, y: number, scale: number}} View The tile at the top left, and pixels to a tile. */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{json: string, width: number, height: number}} Plan */

let laidOut = ''; // The level that the engine has ready.

/** @param {HTMLCanvasElement} canvas */
export const contextOf = (canvas) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));

// How many equal patches cover a length, and how long each is.
/** @type {(pixels: number, most: number) => [count: number, size: number]} */
function divide(pixels, most) {
  const count = Math.ceil(pixels / Math.floor(most));
  return [count, Math.ceil(pixels / count)];
}

/**
 * The renderer draws about a screenful of tiles at a time, so more takes several patches. It uses
 * the game's own canvas, until endPlans.
 * @param {HTMLCanvasElement} canvas
 * @param {string} json
 * @param {View} view
 * @param {Box} [area] of the canvas, in whole pixels
 */
export function paintPlan(canvas, json, { x, y, scale }, area) {
  area ??= { x: 0, y: 0, width: canvas.width, height: canvas.height };
  if (json !== laidOut) engine.planOpen((laidOut = json));
  const most = [PLAN_MOST_LENGTH * scale, PLAN_MOST_BREADTH * scale];
  if (area.height > area.width) most.reverse();
  const [columns, width] = divide(area.width, most[0]);
  const [rows, height] = divide(area.height, most[1]);
  for (let i = 0; i < columns * rows; i++) {
    const left = area.x + (i % columns) * width;
    const top = area.y + Math.floor(i / columns) * height;
    engine.planDraw(
      x + (left + width / 2) / scale,
      y + (top + height / 2) / scale,
      scale,
      width,
      height,
    );
    contextOf(canvas).drawImage(/** @type {HTMLCanvasElement} */ ($('#game')), left, top);
  }
}

export function endPlans() {
  laidOut = '';
  engine.planClose();
}

/**
 * The view that shows all of `box`, in the middle of a canvas of that size.
 * @type {(box: Box, size: {width: number, height: number}) => View}
 */
export function fit(box, { width, height }) {
  const scale = Math.min(width / box.width, height / box.height);
  return {
    x: box.x + (box.width - width / scale) / 2,
    y: box.y + (box.height - height / scale) / 2,
    scale,
  };
}

/**
 * Fills a canvas with the whole of a level, and returns the view that it has.
 * @type {(canvas: HTMLCanvasElement, level: Plan) => View}
 */
export function paintLevel(canvas, { json, width, height }) {
  const view = fit({ x: 0, y: 0, width, height }, canvas);
  paintPlan(canvas, json, view);
  endPlans();
  return view;
}

/** @type {(level: Plan, scale: number) => HTMLCanvasElement} */
export function levelPicture(level, scale) {
  const canvas = element('canvas', { width: level.width * scale, height: level.height * scale });
  paintLevel(canvas, level);
  return canvas;
}

/** @param {HTMLCanvasElement} canvas gets a pixel for each of the screen's that it covers */
export function matchScreen(canvas) {
  canvas.width = Math.max(Math.round(canvas.clientWidth * pixelRatio()), 1);
  canvas.height = Math.max(Math.round(canvas.clientHeight * pixelRatio()), 1);
  return canvas;
}

// What the editor draws over the level: its grid, wires, selection and problems, and a route.
import { WIRING_SENDS } from '#c';
import { $ } from '../dom.js';
import { pixelRatio } from '../engine/display.js';
import { contextOf, matchScreen } from '../levels/plan.js';
import { strokeRoute } from '../levels/route.js';
import { view } from './board.js';
import { THINGS } from './catalogue.js';
import { sizeOf } from './draft.js';
import { middleOf, partnersOf } from './things.js';
import { boxOf } from './tiles.js';

/** @typedef {import('./draft.js').Cell} Cell */

const [GOLD, WHITE, HARM, SKY] = ['#f3d58a', '#fff', '#ff6a4d', '#8fe0ff'];
const LEAST_GRID = 11; // CSS pixels to a tile, below which a grid is only noise.

const canvas = /** @type {HTMLCanvasElement} */ ($('#board'));
const context = contextOf(canvas);

/** @type {(colour: string, pixels: number, dash?: number) => void} Over a dark line, to show on any floor. */
function strokeWith(colour, pixels, dash = 0) {
  context.setLineDash(dash ? [dash / view.scale, dash / view.scale] : []);
  Object.assign(context, { strokeStyle: '#000b', lineWidth: (pixels + 2) / view.scale }).stroke();
  Object.assign(context, { strokeStyle: colour, lineWidth: pixels / view.scale }).stroke();
  context.beginPath();
}

/** @type {(at: Cell, radius: number) => void} */
function ring([x, y], radius) {
  context.moveTo(x + 0.5 + radius, y + 0.5);
  context.arc(x + 0.5, y + 0.5, radius, 0, 2 * Math.PI);
}

/** @type {(from: Cell, to: Cell) => void} It sags a little, so that it is not taken for a part. */
function cable([x, y], [toX, toY]) {
  context.moveTo(x + 0.5, y + 0.5);
  context.quadraticCurveTo(
    (x + toX + 1) / 2 + (toY - y) / 6,
    (y + toY + 1) / 2 - (toX - x) / 6,
    toX + 0.5,
    toY + 0.5,
  );
}

/** @param {import('./draft.js').Draft} draft */
function grid(draft) {
  const { width, height } = sizeOf(draft);
  const line = 1 / view.scale;
  context.fillStyle = '#ffffff14';
  for (let x = 1; x < width && view.scale > LEAST_GRID; x++) context.fillRect(x, 0, line, height);
  for (let y = 1; y < height && view.scale > LEAST_GRID; y++) context.fillRect(0, y, width, line);
  context.rect(0, 0, width, height);
  strokeWith('#b08a45', 1);
}

/**
 * @param {import('./tools.js').State} state
 * @param {{faults: Cell[], cursor: Cell | null, route: {x: number, y: number}[], falls: Cell[]}} marks
 */
export function paintOverlay({ draft, thing, box, lead }, { faults, cursor, route, falls }) {
  matchScreen(canvas);
  const scale = view.scale * pixelRatio();
  if (route.length) strokeRoute(context, { ...view, scale }, route, 2 * pixelRatio(), SKY);
  context.setTransform(scale, 0, 0, scale, -view.x * scale, -view.y * scale);
  context.beginPath();
  grid(draft);

  for (const sender of draft.things.filter(({ kind }) => THINGS[kind].wiring === WIRING_SENDS))
    for (const listener of partnersOf(draft, sender)) cable(sender.at, middleOf(listener));
  strokeWith(GOLD, 1.5, 4);
  if (lead) ring(lead[1], 0.8);
  strokeWith(GOLD, 3);

  const selected = draft.things[thing ?? -1];
  for (const end of selected ? [selected.at, selected.to ?? selected.at] : []) ring(end, 0.62);
  for (const { x, y, width, height } of [box ?? [], cursor ? boxOf(cursor, cursor) : []].flat())
    context.rect(x, y, width, height);
  strokeWith(WHITE, 2);

  for (const cell of faults) ring(cell, Math.max(0.8, 12 / view.scale));
  strokeWith(HARM, 2.5, 5);
  for (const cell of falls) ring(cell, 0.3);
  strokeWith(HARM, 3);
}

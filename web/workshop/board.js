// The editor's picture of the level, and where it looks. It is painted again only where it has
// changed; in the middle of a pan or a pinch that would be slow, the last picture is stretched.
import { PLAN_MOST_BREADTH, PLAN_MOST_LENGTH } from '#c';
import { $ } from '../dom.js';
import { pixelRatio } from '../engine/display.js';
import { fit, matchScreen, paintPlan } from '../levels/plan.js';
import { sizeOf } from './draft.js';

/** @typedef {import('./draft.js').Draft} Draft */
/** @typedef {import('../levels/plan.js').Box} Box */

const LARGEST_TILE = 72; // In CSS pixels.
const SHADOW_TILES = 3; // From a change, within which the picture may change too.
const SETTLE_MS = 140;

const canvas = /** @type {HTMLCanvasElement} */ ($('#board-picture'));

// Its scale is in CSS pixels.
export const view = { x: 0, y: 0, scale: 1 };

/** @type {{draft: Draft, view: typeof view} | null} What the canvas shows. */
let painted = null;
let level = ''; // The JSON of the latest draft.
let settling = 0;

const screenSize = () => ({ width: canvas.clientWidth, height: canvas.clientHeight });

/** @param {Draft} draft */
function fitted(draft) {
  const { width, height } = sizeOf(draft);
  return fit({ x: -0.2, y: -0.2, width: width + 0.4, height: height + 0.4 }, screenSize());
}

/** @param {Draft} draft */
export const showAll = (draft) => Object.assign(view, fitted(draft));

/** @type {(point: {x: number, y: number}) => import('./draft.js').Cell} From the board's top left. */
export const cellAt = ({ x, y }) => [
  Math.floor(view.x + x / view.scale),
  Math.floor(view.y + y / view.scale),
];

/**
 * Carries what is under `from` to `to`, and grows it by `zoom`. The level never leaves the middle.
 * @type {(draft: Draft, from: {x: number, y: number}, to: {x: number, y: number}, zoom: number) => void}
 */
export function carry(draft, from, to, zoom) {
  const least = Math.min(fitted(draft).scale * 0.8, LARGEST_TILE);
  const scale = Math.min(Math.max(view.scale * zoom, least), LARGEST_TILE);
  const [size, screen] = [sizeOf(draft), screenSize()];
  for (const [axis, side] of /** @type {const} */ ([
    ['x', 'width'],
    ['y', 'height'],
  ])) {
    const half = screen[side] / scale / 2;
    const wanted = view[axis] + from[axis] / view.scale - to[axis] / scale;
    view[axis] = Math.min(Math.max(wanted, -half), size[side] - half);
  }
  view.scale = scale;
}

/** @type {(before: Draft, draft: Draft) => Box | null} In tiles. Null if nothing has. */
function changedBox(before, draft) {
  const size = sizeOf(draft);
  const same =
    before.things.length === draft.things.length &&
    before.things.every((thing, i) => thing === draft.things[i]);
  if (!same || before.title.ring !== draft.title.ring) return { x: 0, y: 0, ...size };
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
  draft.floors.forEach((row, y) => {
    if (row === before.floors[y] && draft.items[y] === before.items[y]) return;
    for (let x = 0; x < size.width; x++) {
      if (row[x] === before.floors[y][x] && draft.items[y][x] === before.items[y][x]) continue;
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
    }
  });
  if (right < 0) return null;
  const [x, y] = [left - SHADOW_TILES, top - SHADOW_TILES];
  return { x, y, width: right + 1 + SHADOW_TILES - x, height: bottom + 1 + SHADOW_TILES - y };
}

/** @type {(draft: Draft, box: Box) => void} */
function paintBox(draft, box) {
  const { width, height } = sizeOf(draft);
  const scale = view.scale * pixelRatio();
  /** @type {(tiles: number, from: number, most: number) => number} */
  const pixel = (tiles, from, most) =>
    Math.min(Math.max(Math.round((tiles - from) * scale), 0), most);
  const x = pixel(Math.max(box.x, 0), view.x, canvas.width);
  const y = pixel(Math.max(box.y, 0), view.y, canvas.height);
  const area = {
    x,
    y,
    width: pixel(Math.min(box.x + box.width, width), view.x, canvas.width) - x,
    height: pixel(Math.min(box.y + box.height, height), view.y, canvas.height) - y,
  };
  if (area.width > 0 && area.height > 0) paintPlan(canvas, level, { ...view, scale }, area);
}

/** @param {Draft} draft */
function paintAll(draft) {
  matchScreen(canvas).style.transform = '';
  paintBox(draft, { x: 0, y: 0, ...sizeOf(draft) });
  painted = { draft, view: { ...view } };
}

/** @param {Draft} draft whether all that is in view takes only a patch or two */
function isQuick(draft) {
  const [size, screen] = [sizeOf(draft), screenSize()];
  const tiles =
    Math.min(size.width, screen.width / view.scale) *
    Math.min(size.height, screen.height / view.scale);
  return tiles < PLAN_MOST_LENGTH * PLAN_MOST_BREADTH;
}

// The next picture is made from nothing.
export function forgetPicture() {
  clearTimeout(settling);
  painted = null;
}

/** @type {(draft: Draft, json: string) => void} */
export function paintBoard(draft, json) {
  const last = painted;
  level = json;
  if (!last || `${Object.values(sizeOf(last.draft))}` !== `${Object.values(sizeOf(draft))}`)
    return paintAll(draft);
  const { x, y, scale } = last.view;
  const moved = x !== view.x || y !== view.y || scale !== view.scale;
  const changed = last.draft !== draft && changedBox(last.draft, draft);
  last.draft = draft;
  if (!moved && !changed) return;
  clearTimeout(settling);
  if (isQuick(draft) || (moved && changed)) return paintAll(draft);
  // A bowl or a slope takes its shape from all its tiles, so the whole is painted again in the end.
  settling = window.setTimeout(() => paintAll(draft), moved ? SETTLE_MS : 4 * SETTLE_MS);
  if (changed) return paintBox(draft, changed);
  canvas.style.transform = `translate(${(x - view.x) * view.scale}px, ${(y - view.y) * view.scale}px) scale(${view.scale / scale})`;
}

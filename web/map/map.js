// The map screen: panning, zooming, and travel between lanterns. It is the script of a pack.
import { COMMAND_TRAVEL, ROOM_TILES, TILE_LANTERN_LIT } from '#c';
import { $, element, icon, labelled } from '../dom.js';
import { engine, status } from '../engine/engine.js';
import { boundToKey, letterCode } from '../input/bindings.js';
import { ringName } from '../text/names.js';
import { t } from '../text/text.js';
import { command } from '../screens/flow.js';
import { forgetPlates } from './plates.js';
import { drawMap, leastScale, MARKS } from './picture.js';

export { showEnding } from './ending.js';
import { cameTooSoon } from '../screens/presses.js';
import { act, addActions, currentScreen, pushScreen } from '../screens/screens.js';

/** @typedef {import('./picture.js').Point} Point */

// In CSS pixels.
const [USUAL_SCALE, MOST_SCALE] = [50, 96];
const [TAP_SLOP, TAP_REACH, KEY_STEP] = [8, 26, 48];

const ZOOM_STEP = 1.4;

const canvas = /** @type {HTMLCanvasElement} */ ($('#map canvas'));
const view = { x: 0, y: 0, scale: USUAL_SCALE };
let ball = { x: 0, y: 0 };
/** @type {Point[]} The lit ones in view, but for any in the ball's room. */
let lanterns = [];
/** @type {Point | undefined} */
let chosen;
let drawDue = false;

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

function draw() {
  drawDue = false;
  if (currentScreen() !== 'map' || !canvas.clientWidth || !canvas.clientHeight) return;
  view.scale = Math.min(Math.max(view.scale, leastScale(canvas)), MOST_SCALE);
  const room = { x: Math.floor(ball.x) + 0.5, y: Math.floor(ball.y) + 0.5 };
  lanterns = drawMap(canvas, view, ball, chosen).filter(
    (mark) => mark.kind === TILE_LANTERN_LIT && distance(mark, room) > 0,
  );
}

/**
 * @param {number} right in CSS pixels, like `down`
 * @param {number} down
 * @param {number} [zoom]
 * @param {Point} [about] the place on screen that the zoom leaves still. By default, its middle
 */
function move(right, down, zoom = 1, about) {
  const scale = Math.min(Math.max(view.scale * zoom, leastScale(canvas)), MOST_SCALE);
  const shift = 1 / view.scale - 1 / scale;
  view.x += right / view.scale + (about ? about.x - canvas.clientWidth / 2 : 0) * shift;
  view.y += down / view.scale + (about ? about.y - canvas.clientHeight / 2 : 0) * shift;
  view.scale = scale;
  if (!drawDue) requestAnimationFrame(draw);
  drawDue = true;
}

/** @param {Point} [lantern] */
function choose(lantern) {
  chosen = lantern;
  const advice = t(status.canTravel ? 'map.pick' : 'map.noTravel', { ring: ringName(status.ring) });
  const away =
    lantern && status.canTravel && t('map.away', { count: Math.round(distance(lantern, ball)) });
  $('#map p').textContent = away || advice;
  // It keeps its place, or it would slide under the finger that picks a lantern.
  $('#map [data-do=travel]').toggleAttribute('disabled', !away);
  move(0, 0);
}

function travel() {
  if (chosen && status.canTravel)
    command(COMMAND_TRAVEL, Math.floor(chosen.x), Math.floor(chosen.y));
}

// Steps outwards from the ball, and then begins again.
function nextLantern() {
  const from = chosen ?? ball;
  const room = engine.nextLantern(Math.floor(from.x), Math.floor(from.y));
  const next = room ? { x: room.x + 0.5, y: room.y + 0.5 } : undefined;
  view.x = (next ?? ball).x;
  view.y = (next ?? ball).y;
  choose(next);
}

/** @param {PointerEvent} event */
function tap({ clientX, clientY }) {
  const x = view.x + (clientX - canvas.clientWidth / 2) / view.scale;
  const y = view.y + (clientY - canvas.clientHeight / 2) / view.scale;
  const [nearest] = lanterns.sort((a, b) => distance(a, { x, y }) - distance(b, { x, y }));
  choose(nearest && distance(nearest, { x, y }) * view.scale < TAP_REACH ? nearest : undefined);
  travel();
}

function listenToPointers() {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  let dragged = 0;
  canvas.onpointerdown = ({ pointerId, x, y }) => {
    canvas.setPointerCapture(pointerId);
    dragged = fingers.size ? TAP_SLOP : 0;
    fingers.set(pointerId, { x, y });
  };
  canvas.onpointermove = ({ pointerId, x, y }) => {
    const was = fingers.get(pointerId);
    if (!was) return;
    const other = [...fingers.values()].find((each) => each !== was);
    const zoom = other ? (distance(other, { x, y }) + 1) / (distance(other, was) + 1) : 1;
    fingers.set(pointerId, { x, y });
    dragged += distance(was, { x, y });
    move(
      (was.x - x) / fingers.size,
      (was.y - y) / fingers.size,
      zoom,
      other && { x: (x + other.x) / 2, y: (y + other.y) / 2 },
    );
  };
  canvas.onpointerup = (event) =>
    fingers.delete(event.pointerId) && dragged < TAP_SLOP && !cameTooSoon(event) && tap(event);
  canvas.onpointercancel = ({ pointerId }) => fingers.delete(pointerId);
  canvas.onwheel = (event) => {
    event.preventDefault();
    move(0, 0, ZOOM_STEP ** (-Math.sign(event.deltaY) / 3), event);
  };
}

const close = () => act('back');

/** @type {Record<string, () => unknown>} */
const KEYS = {
  arrowleft: () => move(-KEY_STEP, 0),
  arrowright: () => move(KEY_STEP, 0),
  arrowup: () => move(0, -KEY_STEP),
  arrowdown: () => move(0, KEY_STEP),
  '+': () => move(0, 0, ZOOM_STEP),
  '=': () => move(0, 0, ZOOM_STEP),
  '-': () => move(0, 0, 1 / ZOOM_STEP),
  KeyL: nextLantern,
  enter: travel,
};

export function openMap() {
  const { x, y } = window.plumb.state();
  ball = { x: x / ROOM_TILES, y: y / ROOM_TILES };
  Object.assign(view, ball);
  forgetPlates();
  choose();
  pushScreen('map');
}

const legend = Object.entries(MARKS).map(([kind, [name, colour]]) => {
  const mark = icon(name);
  mark.setAttribute('style', `color: ${colour}`);
  return element('li', {}, mark, labelled('span', `map.marks.${kind}`));
});
$('#map ul').append(...legend);
listenToPointers();
canvas.onkeydown = (/** @type {KeyboardEvent} */ event) => {
  const closes = boundToKey(event) === 'map' && !event.repeat;
  const action = KEYS[event.key.toLowerCase()] ?? (closes ? close : KEYS[letterCode(event)]);
  if (!action || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  action();
};
addEventListener('resize', draw);
addActions({ zoomIn: KEYS['+'], zoomOut: KEYS['-'], nextLantern, travel });

// The keyboard: steering in play, and moving about the menus.
import { CONTROL_KEYS } from '#c';
import { engine } from '../engine/engine.js';
import { act, currentScreen } from '../screens/screens.js';
import { actionOfKey, learnLegend, SHORTCUTS } from './bindings.js';
import { stepInMenu } from './focus.js';

/** @type {Record<string, [x: number, y: number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const TEXT_FIELDS = 'textarea:not([readonly]), input:is(:not([type]), [type=text], [type=number])';

/** @type {Map<string, string>} The action of each key that is down, by its code. */
const held = new Map();

function report() {
  const actions = [...held.values()];
  /** @type {(less: string, more: string) => number} */
  const along = (less, more) => Number(actions.includes(more)) - Number(actions.includes(less));
  const [x, y] = [along('left', 'right'), along('up', 'down')];
  engine?.device(CONTROL_KEYS, x, y, actions.includes('button'));
}

function releaseAll() {
  held.clear();
  report();
}

/** @param {KeyboardEvent} event */
function inMenu(event) {
  const { key, repeat } = event;
  const target = /** @type {HTMLElement} */ (event.target);
  document.body.classList.add('keyed');
  if (key === 'Escape' && !repeat) act('back');
  if (key === 'Enter' && target.matches('[type=radio], [type=checkbox]')) target.click();
  if (!ARROWS[key]) return;
  const [x, y] = ARROWS[key];
  if (x && target.matches(`${TEXT_FIELDS}, [type=range]`)) return;
  event.preventDefault();
  // An arrow may still be down from play.
  if (!repeat) stepInMenu(x, y);
}

/** @param {KeyboardEvent} event */
function press(event) {
  // A Mac does not report a key that comes up while Cmd is down.
  if (event.metaKey) releaseAll();
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  learnLegend(event);
  if (currentScreen()) return inMenu(event);
  const action = actionOfKey(event);
  if (!action) return;
  event.preventDefault(); // Or the page round a frame would scroll.
  if (SHORTCUTS.includes(action)) return void (event.repeat || act(action));
  if (held.has(event.code)) return;
  held.set(event.code, action);
  report();
}

export function listenToKeys() {
  addEventListener('keydown', press);
  addEventListener('keyup', ({ code }) => held.delete(code) && report());
  addEventListener('pointerdown', () => document.body.classList.remove('keyed'));
  addEventListener('blur', releaseAll);
}

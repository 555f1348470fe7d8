// The keyboard: steering in play, and moving about the menus.
import { KEYS, wasm } from '../engine/engine.js';
import { act, currentScreen, moveFocus } from '../screens/screens.js';

/** @type {Record<string, number[]>} By position, so that WASD stays together on any layout. */
const DIRECTIONS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  KeyA: [-1, 0],
  KeyD: [1, 0],
  KeyW: [0, -1],
  KeyS: [0, 1],
  Space: [0, 0],
};

/** @type {Record<string, string>} */
const SHORTCUTS = { escape: 'pause', p: 'pause', m: 'map', u: 'offer' };

/** @type {Set<string>} */
const held = new Set();

function report() {
  /** @param {number} axis */
  const along = (axis) => Math.sign([...held].reduce((sum, key) => sum + DIRECTIONS[key][axis], 0));
  wasm?._plumb_device(KEYS, along(0), along(1), held.has('Space'));
}

/** @param {KeyboardEvent} event */
function inMenu(event) {
  const { key, code, repeat } = event;
  document.body.classList.add('keyed');
  // Space may still be down from play, and must not choose for the player.
  if (repeat && code === 'Space') event.preventDefault();
  if (key === 'Escape' && !repeat) act('back');
  if (
    key.startsWith('Arrow') &&
    !repeat &&
    /** @type {Element} */ (event.target).matches('button,body')
  ) {
    event.preventDefault();
    moveFocus(DIRECTIONS[key][0] + DIRECTIONS[key][1]);
  }
}

/** @param {KeyboardEvent} event */
function press(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (currentScreen()) return inMenu(event);
  const shortcut = SHORTCUTS[event.key.toLowerCase()];
  if (DIRECTIONS[event.code]) {
    event.preventDefault(); // Or the page round a frame would scroll.
    if (held.has(event.code)) return;
    held.add(event.code);
    report();
  } else if (shortcut && !event.repeat) {
    act(shortcut);
  }
}

export function listenToKeys() {
  addEventListener('keydown', press);
  addEventListener('keyup', ({ code }) => held.delete(code) && report());
  addEventListener('pointerdown', () => document.body.classList.remove('keyed'));
  addEventListener('blur', () => {
    held.clear();
    report();
  });
}

// Gamepads, all of them at once. They can only be polled, which is done while one is connected.
//
// Pedals, throttles and even some mice are listed as gamepads, with no standard mapping. Such a
// device may rest with a button down or its axes in a corner, so it must first show that it moves.
import { CONTROL_GAMEPAD } from '#c';
import { engine } from '../engine/engine.js';
import { mayChoose } from '../screens/presses.js';
import { act, currentScreen } from '../screens/screens.js';
import { actionOfButton, MOST_BUTTONS, padBindings, SHORTCUTS } from './bindings.js';
import { stepInMenu } from './focus.js';

const [A, B, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 9, 12, 13, 14, 15];
const FLICK = 0.6; // How far the stick must go to count as a step in a menu.
const CENTRED = 0.3;
const CORNERED = 0.99;

/**
 * @typedef {object} Trust What a device has shown of itself.
 * @property {number} stuck a bit for each button that has been down ever since it was first seen
 * @property {boolean} centred whether its stick has been seen in the middle
 * @property {boolean} pressed whether a button has been pressed
 */

/** @type {Map<number, Trust>} By the device's index. */
const trusts = new Map();
const all = { down: 0, x: 0, y: 0 }; // Every device's buttons, and the stick that leans furthest.
let wasDown = 0;
let polling = false;

/** @type {((button: number | undefined) => void) | undefined} */
let interceptor;

/** @param {typeof interceptor} take hears presses in the menu's place; a direction is undefined */
export const interceptButtons = (take) => void (interceptor = take);

/** @type {(buttons: number, button: number) => number} */
const bit = (buttons, button) => (buttons >> button) & 1;

/** @param {Gamepad} pad */
function read({ index, mapping, buttons, axes }) {
  const standard = mapping === 'standard';
  const [x, y] = [axes[0] || 0, axes[1] || 0];
  let down = 0;
  for (let i = 0; i < MOST_BUTTONS; i++) if (buttons[i]?.pressed) down |= 1 << i;

  const trust = trusts.get(index) ?? { stuck: standard ? 0 : down, centred: false, pressed: false };
  trusts.set(index, trust);
  trust.stuck &= down;
  down &= ~trust.stuck;
  trust.pressed ||= down !== 0;
  trust.centred ||= Math.hypot(x, y) < CENTRED;
  const cornered = Math.min(Math.abs(x), Math.abs(y)) > CORNERED;
  const steers = standard || (trust.centred && (trust.pressed || !cornered));

  all.down |= down;
  if (steers && Math.hypot(x, y) > Math.hypot(all.x, all.y)) [all.x, all.y] = [x, y];
}

/** @param {number} button newly pressed */
function inMenu(button) {
  const direction = button >= UP && button <= RIGHT;
  const step = button === UP || button === LEFT ? -1 : 1;
  document.body.classList.add('keyed');
  if (interceptor) interceptor(direction ? undefined : button);
  else if (direction) button >= LEFT ? stepInMenu(step, 0) : stepInMenu(0, step);
  else if (button === B || button === START) act('back');
  else if (button === A && mayChoose('gamepad'))
    /** @type {HTMLElement} */ (document.activeElement).click();
}

function poll() {
  all.down = all.x = all.y = 0;
  polling = false;
  for (const pad of navigator.getGamepads()) {
    if (!pad?.connected) continue;
    polling = true;
    read(pad);
  }
  if (polling) requestAnimationFrame(poll);

  let { down } = all;
  const x = bit(down, RIGHT) - bit(down, LEFT) || all.x;
  const y = bit(down, DOWN) - bit(down, UP) || all.y;
  if (Math.abs(x) > FLICK) down |= 1 << (x < 0 ? LEFT : RIGHT);
  else if (Math.abs(y) > FLICK) down |= 1 << (y < 0 ? UP : DOWN);
  const pressed = down & ~wasDown;
  wasDown = down;

  const holding = bit(down, Number(padBindings.inputOf('button'))) > 0;
  if (!currentScreen() || !polling) engine?.device(CONTROL_GAMEPAD, x, y, holding);
  for (let button = 0; pressed >> button; button++) {
    if (!bit(pressed, button)) continue;
    if (currentScreen()) return inMenu(button);
    const action = actionOfButton(button);
    if (action && SHORTCUTS.includes(action)) return act(action);
  }
}

export function listenToGamepads() {
  addEventListener('gamepadconnected', () => polling || poll());
  addEventListener('gamepaddisconnected', ({ gamepad }) => trusts.delete(gamepad?.index));
}

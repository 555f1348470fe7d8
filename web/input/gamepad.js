// Gamepads, in the standard layout. They can only be polled, which is done while one is connected.
import { GAMEPAD, wasm } from '../engine/engine.js';
import { mayChoose } from '../screens/presses.js';
import { act, currentScreen, moveFocus } from '../screens/screens.js';

const [A, B, X, Y, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 2, 3, 9, 12, 13, 14, 15];
const FLICK = 0.6; // How far the stick must go to count as a step in a menu.

/** @type {Record<number, string>} */
const SHORTCUTS = { [START]: 'pause', [Y]: 'map', [X]: 'offer' };

let polling = false;
let wasDown = 0; // A bit for each button.

/** @param {number} button newly pressed */
function inMenu(button) {
  const focused = /** @type {HTMLInputElement} */ (document.activeElement);
  const step = button === UP || button === LEFT ? -1 : 1;
  document.body.classList.add('keyed');
  if (button === A) mayChoose('gamepad') && focused.click();
  else if (button === B || button === START) act('back');
  else if (button < UP) return;
  else if (button >= LEFT && focused.type === 'range') {
    focused.stepUp(step);
    focused.dispatchEvent(new Event('input', { bubbles: true }));
  } else moveFocus(step);
}

function poll() {
  const pad = navigator.getGamepads().find((each) => each?.connected);
  polling = Boolean(pad);
  if (!pad) return wasm?._plumb_device(GAMEPAD, 0, 0, false);
  requestAnimationFrame(poll);

  let down = 0;
  for (let i = 0; i <= RIGHT; i++) if (pad.buttons[i]?.pressed) down |= 1 << i;
  const x = ((down >> RIGHT) & 1) - ((down >> LEFT) & 1) || pad.axes[0] || 0;
  const y = ((down >> DOWN) & 1) - ((down >> UP) & 1) || pad.axes[1] || 0;
  if (Math.abs(x) > FLICK) down |= 1 << (x < 0 ? LEFT : RIGHT);
  else if (Math.abs(y) > FLICK) down |= 1 << (y < 0 ? UP : DOWN);
  const pressed = down & ~wasDown;
  wasDown = down;

  if (!currentScreen()) wasm?._plumb_device(GAMEPAD, x, y, down & (1 << A));
  if (!pressed) return;
  const button = 31 - Math.clz32(pressed);
  if (currentScreen()) inMenu(button);
  else if (SHORTCUTS[button]) act(SHORTCUTS[button]);
}

export function listenToGamepads() {
  addEventListener('gamepadconnected', () => polling || poll());
}

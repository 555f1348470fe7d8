// Fingers and the mouse. With tilt, any finger is the button. Without it the first drags a stick
// from wherever it lands, and any other is the button.
import { $ } from '../dom.js';
import { PLAYER, status, TOUCH, wasm } from '../engine/engine.js';
import { settings } from '../screens/settings.js';

const REACH = 60; // CSS pixels from the stick's centre to full force.

const stick = $('#stick');
const knob = $('#stick div');

/** @type {Set<number>} */
const pressing = new Set();
/** @type {{id: number, x: number, y: number} | null} The steering finger, and the stick's centre. */
let drag = null;
let pushX = 0;
let pushY = 0;

const report = () => wasm?._plumb_device(TOUCH, pushX, pushY, pressing.size > 0);

/** @param {PointerEvent} event */
function move({ pointerId, clientX, clientY }) {
  if (drag?.id !== pointerId) return;
  // Past its reach the stick follows the finger, so that turning back is never a long way.
  const beyond = Math.max(Math.hypot(clientX - drag.x, clientY - drag.y) / REACH, 1);
  const x = (clientX - drag.x) / beyond;
  const y = (clientY - drag.y) / beyond;
  drag.x = clientX - x;
  drag.y = clientY - y;
  pushX = x / REACH;
  pushY = y / REACH;
  stick.style.translate = `${drag.x}px ${drag.y}px`;
  knob.style.translate = `${x}px ${y}px`;
  report();
}

/** @param {PointerEvent} event */
function press(event) {
  if (event.button > 0 || status.driver !== PLAYER) return;
  /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
  const tilting = status.sensor && !settings.tiltOff;
  if (tilting || drag || event.currentTarget === $('#button')) {
    pressing.add(event.pointerId);
    if (tilting) wasm._plumb_suggest(TOUCH);
    report();
  } else {
    drag = { id: event.pointerId, x: event.clientX, y: event.clientY };
    stick.hidden = false;
    move(event);
  }
}

/** @param {{pointerId: number}} event */
function release({ pointerId }) {
  pressing.delete(pointerId);
  if (drag?.id === pointerId) {
    drag = null;
    pushX = pushY = 0;
    stick.hidden = true;
  }
  report();
}

export function listenToTouch() {
  for (const surface of [$('#game'), $('#button')]) {
    surface.onpointerdown = press;
    surface.onpointermove = move;
    surface.onpointerup = surface.onpointercancel = release;
    // A held finger would otherwise bring up a menu, or on iOS the magnifier.
    surface.oncontextmenu = (event) => event.preventDefault();
    surface.addEventListener('touchstart', (event) => event.preventDefault(), { passive: false });
  }
}

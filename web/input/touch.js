// Fingers and the mouse. With tilt, any finger is the button. Without it the first drags a stick
// from wherever it lands, and any other is the button.
import { CONTROL_TOUCH, DRIVER_PLAYER } from '#c';
import { $ } from '../dom.js';
import { engine, status } from '../engine/engine.js';
import { settings } from '../screens/settings.js';

const REACH = 60; // CSS pixels from the stick's centre to full force.

const stick = $('#stick');
const knob = $('#stick div');
const surfaces = [$('#game'), $('#button')];

/** @type {Set<number>} */
const pressing = new Set();
/** @type {{id: number, x: number, y: number} | null} The steering finger, and the stick's centre. */
let drag = null;
let pushX = 0;
let pushY = 0;

const report = () => engine?.device(CONTROL_TOUCH, pushX, pushY, pressing.size > 0);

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
  stick.style.transform = `translate(${drag.x}px, ${drag.y}px)`;
  knob.style.transform = `translate(${x}px, ${y}px)`;
  report();
}

/** @param {PointerEvent} event */
function press(event) {
  if (event.button > 0 || status.driver !== DRIVER_PLAYER) return;
  /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
  const tilting = status.sensor && !settings.tiltOff;
  if (tilting || drag || event.currentTarget === $('#button')) {
    pressing.add(event.pointerId);
    if (tilting) engine.suggest(CONTROL_TOUCH);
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

let besidePlay = false; // One of the fingers since the screen was last bare has been playing.

/** @param {TouchEvent} event */
function noteFingers({ touches, changedTouches }) {
  if (touches.length === changedTouches.length) besidePlay = false;
  besidePlay ||= [...touches].some(({ target }) => surfaces.some((each) => each === target));
}

// A browser makes a click only of a finger that is alone on the screen.
/** @param {TouchEvent} event */
function clickBesidePlay(event) {
  if (!besidePlay || !event.cancelable) return;
  for (const { target, clientX, clientY } of event.changedTouches) {
    const control = /** @type {Element} */ (target).closest('button:not(#button), label, a');
    if (!control?.contains(document.elementFromPoint(clientX, clientY))) continue;
    event.preventDefault();
    control.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1 }));
  }
}

export function listenToTouch() {
  addEventListener('touchstart', noteFingers, { passive: true });
  addEventListener('touchend', clickBesidePlay);
  for (const surface of surfaces) {
    surface.onpointerdown = press;
    surface.onpointermove = move;
    surface.onpointerup = surface.onpointercancel = release;
    // A held finger would otherwise bring up a menu, or on iOS the magnifier.
    surface.oncontextmenu = (event) => event.preventDefault();
    surface.addEventListener('touchstart', (event) => event.preventDefault(), { passive: false });
  }
}

// Keeps a press from acting on a control that the player has not had time to read.
//
// A menu that has just opened is settling: body.settling lets no pointer reach its controls, and a
// press that began meanwhile, or before it opened, does nothing when it ends.

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 40;
const UNASKED_MS = 800; // A menu that opens by itself takes longer to notice,
const LULL_MS = 400; // and waits until the player has stopped firing,
const LONGEST_MS = 2500; // though not for ever.

const CHOOSING_KEYS = ['Space', 'Enter', 'NumpadEnter'];
const CONTROLS = 'button, a, label, input';

/** @typedef {string | number} Source A key's code, a gamepad's button or a pointer's id. */

/** @type {{unasked: boolean, openedBy: Source, timers: number[], holds: number} | null} */
let settling = null;
/** @type {Source} */
let lastSource = '';
/** Each press that is under way, and whether it may act. @type {Map<Source, boolean>} */
const held = new Map();
let refusedAt = -Infinity; // When a pointer's press that may not act last ended.
/** @type {{x: number, y: number, at: number, control: Element | null}} */
let lastTap = { x: 0, y: 0, at: -Infinity, control: null };

export function stopSettling() {
  settling?.timers.forEach(clearTimeout);
  settling = null;
  document.body.classList.remove('settling');
}

/** @param {number} milliseconds that the menu must wait, at least */
function holdFor(milliseconds) {
  const now = settling;
  if (!now) return;
  now.holds++;
  now.timers.push(window.setTimeout(() => --now.holds || stopSettling(), milliseconds));
}

/**
 * Call when controls have appeared or moved.
 * @param {boolean} [unasked] whether they have broken into play
 */
export function settle(unasked = false) {
  if (settling?.unasked) return;
  stopSettling();
  const timers = [window.setTimeout(stopSettling, LONGEST_MS)];
  settling = { unasked, openedBy: lastSource, timers, holds: 0 };
  holdFor(unasked ? UNASKED_MS : DOUBLE_TAP_MS);
  for (const source of held.keys()) held.set(source, false);
  document.body.classList.add('settling');
}

// Whether a press now was most likely meant for the game that a menu has just covered.
export function meantForPlay() {
  if (settling?.unasked) holdFor(LULL_MS);
  return Boolean(settling?.unasked);
}

/**
 * Whether a key or a gamepad's button that has just gone down may choose in a menu. After one that
 * opened the menu, another is deliberate however soon it comes.
 * @param {string} source
 */
export function mayChoose(source) {
  lastSource = source;
  return !meantForPlay() && settling?.openedBy !== source;
}

/** @param {PointerEvent} event */
function pointerDown({ pointerId, x, y, timeStamp: at, target }) {
  const control = /** @type {Element} */ (target).closest(CONTROLS);
  const doubled =
    at - lastTap.at < DOUBLE_TAP_MS && Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP_PIXELS;
  // The first tap may have slid another control under the finger.
  const slid =
    doubled && lastTap.control && lastTap.control !== control && !covers(lastTap.control, lastTap);
  held.set(pointerId, !meantForPlay() && !settling && !slid);
  lastTap = { x, y, at, control };
  lastSource = pointerId;
}

/** @type {(element: Element, point: {x: number, y: number}) => boolean} */
function covers(element, { x, y }) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** @param {PointerEvent} event */
function pointerUp({ pointerId, timeStamp }) {
  refusedAt = held.get(pointerId) === false ? timeStamp : -Infinity;
  held.delete(pointerId);
  lastTap.at = timeStamp;
}

/** @param {Event} event */
function refuse(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {Event} event */
const inMenu = ({ target }) => target instanceof Element && Boolean(target.closest('dialog'));

/** @param {MouseEvent} event that ends a pointer's press */
export const cameTooSoon = (event) => event.timeStamp - refusedAt < DOUBLE_TAP_MS;

/** @param {MouseEvent} event */
function click(event) {
  const byPointer = event.detail > 0;
  if (byPointer && cameTooSoon(event) && inMenu(event)) refuse(event);
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  const { code, repeat, target } = event;
  if (!CHOOSING_KEYS.includes(code)) return void (lastSource = code);
  const typing = target instanceof Element && target.matches('textarea, input:not([type])');
  if (typing) return void (lastSource = code);
  if (!repeat) held.set(code, mayChoose(code));
  if ((repeat || !held.get(code)) && inMenu(event)) refuse(event);
}

// A button takes Space as it comes up.
/** @param {KeyboardEvent} event */
function keyUp(event) {
  if (held.get(event.code) === false) event.preventDefault();
  held.delete(event.code);
}

export function guardPresses() {
  addEventListener('pointerdown', pointerDown, true);
  addEventListener('pointerup', pointerUp, true);
  addEventListener('pointercancel', pointerUp, true);
  addEventListener('click', click, true);
  addEventListener('keydown', keyDown, true);
  addEventListener('keyup', keyUp, true);
}

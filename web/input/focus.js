// Moving about a menu by direction, for the arrow keys and the gamepad. Passing over a control never
// changes it, and no control holds on to up and down.
import { $$ } from '../dom.js';

const CONTROLS = '[open] :is(:is(button, input, select, textarea):enabled, a[href], summary)';

/** @param {number} step 1 for the next control of the menu, -1 for the one before */
function moveFocus(step) {
  const controls = $$(CONTROLS).filter((each) => each.offsetWidth);
  const at = controls.findIndex((each) => each === document.activeElement);
  controls.at(at < 0 ? Math.min(step, 0) : (at + step) % controls.length)?.focus();
}

/** @type {(x: number, y: number) => void} One of the two is 1 or -1. */
export function stepInMenu(x, y) {
  const focused = /** @type {HTMLInputElement} */ (document.activeElement);
  if (!x || focused.type !== 'range') return moveFocus(x + y);
  focused.stepUp(x);
  focused.dispatchEvent(new Event('input', { bubbles: true }));
}

// The screen on which keys and gamepad buttons are chosen. It is the script of a pack.
import { $, element } from '../dom.js';
import {
  actionOfButton,
  boundToKey,
  buttonName,
  keyBindings,
  keyName,
  learnLegend,
  padBindings,
} from './bindings.js';
import { interceptButtons } from './gamepad.js';
import { optionalText, t } from '../text/text.js';
import { addActions, pushScreen } from '../screens/screens.js';

/** @typedef {import('./bindings.js').Action} Action */
/** @typedef {{device: 'key' | 'pad', action: Action, button: HTMLButtonElement}} Cell */

const DEVICES = {
  key: { bindings: keyBindings, nameOf: keyName },
  pad: { bindings: padBindings, nameOf: buttonName },
};

const screen = $('#controls');
/** @type {Cell[]} */
const cells = [];
/** @type {Cell | undefined} The one that waits for a press. */
let waiting;
let takenKey = ''; // It must not click as it comes up.

/** @param {Action} action */
const actionName = (action) => optionalText(`controls.actions.${action}`);

/** @param {string} [message] */
function show(message = t('controls.about')) {
  for (const cell of cells) {
    const { device, action, button } = cell;
    const input = DEVICES[device].nameOf(action);
    button.textContent = cell === waiting ? t('controls.waiting') : input;
    button.classList.toggle('waiting', cell === waiting);
    const label = t(`controls.${device}.label`, { action: actionName(action), input });
    button.setAttribute('aria-label', label);
  }
  $('#controls p').textContent = message;
}

/** @param {Cell} [cell] none to stop waiting */
function waitOn(cell) {
  cell?.button.focus(); // Safari does not, on a click.
  waiting = cell;
  interceptButtons(cell && hearButton);
  show(cell && t(`controls.${cell.device}.ask`, { action: actionName(cell.action) }));
}

/** @type {(cell: Cell, input: string, rival?: Action) => void} */
function choose({ device, action }, input, rival) {
  const { bindings, nameOf } = DEVICES[device];
  bindings.bind(action, input, rival);
  waitOn();
  if (rival && rival !== action)
    show(t('controls.swapped', { action: actionName(rival), input: nameOf(rival) }));
}

/** @param {number | undefined} button */
function hearButton(button) {
  if (waiting?.device !== 'pad' || button === undefined) waitOn();
  else choose(waiting, `${button}`, actionOfButton(button));
}

/** @param {KeyboardEvent} event */
function hearKey(event) {
  const { code, repeat, ctrlKey, metaKey, altKey } = event;
  if (!waiting || code === 'Tab') return;
  event.stopPropagation();
  if (ctrlKey || metaKey || altKey) return show(t('controls.reserved'));
  event.preventDefault();
  takenKey = code;
  if (repeat) return;
  learnLegend(event);
  if (code === 'Escape' || waiting.device !== 'key') waitOn();
  else if (keyBindings.inputs.includes(code)) choose(waiting, code, boundToKey(event));
  else show(t('controls.reserved'));
}

/** @type {(device: Cell['device'], action: Action) => HTMLElement} */
function makeCell(device, action) {
  if (!DEVICES[device].bindings.actions.includes(action))
    return element('td', {}, t('controls.stick'));
  const button = element('button', { name: `${device}-${action}` });
  const cell = { device, action, button };
  button.onclick = () => waitOn(waiting === cell ? undefined : cell);
  button.onblur = () => waiting === cell && waitOn();
  cells.push(cell);
  return element('td', {}, button);
}

export function openControls() {
  show();
  pushScreen('controls');
}

for (const action of keyBindings.actions) {
  const heading = element('th', { scope: 'row' }, actionName(action));
  const row = element('tr', {}, heading, makeCell('key', action), makeCell('pad', action));
  $('#controls tbody').append(row);
}
screen.onkeydown = hearKey;
screen.onkeyup = (/** @type {KeyboardEvent} */ event) => {
  if (event.code === takenKey) event.preventDefault();
  takenKey = '';
};
addActions({
  resetControls() {
    keyBindings.reset();
    padBindings.reset();
    show();
  },
});

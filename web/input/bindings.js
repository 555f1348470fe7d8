// Which key and which gamepad button does what. The player's own choices are among the settings.
import { changeSetting, settings } from '../screens/settings.js';
import { optionalText, t } from '../text/text.js';

/** @typedef {'up' | 'left' | 'down' | 'right' | 'button' | 'pause' | 'map' | 'offer'} Action */
/** @typedef {import('../screens/settings.js').Setting} Setting */

/**
 * Each action's setting, and what it has until the player chooses: a key's code, or the number of a
 * button in the standard layout.
 * @typedef {Partial<Record<Action, [Setting, string]>>} Slots
 */

/** @type {Slots} */
const KEY_SLOTS = {
  up: ['keyUp', 'KeyW'],
  left: ['keyLeft', 'KeyA'],
  down: ['keyDown', 'KeyS'],
  right: ['keyRight', 'KeyD'],
  button: ['keyButton', 'Space'],
  pause: ['keyPause', 'KeyP'],
  map: ['keyMap', 'KeyM'],
  offer: ['keyOffer', 'KeyU'],
};

/** @type {Slots} */
const PAD_SLOTS = {
  button: ['padButton', '0'],
  pause: ['padPause', '9'],
  map: ['padMap', '3'],
  offer: ['padOffer', '2'],
};

/** @type {Record<string, Action>} These work too, unless they have been given another job. */
const SPARE_KEYS = {
  ArrowUp: 'up',
  ArrowLeft: 'left',
  ArrowDown: 'down',
  ArrowRight: 'right',
  Escape: 'pause',
};

/** @type {Action[]} These open a menu, and the rest are held. */
export const SHORTCUTS = ['pause', 'map', 'offer'];

/** @type {Record<string, string>} What is printed on a key: a guess, until it has been pressed. */
const legends = {
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
  IntlBackslash: '<',
};

// A setting holds a place in this list, counted from 1: add only at the end.
const CODES = [
  ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Key${letter}`),
  ...[...'0123456789'].flatMap((digit) => [`Digit${digit}`, `Numpad${digit}`]),
  ...Object.keys(legends),
  ...['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight', 'ShiftLeft', 'ShiftRight'],
  ...['Space', 'Enter', 'NumpadEnter', 'Backspace'],
];

export const MOST_BUTTONS = 31; // A gamepad's buttons are read into the bits of a number.
const BUTTONS = Array.from({ length: MOST_BUTTONS }, (_, button) => `${button}`);

// The bindings of one device. No two actions have the same input.
class Bindings {
  /**
   * @param {Slots} slots
   * @param {string[]} inputs that may be bound
   */
  constructor(slots, inputs) {
    this.slots = /** @type {Required<Slots>} */ (slots);
    this.inputs = inputs;
    this.actions = /** @type {Action[]} */ (Object.keys(slots));
  }

  /** @param {Action} action */
  chosen(action) {
    return this.inputs[settings[this.slots[action][0]] - 1];
  }

  /** @param {Action} action */
  inputOf(action) {
    return this.chosen(action) ?? this.slots[action][1];
  }

  /**
   * @param {Action} action
   * @param {string} input
   * @param {Action} [rival] which has that input now, and takes this action's in exchange
   */
  bind(action, input, rival) {
    if (rival && rival !== action) this.bind(rival, this.inputOf(action));
    changeSetting(this.slots[action][0], this.inputs.indexOf(input) + 1);
  }

  reset() {
    for (const action of this.actions) changeSetting(this.slots[action][0], 0);
  }
}

export const keyBindings = new Bindings(KEY_SLOTS, CODES);
export const padBindings = new Bindings(PAD_SLOTS, BUTTONS);

// A shortcut's usual key goes by its letter. All others go by place, so that WASD stays together.
/** @param {Action} action */
const goesByLetter = (action) => SHORTCUTS.includes(action) && !keyBindings.chosen(action);

/**
 * The code of the Latin letter that was typed. Where the layout has none there, as Russian has not,
 * the key's own code.
 * @param {KeyboardEvent} event
 */
export const letterCode = ({ key, code }) =>
  /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code;

/** @param {KeyboardEvent} event */
export function boundToKey(event) {
  /** @type {(byLetter: boolean, code: string) => Action | undefined} */
  const find = (byLetter, code) =>
    keyBindings.actions.find(
      (action) => goesByLetter(action) === byLetter && keyBindings.inputOf(action) === code,
    );
  return find(false, event.code) ?? find(true, letterCode(event));
}

/** @type {(event: KeyboardEvent) => Action | undefined} */
export const actionOfKey = (event) => boundToKey(event) ?? SPARE_KEYS[event.code];

/** @param {number} button */
export const actionOfButton = (button) =>
  padBindings.actions.find((action) => padBindings.inputOf(action) === `${button}`);

/** @param {{code: string, key: string, shiftKey?: boolean}} press */
export function learnLegend({ code, key, shiftKey }) {
  if (key?.length === 1 && !shiftKey) legends[code] = key.toUpperCase();
}

/** @param {Action} action */
export function keyName(action) {
  const code = keyBindings.inputOf(action);
  const last = code.slice(-1);
  if (/^Numpad\d/.test(code)) return t('controls.numpad', { digit: last });
  return optionalText(`controls.keys.${code}`) || (!goesByLetter(action) && legends[code]) || last;
}

/** @param {Action} action */
export function buttonName(action) {
  const button = Number(padBindings.inputOf(action));
  return optionalText(`controls.buttons.${button}`) || t('controls.button', { number: button + 1 });
}

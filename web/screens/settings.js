// The player's settings, which are kept in the save, and their screen.
import { AssistNames } from '#c';
import { $ } from '../dom.js';
import { engine } from '../engine/engine.js';

// Saves keep these by position, each as a whole number with 0 for the default: add only at the end.
export const settings = {
  tiltOff: 0,
  sensitivity: 0, // Tenths above or below 1.
  invertX: 0,
  invertY: 0,
  muted: 0,
  vibrationOff: 0,
  reducedMotion: 0, // 1 for on, -1 for off, 0 to follow the device.
  taught: 0, // A bit for each lesson that has been learnt: see hud/lessons.js.
  sawEnding: 0,
  taughtMore: 0, // Those from 32 on.
  toldOfInstalling: 0,
  buttonLeft: 0,
  // See input/bindings.js.
  keyUp: 0,
  keyLeft: 0,
  keyDown: 0,
  keyRight: 0,
  keyButton: 0,
  keyPause: 0,
  keyMap: 0,
  keyOffer: 0,
  padButton: 0,
  padPause: 0,
  padMap: 0,
  padOffer: 0,
  musicVolume: 0, // Steps above or below USUAL_VOLUME.
  effectsVolume: 0,
  language: 0, // From 1: see language.js. 0 follows the browser.
  assists: 0, // A bit for each Assist.
};

const USUAL_VOLUME = 7;

/** @typedef {keyof typeof settings} Setting */
const NAMES = /** @type {Setting[]} */ (Object.keys(settings));
const deviceIsCalm = matchMedia('(prefers-reduced-motion: reduce)');

/** @type {import('../storage/storage.js').Storage | undefined} */
let storage;
/** @type {ReturnType<typeof import('../audio/sound.js').createSound>} */
let sound;

/** @param {string} name */
const field = (name) =>
  /** @type {HTMLInputElement} */ ($(`#settings :is([name=${name}], [value=${name}])`));

/** Sets a slider, and returns its gain. @param {'musicVolume' | 'effectsVolume'} name */
function showVolume(name) {
  field(name).value = String(USUAL_VOLUME + settings[name]);
  field(name).disabled = Boolean(settings.muted);
  return (Number(field(name).value) / USUAL_VOLUME) ** 2;
}

/** @type {(() => unknown)[]} */
const watchers = [];

/** @param {() => unknown} update called whenever a setting may have changed */
export const watchSettings = (update) => watchers.push(update);

function apply() {
  const { tiltOff, invertX, invertY, muted, vibrationOff, reducedMotion } = settings;
  const calm = reducedMotion ? reducedMotion > 0 : deviceIsCalm.matches;
  const switches = {
    invertX,
    invertY,
    buttonLeft: settings.buttonLeft,
    sound: !muted,
    vibration: !vibrationOff,
    reducedMotion: calm,
  };
  for (const [name, on] of Object.entries(switches)) field(name).checked = Boolean(on);
  AssistNames.forEach((name, i) => (field(name).checked = Boolean((settings.assists >> i) & 1)));
  field(tiltOff ? 'touch' : 'tilt').checked = true;
  // The slider clamps whatever the save held.
  const slider = field('sensitivity');
  slider.value = String(1 + settings.sensitivity / 10);

  document.body.classList.toggle('calm', calm);
  document.body.classList.toggle('button-left', Boolean(settings.buttonLeft));
  sound.setMuted(Boolean(muted));
  sound.setVolumes(showVolume('effectsVolume'), showVolume('musicVolume'));
  sound.setVibration(!vibrationOff);
  engine?.configure(!!tiltOff, Number(slider.value), !!invertX, !!invertY, calm);
  engine?.assist(settings.assists);
  for (const update of watchers) update();
}

/**
 * @param {Setting} name
 * @param {number | boolean} value
 */
export function changeSetting(name, value) {
  settings[name] = Number(value);
  if (storage) storage.settings[NAMES.indexOf(name)] = settings[name];
  storage?.flush();
  apply();
}

/** @param {import('../storage/storage.js').Storage} from */
export function loadSettings(from) {
  storage = from;
  NAMES.forEach((name, i) => (settings[name] = from.settings[i]));
  apply();
}

/** @param {Event} event */
function edit({ target }) {
  const { name, value, checked } = /** @type {HTMLInputElement} */ (target);
  if (name === 'control') changeSetting('tiltOff', value === 'touch');
  if (name === 'sensitivity') changeSetting(name, Math.round(Number(value) * 10) - 10);
  if (name === 'invertX' || name === 'invertY' || name === 'buttonLeft')
    changeSetting(name, checked);
  if (name === 'sound') changeSetting('muted', !checked);
  if (name === 'musicVolume' || name === 'effectsVolume')
    changeSetting(name, Number(value) - USUAL_VOLUME);
  if (name === 'effectsVolume') sound.count(1);
  const assist = AssistNames.findIndex((each) => each === name);
  if (assist >= 0) changeSetting('assists', settings.assists ^ (1 << assist));
  if (name === 'vibration') changeSetting('vibrationOff', !checked);
  if (name === 'reducedMotion') changeSetting(name, checked ? 1 : -1);
}

/** @param {typeof sound} itsSound */
export function setUpSettings(itsSound) {
  sound = itsSound;
  $('#settings').oninput = edit;
  field('vibration').parentElement?.toggleAttribute('hidden', !navigator.vibrate);
  deviceIsCalm.onchange = apply;
  apply();
}

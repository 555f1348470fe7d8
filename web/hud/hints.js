// The line of help at the foot of the game. A remark passes by itself; a lesson stays, or comes
// back, until the player has done the thing.
import { ControlNames, DRIVER_PILOT, DRIVER_PLAYER, PHASE_PLAYING } from '#c';
import { $ } from '../dom.js';
import { status, watch } from '../engine/engine.js';
import { sceneName } from '../engine/worlds.js';
import { currentScreen, watchScreen } from '../screens/screens.js';
import { changeSetting, settings } from '../screens/settings.js';
import { optionalText, t } from '../text/text.js';
import { LESSONS } from './lessons.js';

const READING_MS = 4500;
const ROLLING_SPEED = 20; // In tenths of a tile a second: the ball has surely been steered.
const BRAKED_SPEED = 5;

const NAMES = Object.keys(LESSONS);

/** The lessons that have begun, and not ended. @type {Set<string>} */
const begun = new Set();
let remark = '';
let steered = false; // In this visit.
let shown = '';
let timer = 0;

/** @param {number} bit */
const wordOf = (bit) => (bit < 32 ? 'taught' : 'taughtMore');

/** @param {string} name */
const isLearnt = (name) => settings[wordOf(LESSONS[name].bit)] & (1 << (LESSONS[name].bit % 32));

/** @param {string} name */
function learn(name) {
  const { bit } = LESSONS[name];
  begun.delete(name);
  changeSetting(wordOf(bit), settings[wordOf(bit)] | (1 << (bit % 32)));
}

/** @param {string} name */
const applies = (name) => begun.has(name) && (LESSONS[name].where?.() ?? true);

// The key of what should be on screen.
function wanted() {
  if (currentScreen()) return '';
  if (remark || status.driver !== DRIVER_PLAYER) return remark;
  if (!steered && status.inLabyrinth) return `steer.${ControlNames[status.control]}`;
  return NAMES.find(applies) ?? '';
}

function finishReading() {
  if (shown === remark) remark = '';
  else learn(shown);
  show();
}

function show() {
  const key = wanted();
  const button = t(`hints.button.${ControlNames[status.control]}`);
  const text = key && optionalText(`hints.${key}`, { button });
  if ($('#hint').textContent !== text) $('#hint').textContent = text;
  if (key === shown) return;
  shown = key;
  clearTimeout(timer);
  const passes = key && (key === remark || (LESSONS[key] && !LESSONS[key].until));
  if (passes) timer = window.setTimeout(finishReading, READING_MS);
}

/** @param {string} key of a message in hints.json, or '' to withdraw the last */
function remarkOn(key) {
  remark = key;
  show();
}

/**
 * Tells the lessons that something has happened.
 * @param {string} signal
 */
export function teach(signal) {
  if (status.driver !== DRIVER_PLAYER) return;
  let changed = false;
  for (const name of NAMES) {
    const { after, until } = LESSONS[name];
    const ends = begun.has(name) && until?.includes(signal);
    const begins = after === signal && !begun.has(name) && !isLearnt(name);
    if (ends) learn(name);
    if (begins) begun.add(name);
    changed ||= ends || begins;
  }
  if (changed) show();
}

/** @type {(speed: number, braking: number) => void} */
export function noteRoll(speed, braking) {
  if (braking && speed >= BRAKED_SPEED) teach('braked');
  if (steered || speed < ROLLING_SPEED || status.driver !== DRIVER_PLAYER) return;
  steered = true;
  show();
}

let greeted = '';

// On arriving in a world.
function greet() {
  const situation = status.driver === DRIVER_PLAYER ? sceneName() : `watching ${status.driver}`;
  if (currentScreen()) return;
  teach('play');
  if (situation === greeted) return;
  greeted = situation;
  if (status.driver !== DRIVER_PLAYER)
    return remarkOn(status.driver === DRIVER_PILOT ? 'pilot' : 'replay');
  const own = `world.${sceneName()}`;
  remarkOn(optionalText(`hints.${own}`) && !NAMES.some(applies) ? own : '');
}

function remindOfOffer() {
  const playing = status.driver === DRIVER_PLAYER && status.inLabyrinth && !currentScreen();
  if (status.affordable && status.price && playing) remarkOn('upgrade');
}

function warnOfFullMap() {
  if (status.mapFull && status.phase === PHASE_PLAYING && status.inLabyrinth) remarkOn('mapFull');
}

export function setUpHints() {
  watch(['phase', 'scene'], greet);
  watch(['banked'], remindOfOffer);
  watch(['mapFull', 'phase', 'ring'], warnOfFullMap);
  watch(['control', 'scene', 'inLabyrinth', 'canTravel', 'gold', 'worth'], show);
  watchScreen(() => {
    if (currentScreen() === 'map') teach('map');
    show();
  });
}

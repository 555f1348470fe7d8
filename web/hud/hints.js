// The line of help at the foot of the game. A remark passes by itself; a lesson stays, or comes
// back, until the player has done the thing.
import { ControlNames, DRIVER_PILOT, DRIVER_PLAYER, PHASE_PLAYING, PHASE_WOUNDS } from '#c';
import { $ } from '../dom.js';
import { nearby, status, watch } from '../engine/engine.js';
import { sceneKind } from '../engine/worlds.js';
import { buttonName, keyName } from '../input/bindings.js';
import { currentScreen, watchScreen } from '../screens/screens.js';
import { changeSetting, settings } from '../screens/settings.js';
import { optionalText, t } from '../text/text.js';
import { LESSON_WORDS, LESSONS } from './lessons.js';

const READING_MS = 4500;
const GLANCE_MS = 2500; // A lesson stays this long, however soon it is learnt or left behind.
const ROLLING_SPEED = 20; // In tenths of a tile a second: the ball has surely been steered.

const NAMES = Object.keys(LESSONS);

/** The lessons that have begun, and not ended. @type {Set<string>} */
const begun = new Set();
let remark = '';
let steered = false; // In this visit.
let shown = '';
let held = false; // What is shown has not yet had its time.
let timer = 0;

/** @param {number} bit */
const wordOf = (bit) => LESSON_WORDS[Math.floor(bit / 32)];

/** @param {string} name */
const isLearnt = (name) => settings[wordOf(LESSONS[name].bit)] & (1 << (LESSONS[name].bit % 32));

/** @param {string} name */
function learn(name) {
  const { bit } = LESSONS[name];
  begun.delete(name);
  changeSetting(wordOf(bit), settings[wordOf(bit)] | (1 << (bit % 32)));
}

/** @param {string} name */
function isDue(name) {
  const { near } = LESSONS[name];
  return near ? nearby.has(near) && !isLearnt(name) : begun.has(name);
}

/** @param {string} name */
const applies = (name) => isDue(name) && (LESSONS[name].where?.(status, sceneKind()) ?? true);

// The key of what should be on screen.
function wanted() {
  if (currentScreen()) return '';
  if (remark || status.driver !== DRIVER_PLAYER) return remark;
  if (status.homecoming) return 'hints.skip';
  if (held) return shown;
  if (!steered && status.inLabyrinth) return `hints.steer.${ControlNames[status.control]}`;
  return NAMES.find(applies) ?? '';
}

/** @param {string} key */
const endsOnceRead = (key) => key === remark || (key in LESSONS && !LESSONS[key].until);

function finishReading() {
  held = false;
  if (shown === remark) remark = '';
  else if (endsOnceRead(shown)) learn(shown);
  showHint();
}

// What fills {steer}, {button} and {hold}, for the control in use.
export function controlWords() {
  const control = ControlNames[status.control];
  const inputs = { key: keyName('button'), pad: buttonName('button') };
  return {
    steer: t(`hints.steer.${control}`),
    button: t(`hints.button.${control}`, inputs),
    hold: t(`hints.hold.${control}`, inputs),
  };
}

export function showHint() {
  const key = wanted();
  const text = optionalText(key, controlWords());
  if ($('#hint').textContent !== text) $('#hint').textContent = text;
  if (key === shown) return;
  shown = key;
  held = key in LESSONS;
  clearTimeout(timer);
  if (key) timer = window.setTimeout(finishReading, endsOnceRead(key) ? READING_MS : GLANCE_MS);
}

/** @param {string} key of a message, or '' to withdraw the last */
function remarkOn(key) {
  remark = key;
  held = false;
  showHint();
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
    const ends = until?.includes(signal) && isDue(name);
    const begins = after === signal && !begun.has(name) && !isLearnt(name);
    if (ends) learn(name);
    if (begins) begun.add(name);
    changed ||= ends || begins;
  }
  if (changed) showHint();
}

/** @type {(speed: number, skidding: boolean) => void} */
export function noteRoll(speed, skidding) {
  if (skidding) teach('skid');
  if (steered || speed < ROLLING_SPEED || status.driver !== DRIVER_PLAYER) return;
  steered = true;
  showHint();
}

let greeted = '';

// On arriving in a world.
function greet() {
  const situation = status.driver === DRIVER_PLAYER ? sceneKind() : `watching ${status.driver}`;
  if (currentScreen()) return;
  teach('play');
  if (situation === greeted) return;
  greeted = situation;
  if (status.driver !== DRIVER_PLAYER)
    return remarkOn(status.driver === DRIVER_PILOT ? 'hints.pilot' : 'hints.replay');
  const own = `hints.world.${sceneKind()}`;
  remarkOn(optionalText(own) && !NAMES.some(applies) ? own : '');
}

// As each phase begins, and again with each try at it.
function adviseOnGuardian() {
  const { guardian, done, total, driver } = status;
  if (!guardian || driver !== DRIVER_PLAYER || currentScreen()) return;
  if (done % PHASE_WOUNDS === 0 && done < total)
    remarkOn(`guardians.${guardian}.phase.${done / PHASE_WOUNDS + 1}`);
}

function remindOfOffer() {
  const playing = status.driver === DRIVER_PLAYER && status.inLabyrinth && !currentScreen();
  if (status.affordable && status.price && playing) remarkOn('hints.upgrade');
}

function warnOfFullMap() {
  if (status.mapFull && status.phase === PHASE_PLAYING && status.inLabyrinth)
    remarkOn('hints.mapFull');
}

export function setUpHints() {
  watch(['phase', 'scene'], greet);
  watch(['phase', 'guardian', 'done', 'blows'], adviseOnGuardian);
  watch(['banked'], remindOfOffer);
  watch(['mapFull', 'phase', 'ring'], warnOfFullMap);
  watch(['control', 'scene', 'inLabyrinth', 'canTravel', 'gold', 'worth', 'homecoming'], showHint);
  watchScreen(() => {
    if (currentScreen() === 'map') teach('map');
    showHint();
  });
}

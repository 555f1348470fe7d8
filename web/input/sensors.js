// Hears the phone's two motion sensors and passes on their readings. The maths is in app/tilt.c.
import { engine } from '../engine/engine.js';

const SILENCE_MS = 1200; // How long a sensor that is allowed may take to speak.

// An iPad calls itself a Mac.
const IOS =
  /iP(hone|ad|od)/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

export const sensors = {
  orientation: 'not asked',
  motion: 'not asked',
  /** @type {Event | null} The latest event that had numbers in it. */
  reading: null,
  heardNull: false,
};

/**
 * @typedef {object} Handlers
 * @property {() => void} onTurn the screen has rotated
 * @property {() => void} onFirstReading tilt has begun to work
 * @property {() => void} onReading
 */

/** @type {Handlers} */
let handlers;

/** @param {Event} event */
function keep(event) {
  const first = !sensors.reading;
  sensors.reading = event;
  if (first) handlers.onFirstReading();
  handlers.onReading();
}

/** @param {DeviceOrientationEvent} event */
function hearOrientation(event) {
  const { beta, gamma } = event;
  if (beta == null || gamma == null) {
    sensors.heardNull = true;
    return;
  }
  if (sensors.reading?.type !== event.type) removeEventListener('devicemotion', hearMotion);
  engine?.orientation(beta, gamma, event.timeStamp);
  keep(event);
}

/** @param {DeviceMotionEvent} event */
function hearMotion(event) {
  const { accelerationIncludingGravity: all, acceleration: hand } = event;
  if (all?.x == null || all.y == null || all.z == null) {
    sensors.heardNull = true;
    return;
  }
  const x = all.x - (hand?.x ?? 0);
  const y = all.y - (hand?.y ?? 0);
  const z = all.z - (hand?.z ?? 0);
  engine?.motion(x, y, z, hand?.x == null, IOS, event.timeStamp);
  keep(event);
}

// Chromium opens a sensor only as its first listener is added, so a refusal would outlast its cause.
function listenAfresh() {
  removeEventListener('deviceorientation', hearOrientation);
  removeEventListener('devicemotion', hearMotion);
  addEventListener('deviceorientation', hearOrientation);
  addEventListener('devicemotion', hearMotion);
}

// An iPad's screen.orientation is a quarter turn off.
export const screenAngle = () =>
  (IOS ? window.orientation : null) ?? screen.orientation?.angle ?? window.orientation ?? 0;

/** @param {Handlers} given */
export function listenToSensors(given) {
  handlers = given;
  listenAfresh();

  let angle = screenAngle();
  const check = () => {
    if (angle === screenAngle()) return;
    angle = screenAngle();
    engine?.screenAngle(angle);
    handlers.onTurn();
  };
  screen.orientation?.addEventListener('change', check);
  addEventListener('orientationchange', check);
}

// A still phone will not repeat what it said before the wasm arrived.
export function catchUpSensors() {
  engine.screenAngle(screenAngle());
  const event = /** @type {any} */ (sensors.reading);
  if (event) (event.type === 'devicemotion' ? hearMotion : hearOrientation)(event);
}

/**
 * @param {any} source DeviceOrientationEvent or DeviceMotionEvent, if the browser has it
 * @returns {Promise<string>}
 */
async function ask(source) {
  try {
    return source ? ((await source.requestPermission?.()) ?? 'granted') : 'missing';
  } catch {
    return 'not asked'; // There was no tap, as when a gamepad starts the game.
  }
}

// Call inside a click: iOS prompts only then. The two answers are separate, since in a frame it
// refuses orientation and still grants motion. Resolves to whether the question could be put.
export async function requestSensors() {
  [sensors.orientation, sensors.motion] = await Promise.all([
    ask(window.DeviceOrientationEvent),
    ask(window.DeviceMotionEvent),
  ]);
  if (!sensors.reading) listenAfresh();
  return sensors.motion !== 'not asked';
}

// Why there is no tilt, as a key of tilt.json, or nothing if there is.
export function tiltTrouble() {
  const answers = [sensors.orientation, sensors.motion];
  if (sensors.reading) return '';
  if (!isSecureContext) return 'insecure';
  if (sensors.motion === 'not asked') return 'unasked';
  if (answers.every((answer) => answer === 'missing')) return 'missing';
  // WebKit remembers a refusal, even over a reload, and will not ask twice.
  if (answers.includes('denied') && !answers.includes('granted'))
    return IOS ? 'refusedUntilQuit' : 'refused';
  return sensors.heardNull ? 'noSensor' : 'silent';
}

// tiltTrouble, once the sensors have had their chance.
export async function awaitTilt() {
  if (!sensors.reading) await new Promise((resolve) => setTimeout(resolve, SILENCE_MS));
  return tiltTrouble();
}

// Hears the phone's two motion sensors and passes on their readings. The maths is in app/tilt.c.
import { wasm } from '../engine/engine.js';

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

/** @type {(() => void) | undefined} */
let onFirstReading;

/** @param {Event} event */
function keep(event) {
  sensors.reading = event;
  onFirstReading?.();
  onFirstReading = undefined;
}

/** @param {DeviceOrientationEvent} event */
function hearOrientation(event) {
  const { beta, gamma } = event;
  if (beta == null || gamma == null) {
    sensors.heardNull = true;
    return;
  }
  if (sensors.reading?.type !== event.type) removeEventListener('devicemotion', hearMotion);
  wasm?._plumb_orientation(beta, gamma, event.timeStamp);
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
  wasm?._plumb_motion(x, y, z, hand?.x == null, IOS, event.timeStamp);
  keep(event);
}

// An iPad's screen.orientation is a quarter turn off.
export const screenAngle = () =>
  (IOS ? window.orientation : null) ?? screen.orientation?.angle ?? window.orientation ?? 0;

/**
 * @param {() => void} onTurn called when the screen has rotated
 * @param {() => void} onHeard called once, when tilt begins to work
 */
export function listenToSensors(onTurn, onHeard) {
  onFirstReading = onHeard;
  addEventListener('deviceorientation', hearOrientation);
  addEventListener('devicemotion', hearMotion);

  let angle = screenAngle();
  const check = () => {
    if (angle === screenAngle()) return;
    angle = screenAngle();
    wasm?._plumb_screen_angle(angle);
    onTurn();
  };
  screen.orientation?.addEventListener('change', check);
  addEventListener('orientationchange', check);
}

// A still phone will not repeat what it said before the wasm arrived.
export function catchUpSensors() {
  wasm._plumb_screen_angle(screenAngle());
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
    return 'denied';
  }
}

// Call inside a click: iOS prompts only then. The two answers are separate, since in a frame it
// refuses orientation and still grants motion.
export async function requestSensors() {
  [sensors.orientation, sensors.motion] = await Promise.all([
    ask(window.DeviceOrientationEvent),
    ask(window.DeviceMotionEvent),
  ]);
}

// Why there is no tilt, or nothing if there is.
export function tiltTrouble() {
  const answers = [sensors.orientation, sensors.motion];
  if (sensors.reading) return '';
  if (!isSecureContext) return 'Tilt needs an HTTPS page.';
  if (answers.every((answer) => answer === 'missing')) return 'This browser has no tilt.';
  if (answers.includes('denied') && !answers.includes('granted')) return 'Tilt was not allowed.';
  return sensors.heardNull ? 'No tilt sensor.' : 'No tilt readings.';
}

// tiltTrouble, once the sensors have had their chance.
export async function awaitTilt() {
  if (!sensors.reading) await new Promise((resolve) => setTimeout(resolve, SILENCE_MS));
  return tiltTrouble();
}

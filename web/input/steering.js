// Sets up every way of steering, asks for tilt, and says in one line why it is off.
import { $, offerButtons } from '../dom.js';
import { KEYS, PLAYER, status, TILT, TOUCH, wasm } from '../engine/engine.js';
import { pause, play } from '../screens/flow.js';
import { listenToGamepads } from './gamepad.js';
import { listenToKeys } from './keys.js';
import { addActions, currentScreen, notify, popScreen } from '../screens/screens.js';
import { awaitTilt, listenToSensors, requestSensors, sensors } from './sensors.js';
import { changeSetting, settings } from '../screens/settings.js';
import { listenToTouch } from './touch.js';

export const USUAL_CONTROL = matchMedia('(pointer: coarse)').matches ? TOUCH : KEYS;

// The actions that hand the ball to the player.
const STARTS = ['start', 'playQuick', 'playDaily', 'again', 'next'];

let asked = false;

/** @param {string} trouble */
function showTilt(trouble) {
  const instead = USUAL_CONTROL === TOUCH ? 'Drag to steer.' : 'Use the arrow keys.';
  notify('tilt', trouble && !settings.tiltOff ? `${trouble} ${instead}` : '');
  $('#tilt-state').textContent = trouble || 'Keys and gamepads work as well.';
  offerButtons('#settings', { tryTilt: !sensors.reading, recalibrate: sensors.reading });
}

/**
 * Call inside each click. It asks at the first start, and whenever the player tries again.
 * @param {string} action
 */
export async function askForTilt(action) {
  if (action !== 'tryTilt' && (asked || !STARTS.includes(action))) return;
  asked = true;
  await requestSensors();
  showTilt(await awaitTilt());
}

// Level is taken at every start and resume, so this need only lead to the next.
function recalibrate() {
  wasm._plumb_suggest(USUAL_CONTROL);
  notify('tilt', 'Hold the phone as you like: that will be level.');
  popScreen();
  if (currentScreen() === 'pause') play(true);
}

export function setUpSteering() {
  listenToKeys();
  listenToTouch();
  listenToGamepads();
  listenToSensors(
    // The maze has turned under the player's hands, and their grip is changing.
    () => status.control === TILT && status.driver === PLAYER && pause(),
    () => showTilt(''),
  );
  showTilt('');
  addActions({ recalibrate, tryTilt: () => changeSetting('tiltOff', false) });
}

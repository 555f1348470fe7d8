// Sets up every way of steering, asks for tilt, and says in one line why it is off.
import { CONTROL_KEYS, CONTROL_TILT, CONTROL_TOUCH, ControlNames, DRIVER_PLAYER } from '#c';
import { $, offerButtons } from '../dom.js';
import { engine, status } from '../engine/engine.js';
import { pause, play } from '../screens/flow.js';
import { withPack } from '../screens/pack.js';
import { addActions, currentScreen, notify, popScreen } from '../screens/screens.js';
import { changeSetting, settings } from '../screens/settings.js';
import { optionalText, t } from '../text/text.js';
import { keepAwakeInPlay } from './awake.js';
import { listenToGamepads } from './gamepad.js';
import { listenToKeys } from './keys.js';
import { levelPreview, setUpPreview, showPreview } from './preview.js';
import { awaitTilt, listenToSensors, requestSensors, sensors } from './sensors.js';
import { listenToTouch } from './touch.js';

export const USUAL_CONTROL = matchMedia('(pointer: coarse)').matches ? CONTROL_TOUCH : CONTROL_KEYS;

// The actions that hand the ball to the player.
const STARTS = [
  'start',
  'playQuick',
  'playDaily',
  'again',
  'next',
  'playTrial',
  'playShelved',
  'tryLevel',
  'tryHere',
];

let asked = false;

/** @param {string} trouble as tiltTrouble gives it */
function showTilt(trouble) {
  const values = {
    trouble: optionalText(`tilt.${trouble}.what`),
    remedy: optionalText(`tilt.${trouble}.remedy`),
    instead: optionalText(`tilt.instead.${ControlNames[USUAL_CONTROL]}`),
  };
  notify('tilt', trouble && !settings.tiltOff ? t('tilt.notice', values) : '');
  $('#tilt-state').textContent = trouble ? t('tilt.state', values).trim() : '';
  offerButtons('#settings', {
    tryTilt: !sensors.reading && trouble !== 'refusedUntilQuit',
    recalibrate: sensors.reading,
  });
}

/**
 * Call inside each click. It asks at the first start, and whenever the player tries again. What it
 * then returns settles once any prompt has been answered, and no clock may run before that.
 * @param {string} action
 */
export function askForTilt(action) {
  if (action !== 'tryTilt' && (asked || !STARTS.includes(action))) return undefined;
  asked = true;
  return requestSensors().then((answered) => {
    asked = answered;
    awaitTilt().then(showTilt);
  });
}

// Level is taken at every start and resume, so this need only lead to the next.
function recalibrate() {
  engine.suggest(USUAL_CONTROL);
  notify('tilt', t('tilt.recalibrating'));
  popScreen();
  if (currentScreen() === 'pause') play(true);
}

export function setUpSteering() {
  listenToKeys();
  listenToTouch();
  listenToGamepads();
  listenToSensors({
    // The maze has turned under the player's hands, and their grip is changing.
    onTurn() {
      if (status.control === CONTROL_TILT && status.driver === DRIVER_PLAYER) pause();
      levelPreview();
    },
    onFirstReading: () => showTilt(''),
    onReading: showPreview,
  });
  showTilt('');
  setUpPreview();
  keepAwakeInPlay();
  addActions({
    recalibrate,
    tryTilt: () => changeSetting('tiltOff', false),
    controls: () => withPack('controls', ({ script }) => script.openControls()),
  });
}

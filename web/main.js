// Starts the page. The title works at once: a tap that comes before the wasm waits for it.
import { ControlNames, DRIVER_PLAYER, PHASE_PLAYING } from '#c';
import { noteRoll, setUpHints, showHint, teach } from './hud/hints.js';
import { setUpGuide } from './hud/guide.js';
import { announce } from './hud/toasts.js';
import { celebrateSoon, setUpCelebration } from './screens/celebration.js';
import { showDiagnostics } from './hud/diagnostics.js';
import { prepareDisplay, startDisplay } from './engine/display.js';
import { fail, recover } from './screens/failure.js';
import { $, dress } from './dom.js';
import { engine, isTrap, loadEngine, status, watch } from './engine/engine.js';
import { openSaved, pause, run, running, setUpFlow } from './screens/flow.js';
import { setUpHud } from './hud/hud.js';
import { followHistory } from './screens/history.js';
import { guardPresses } from './screens/presses.js';
import { setUpZoom } from './screens/zoom.js';
import { lull, setUpPacks } from './screens/pack.js';
import { loadPack } from './packs.js';
import { setUpFoundTrials } from './screens/found-trials.js';
import { setUpLanguage } from './screens/language.js';
import { keepForOffline } from './offline.js';
import { setUpDaily } from './screens/daily.js';
import { takeDrops } from './screens/drop.js';
import { setUpRecords } from './screens/records.js';
import { setUpTransport } from './hud/transport.js';
import { setUpLevelShelf } from './screens/level-shelf.js';
import { setUpOpen } from './screens/open.js';
import { setUpResult } from './screens/result.js';
import {
  act,
  addActions,
  currentScreen,
  notify,
  pushScreen,
  revealMessages,
} from './screens/screens.js';
import { catchUpSensors } from './input/sensors.js';
import { loadSettings, setUpSettings } from './screens/settings.js';
import { allowMusic, followDanger, followPlay } from './audio/follow.js';
import { createSound } from './audio/sound.js';
import { askForTilt, setUpSteering, USUAL_CONTROL } from './input/steering.js';
import { refreshSaves, setUpSaves } from './screens/saves.js';
import { openStorage, wakeStorage } from './storage/storage.js';
import { openFirstRun, setUpTitle, showTitle } from './screens/title.js';
import { readLevel } from './levels/level.js';
import { levelPicture } from './levels/plan.js';
import { t } from './text/text.js';

const sound = createSound();
/** @type {Awaited<ReturnType<typeof openStorage>> | undefined} */
let storage;
let ready = false; // The first run is open.

window.plumb = {
  state() {
    const { tick, x, y } = engine?.whereabouts() ?? { tick: 0, x: 0, y: 0 };
    const control = ControlNames[engine ? status.control : USUAL_CONTROL];
    const saving = Boolean(storage?.saving);
    return {
      playing: status.phase === PHASE_PLAYING,
      world: run.world,
      seed: run.seed,
      tick,
      x,
      y,
      control,
      saving,
    };
  },
  picture: (scale) => (run.level ? levelPicture(readLevel(run.level), scale).toDataURL() : ''),
};

let saidInPlay = '';

// Over a menu the line stays. Over play it passes, and is said once.
function showSaving() {
  const message = storage?.message ?? '';
  if (!running()) return notify('saving', message, true);
  if (status.phase !== PHASE_PLAYING) return;
  notify('saving', message === saidInPlay ? '' : message);
  saidInPlay = message;
}

// A sync begun as the tab closes may never finish, so whatever is precious is stored at once.
const storeSoon = () => setTimeout(() => storage?.flush());
const PRECIOUS_EVENTS = ['lantern', 'arrive', 'death', 'recover', 'upgrade', 'gateEnter', 'seal'];

function followProfile() {
  if (!storage) return;
  loadSettings(storage);
  refreshSaves();
}

// The labyrinth has been replaced: by an import, a new one, or another tab's newer play.
function reloadSave() {
  if (!storage || !run.saved) return;
  if (currentScreen() === 'settings' || currentScreen() === 'failure') openSaved();
  else showTitle();
}

// Without it, the device's own serif stands in.
const loadTypeface = () => loadPack('typeface').catch(() => {});

// Resolves to whether the game can be played.
async function load() {
  try {
    await loadEngine({
      onEvent(event) {
        sound.play(event);
        announce(event.name, event.amount);
        teach(event.name);
        if (run.saved && event.name === 'win') engine.countFoundTrial();
        if (event.name === 'gateClear') celebrateSoon();
        if (run.saved && PRECIOUS_EVENTS.includes(event.name)) storeSoon();
      },
      onRoll(speed, skidding, floor) {
        sound.roll(speed, skidding, floor);
        noteRoll(speed, skidding);
      },
      onNearby() {
        showHint();
        followDanger(sound);
      },
    });
  } catch {
    fail('download');
    return false;
  }
  // The save opens while the textures are made.
  const opening = openStorage({
    gather: engine.suspend,
    unload: engine.releaseSave,
    load: reloadSave,
    merged: followProfile,
    giveWay: () => status.driver === DRIVER_PLAYER && pause(),
    status: showSaving,
  });
  await undefined; // Lets its first request go out.
  if (!(await startDisplay())) return false;
  catchUpSensors();
  engine.suggest(USUAL_CONTROL);
  storage = await opening;
  loadSettings(storage);
  setUpSaves(storage);
  showSaving();
  await openFirstRun();
  ready = true;
  keepForOffline();
  lull().then(() => {
    loadTypeface();
    allowMusic(sound);
  });
  return true;
}

dress(document.body);
guardPresses();
followHistory();
setUpZoom();
revealMessages();
setUpSettings(sound);
setUpLanguage();
setUpHud();
setUpFlow();
setUpTitle();
setUpResult();
setUpOpen();
setUpLevelShelf(storeSoon);
setUpDaily();
setUpRecords();
setUpTransport();
setUpFoundTrials();
setUpHints();
setUpGuide();
followPlay(sound);
setUpCelebration();
setUpPacks();
setUpSteering();

watch(['phase'], () => {
  showSaving();
  if (running() && status.driver === DRIVER_PLAYER) storage?.claim();
});
watch(['phase', 'banked', 'dropped', 'offers', 'gatesCleared'], storeSoon);

addActions({ settings: () => pushScreen('settings') });

addEventListener('error', ({ error }) => {
  if (isTrap(error)) fail('stopped');
});

// Until now, on a slow connection, a tap would have been lost.
$('#start').removeAttribute('disabled');
if (top === self) $('#start').focus();

const loading = load();
wakeStorage().catch(() => {}); // Opening it will say what is wrong.
prepareDisplay({ fail, recover });
takeDrops(loading);
if (navigator.serviceWorker?.controller) loadTypeface(); // It is stored, and costs no wait.
let waiting = ''; // The action of the last tap, until the game has loaded and tilt is settled.

addEventListener('click', async ({ target }) => {
  const button = /** @type {Element} */ (target).closest('[data-do]');
  const action = button?.getAttribute('data-do');
  if (!action) return;
  if (action === 'reload') return location.reload();
  const prompt = askForTilt(action);
  window.focus(); // In a frame, the keyboard would stay with the page around it.
  sound.tap();
  waiting = action;
  if (prompt) await prompt;
  if (!ready) {
    $('#start').textContent = t('title.loading');
    if (!(await loading)) return;
  }
  if (waiting !== action) return;
  waiting = '';
  act(action);
});

if (new URLSearchParams(location.search).has('diagnostics')) {
  showDiagnostics(() => `${storage?.saving ? 'saving' : 'not saving'}. ${storage?.message ?? ''}`);
}

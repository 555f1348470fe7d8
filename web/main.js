// Starts the page. The title works at once: a tap that comes before the wasm waits for it.
import { coachEvent, setUpCoach } from './hud/coach.js';
import { showDiagnostics } from './hud/diagnostics.js';
import { fail, prepareDisplay, startDisplay } from './engine/display.js';
import { $, $$, icon } from './dom.js';
import {
  CONTROL_NAMES,
  loadEngine,
  PLAYING,
  status,
  wasm,
  watch,
  worldNames,
} from './engine/engine.js';
import { openSaved, run, running, setUpFlow } from './screens/flow.js';
import { setUpHud } from './hud/hud.js';
import { setUpMap } from './screens/map.js';
import { keepForOffline } from './offline.js';
import { setUpResult } from './screens/result.js';
import { act, addActions, currentScreen, notify, pushScreen } from './screens/screens.js';
import { catchUpSensors } from './input/sensors.js';
import { loadSettings, setUpSettings } from './screens/settings.js';
import { createSound } from './audio/sound.js';
import { askForTilt, setUpSteering, USUAL_CONTROL } from './input/steering.js';
import { mountStoragePanel } from './storage/panel.js';
import { openStorage, wakeStorage } from './storage/storage.js';
import { openFirstRun, setUpTitle, showTitle } from './screens/title.js';

const sound = createSound();
/** @type {Awaited<ReturnType<typeof openStorage>> | undefined} */
let storage;

window.plumb = {
  state() {
    const [tick, x, y] = wasm
      ? new Float64Array(wasm.HEAPU8.buffer, wasm._plumb_whereabouts(), 3)
      : [0, 0, 0];
    const control = CONTROL_NAMES[wasm ? status.control : USUAL_CONTROL];
    const saving = Boolean(storage?.saving);
    return {
      playing: status.phase === PLAYING,
      world: run.world,
      seed: run.seed,
      tick,
      x,
      y,
      control,
      saving,
    };
  },
};

let saidInPlay = '';

// Over a menu the line stays. Over play it passes, and is said once.
function showSaving() {
  const message = storage?.message ?? '';
  if (!running()) return notify('saving', message, true);
  if (status.phase !== PLAYING) return;
  notify('saving', message === saidInPlay ? '' : message);
  saidInPlay = message;
}

// The save has been replaced: by an import, a new labyrinth, or another tab's newer play.
function reloadSave() {
  if (!storage) return;
  loadSettings(storage);
  if (!run.saved) return;
  if (currentScreen() === 'settings' || currentScreen() === 'failure') openSaved();
  else showTitle();
}

// Resolves to whether the game can be played.
async function load() {
  try {
    await loadEngine({
      onEvent(kind, amount, pan) {
        sound.play(kind, amount, pan);
        coachEvent(kind, amount);
      },
      onRoll: (speed, braking) => sound.roll(speed, braking),
    });
  } catch {
    fail('The game could not be downloaded. Check your connection, and reload.');
    return false;
  }
  // The save opens while the textures are made.
  const opening = openStorage(wasm, {
    unload: wasm._plumb_release_save,
    load: reloadSave,
    status: showSaving,
  });
  await undefined; // Lets its first request go out.
  if (!startDisplay()) {
    fail('Plumb needs WebGL 2, which this browser lacks or has turned off.');
    return false;
  }
  catchUpSensors();
  wasm._plumb_suggest(USUAL_CONTROL);
  storage = await opening;
  loadSettings(storage);
  mountStoragePanel($('#saves'), storage);
  showSaving();
  openFirstRun();
  keepForOffline();
  return true;
}

for (const holder of $$('[data-icon]')) holder.prepend(icon(holder.dataset.icon ?? ''));
setUpSettings(sound);
setUpHud();
setUpFlow();
setUpTitle();
setUpResult();
setUpCoach();
setUpMap();
setUpSteering();

watch(['phase'], () => {
  sound.setActive(running());
  showSaving();
});
// A sync begun as the tab closes may never finish, so whatever is precious is stored at once.
watch(['phase', 'banked', 'dropped', 'offers'], () => setTimeout(() => storage?.flush()));
watch(['scene', 'ring'], () => sound.setScene(worldNames[status.scene], status.ring));
watch(['beatsLeft'], () => running() && sound.count(status.beatsLeft));

addActions({
  settings: () => pushScreen('settings'),
  askRenew: () => pushScreen('renew'),
  async renew() {
    await storage?.newLabyrinth();
    showTitle();
  },
});

addEventListener('error', ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError)
    fail('The game stopped. Reload to go on from your last save.');
});

// Until now, on a slow connection, a tap would have been lost.
$('#start').removeAttribute('disabled');
if (top === self) $('#start').focus();

const loading = load();
wakeStorage().catch(() => {}); // Opening it will say what is wrong.
prepareDisplay();
let waiting = ''; // The action of the last tap before the game had loaded.

addEventListener('click', async ({ target }) => {
  const button = /** @type {Element} */ (target).closest('[data-do]');
  const action = button?.getAttribute('data-do');
  if (!action) return;
  if (action === 'reload') return location.reload();
  askForTilt(action);
  window.focus(); // In a frame, the keyboard would stay with the page around it.
  sound.tap();
  if (!storage) {
    waiting = action;
    $('#start').textContent = 'Loading';
    if (!(await loading) || waiting !== action) return;
    waiting = '';
    $('#start').textContent = 'Play';
  }
  act(action);
});

if (new URLSearchParams(location.search).has('diagnostics')) {
  showDiagnostics(() => `${storage?.saving ? 'saving' : 'not saving'}. ${storage?.message ?? ''}`);
}

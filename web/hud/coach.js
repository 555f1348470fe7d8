// Words over the game: toasts for what has just happened, and hints for what to do next.
import { $, element, figureRows } from '../dom.js';
import { PILOT, PLAYER, PLAYING, status, wasm, watch } from '../engine/engine.js';
import { run } from '../screens/flow.js';
import { inLabyrinth, ringGates, SEAL_COUNT, sealCount } from './hud.js';
import { showOffer } from '../screens/offer.js';
import { labyrinthFigures } from '../screens/records.js';
import { currentScreen, setScreen } from '../screens/screens.js';
import { changeSetting, settings } from '../screens/settings.js';
import { HOW_TO_PRESS, HOW_TO_STEER, PERKS, ringName, sceneWorld } from '../text/words.js';

const TOAST_MS = 2400;
const HINT_MS = 4500;
const CELEBRATION_MS = 1500; // From a cleared gate to the menu that follows it.

// From sim/events.h.
const [HURT, DEATH, GOLD, BANK, LANTERN, RECOVER, NEW_ROOM, RING] = [2, 4, 6, 7, 8, 9, 11, 12];
const [GATE_CLEAR, UPGRADE, SEAL, SHOT, COMBO, KEY] = [14, 15, 16, 19, 24, 26];

/** @type {Map<HTMLElement, number>} */
const timers = new Map();

/** @type {(selector: string, lasting: number, ...content: (Node | string)[]) => void} */
function say(selector, lasting, ...content) {
  const line = $(selector);
  line.replaceChildren(...content);
  clearTimeout(timers.get(line));
  timers.set(
    line,
    window.setTimeout(() => line.replaceChildren(), lasting),
  );
}

/** @type {(title: string, more?: string) => void} */
const toast = (title, more = '') => say('#toast', TOAST_MS, title, element('small', {}, more));

/** @param {string} text */
const hint = (text) =>
  say('#hint', HINT_MS, text.replace('{button}', HOW_TO_PRESS[status.control]));

// Each is given once, at the first such event that finds no other hint on screen. Saves keep which
// have been by position: add only at the end.
/** @type {[event: number, text: string][]} */
const LESSONS = [
  [NEW_ROOM, '{button} to brake'],
  [GOLD, 'Lanterns bank your gold'],
  [NEW_ROOM, 'Follow the arrow to a gate'],
  [HURT, 'Spikes cost a heart. Lanterns heal'],
  [NEW_ROOM, 'Each new room raises gold’s worth'],
  [LANTERN, 'From a lantern, travel by the map'],
  [SHOT, 'Land on creatures. Shoot the red ones'],
];

/** @param {number} kind */
function teach(kind) {
  let next = 0;
  while (LESSONS[next] && (LESSONS[next][0] !== kind || settings.taught & (1 << next))) next++;
  const apt = status.driver === PLAYER && (inLabyrinth() || kind === SHOT);
  if (!LESSONS[next] || !apt || $('#hint').firstChild) return;
  hint(LESSONS[next][1]);
  changeSetting('taught', settings.taught | (1 << next));
}

// Unless the player has gone elsewhere meanwhile: the offer's button waits for them, and the ending
// comes at their next resume, even in another visit.
/** @param {boolean} offering */
function celebrate(offering) {
  if (currentScreen() || status.driver !== PLAYER || status.phase !== PLAYING) return;
  const sealed = sealCount() === SEAL_COUNT;
  const endingDue = run.saved && sealed && !settings.sawEnding;
  if (run.saved && sealed !== Boolean(settings.sawEnding)) changeSetting('sawEnding', sealed);
  if (endingDue) {
    wasm._plumb_pause();
    $('#ending dl').replaceChildren(...figureRows(labyrinthFigures()));
    setScreen('ending');
  } else if (offering) {
    showOffer(true);
  }
}

/** @param {number} ring */
function announceRing(ring) {
  const gates = ringGates()[ring - 1];
  toast(ringName(ring), gates < 3 ? `${gates} of 3 gates to its seal` : '');
}

/** @type {Record<number, (amount: number) => unknown>} */
const TOASTS = {
  [BANK]: (gold) => gold && toast(`${gold} gold banked`),
  [LANTERN]: () => toast('Lantern lit'),
  [RECOVER]: (gold) => toast(`${gold} gold won back`),
  [DEATH]: () => inLabyrinth() && status.gold && toast('Gold dropped', 'It lies where you fell'),
  [RING]: announceRing,
  [UPGRADE]: (perk) => toast(PERKS[perk][0], PERKS[perk][2]),
  [SEAL]: (ring) => toast('Seal won', ringName(ring)),
  [COMBO]: (combo) => toast(`Combo ×${combo}`),
  [KEY]: () => toast('The key', 'Now find the way out'),
  [GATE_CLEAR](gold) {
    toast('Gate cleared', gold ? `${gold} gold brought back` : '');
    setTimeout(celebrate, CELEBRATION_MS, true);
  },
};

/** @type {(kind: number, amount: number) => void} */
export function coachEvent(kind, amount) {
  TOASTS[kind]?.(Math.round(amount));
  teach(kind);
}

let greeted = '';
let steered = false;

// On arriving in a world, and on picking up another control while the first hint still shows.
function greet() {
  const situation = status.driver === PLAYER ? `${status.scene} ${status.control}` : 'watching';
  if (currentScreen() || situation === greeted) return;
  greeted = situation;
  const own = sceneWorld().hint;
  if (status.driver !== PLAYER) {
    hint(status.driver === PILOT ? 'The autopilot is playing' : 'Replay');
  } else if (own) {
    hint(own);
  } else {
    const outdated = HOW_TO_STEER.includes($('#hint').textContent ?? '');
    if (!steered || outdated) hint(HOW_TO_STEER[status.control]);
    steered = true;
  }
}

function remindOfOffer() {
  const affordable = status.offers && status.price && status.banked >= status.price;
  const playing = status.driver === PLAYER && inLabyrinth() && !currentScreen();
  if (affordable && playing) hint('An upgrade is within reach');
}

function warnOfFullMap() {
  if (status.mapFull && status.phase === PLAYING && inLabyrinth())
    hint('The map is full. Rooms beyond it will be forgotten');
}

export function setUpCoach() {
  watch(['phase', 'scene', 'control'], greet);
  watch(['banked'], remindOfOffer);
  watch(['mapFull', 'phase', 'ring'], warnOfFullMap);
  watch(['phase'], () => celebrate(false));
}

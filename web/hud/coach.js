// Words over the game: toasts for what has just happened, and hints for what to do next.
import * as c from '#c';
import { DRIVER_PILOT, DRIVER_PLAYER, GATES_PER_SEAL, PHASE_PLAYING, SEAL_COUNT } from '#c';
import { $, element, figureRows } from '../dom.js';
import { engine, status, watch } from '../engine/engine.js';
import { sceneName } from '../engine/worlds.js';
import { run } from '../screens/flow.js';
import { showOffer } from '../screens/offer.js';
import { labyrinthFigures } from '../screens/records.js';
import { currentScreen, setScreen } from '../screens/screens.js';
import { changeSetting, settings } from '../screens/settings.js';
import { perkWords, ringName } from '../text/names.js';
import { optionalText, t } from '../text/text.js';

const TOAST_MS = 2400;
const HINT_MS = 4500;
const CELEBRATION_MS = 1500; // From a cleared gate to the menu that follows it.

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

let lastHint = '';

/** @param {string} key of a message, if it has one */
function hint(key) {
  const button = t(`hints.button.${c.ControlNames[status.control]}`);
  const text = optionalText(`hints.${key}`, { button });
  if (!text) return false;
  lastHint = key;
  say('#hint', HINT_MS, text);
  return true;
}

// Each is given once, at the first such event that finds no other hint on screen. Saves keep which
// have been by position: add only at the end.
/** @type {[event: number, text: string][]} */
const LESSONS = [
  [c.EVENT_NEW_ROOM, 'brake'],
  [c.EVENT_GOLD, 'bank'],
  [c.EVENT_NEW_ROOM, 'gate'],
  [c.EVENT_HURT, 'heal'],
  [c.EVENT_NEW_ROOM, 'worth'],
  [c.EVENT_LANTERN, 'travel'],
  [c.EVENT_SHOT, 'stomp'],
];

/** @param {number} kind */
function teach(kind) {
  let next = 0;
  while (LESSONS[next] && (LESSONS[next][0] !== kind || settings.taught & (1 << next))) next++;
  const apt = status.driver === DRIVER_PLAYER && (status.inLabyrinth || kind === c.EVENT_SHOT);
  if (!LESSONS[next] || !apt || $('#hint').firstChild) return;
  hint(LESSONS[next][1]);
  changeSetting('taught', settings.taught | (1 << next));
}

// Unless the player has gone elsewhere meanwhile: the offer's button waits for them, and the ending
// comes at their next resume, even in another visit.
/** @param {boolean} offering */
function celebrate(offering) {
  if (currentScreen() || status.driver !== DRIVER_PLAYER || status.phase !== PHASE_PLAYING) return;
  const sealed = status.seals === SEAL_COUNT;
  const endingDue = run.saved && sealed && !settings.sawEnding;
  if (run.saved && sealed !== Boolean(settings.sawEnding)) changeSetting('sawEnding', sealed);
  if (endingDue) {
    engine.pause();
    $('#ending dl').replaceChildren(...figureRows(labyrinthFigures()));
    setScreen('ending');
  } else if (offering) {
    showOffer(true);
  }
}

/** @param {number} ring */
function announceRing(ring) {
  const gates = status.ringGates[ring - 1];
  toast(
    ringName(ring),
    gates < GATES_PER_SEAL ? t('toasts.gatesToSeal', { count: gates, total: GATES_PER_SEAL }) : '',
  );
}

/** @type {Record<number, (amount: number) => unknown>} */
const TOASTS = {
  [c.EVENT_BANK]: (gold) => gold && toast(t('toasts.bank', { count: gold })),
  [c.EVENT_LANTERN]: () => toast(t('toasts.lantern')),
  [c.EVENT_RECOVER]: (gold) => toast(t('toasts.recover', { count: gold })),
  [c.EVENT_DEATH]: () =>
    status.inLabyrinth && status.gold && toast(t('toasts.dropped'), t('toasts.droppedWhere')),
  [c.EVENT_RING]: announceRing,
  [c.EVENT_UPGRADE]: (perk) => toast(perkWords(perk).name, perkWords(perk).effect),
  [c.EVENT_SEAL]: (ring) => toast(t('toasts.seal'), ringName(ring)),
  [c.EVENT_COMBO]: (combo) => toast(t('toasts.combo', { count: combo })),
  [c.EVENT_KEY]: () => toast(t('toasts.key'), t('toasts.keyNext')),
  [c.EVENT_GATE_CLEAR](gold) {
    toast(t('toasts.gateClear'), gold ? t('toasts.broughtBack', { count: gold }) : '');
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
  const situation =
    status.driver === DRIVER_PLAYER ? `${status.scene} ${status.control}` : 'watching';
  if (currentScreen() || situation === greeted) return;
  greeted = situation;
  if (status.driver !== DRIVER_PLAYER) {
    hint(status.driver === DRIVER_PILOT ? 'pilot' : 'replay');
  } else if (!hint(`world.${sceneName()}`)) {
    const outdated = $('#hint').firstChild && lastHint.startsWith('steer.');
    if (!steered || outdated) hint(`steer.${c.ControlNames[status.control]}`);
    steered = true;
  }
}

function remindOfOffer() {
  const affordable = status.offers && status.price && status.banked >= status.price;
  const playing = status.driver === DRIVER_PLAYER && status.inLabyrinth && !currentScreen();
  if (affordable && playing) hint('upgrade');
}

function warnOfFullMap() {
  if (status.mapFull && status.phase === PHASE_PLAYING && status.inLabyrinth) hint('mapFull');
}

export function setUpCoach() {
  watch(['phase', 'scene', 'control'], greet);
  watch(['banked'], remindOfOffer);
  watch(['mapFull', 'phase', 'ring'], warnOfFullMap);
  watch(['phase'], () => celebrate(false));
}

// Opening, pausing and resuming runs, and the menus that go with them.
import {
  COMMAND_LEAVE,
  COMMAND_RETRY,
  DRIVER_PLAYER,
  DRIVER_REPLAY,
  EDITION,
  PHASE_HALTED,
  PHASE_PAUSED,
} from '#c';
import { $, offerButtons } from '../dom.js';
import { engine, status, worldNames } from '../engine/engine.js';
import { runWorld, WORLDS } from '../engine/worlds.js';
import { courseName, ringName } from '../text/names.js';
import { t } from '../text/text.js';
import { withPack } from './pack.js';
import { meantForPlay } from './presses.js';
import { act, addActions, currentScreen, popScreen, setScreen } from './screens.js';

/**
 * @typedef {object} Course
 * @property {string} world
 * @property {string} seed
 * @property {number} difficulty
 * @property {number} edition
 * @property {number} [ring] of a guardian
 */

// What is open. The saved Labyrinth is `saved`, and everything else is a quick run.
export const run = { world: 'labyrinth', seed: '', difficulty: 0, edition: EDITION, saved: true };

export const randomSeed = () => Math.random().toString(36).slice(2, 8);

export const running = () => status.phase !== PHASE_PAUSED && status.phase !== PHASE_HALTED;

/** @type {(course: import('#c').CourseDef) => Course} */
export const courseFrom = ({ world, seedText, difficulty, edition, options }) => ({
  world,
  seed: seedText,
  difficulty,
  edition,
  ring: world === 'guardian' ? options[0] : 0,
});

/** Each guardian has one course, so that times compare. @type {(ring: number) => Course} */
export const guardianCourse = (ring) => ({
  world: 'guardian',
  seed: '1',
  difficulty: 0,
  edition: EDITION,
  ring,
});

/** @param {Course} course */
export const noteCourse = (course) => Object.assign(run, course, { saved: false });

export function openSaved() {
  Object.assign(run, { world: 'labyrinth', difficulty: 0, edition: EDITION, saved: true });
  run.seed = engine.openSaved();
}

/**
 * False if the world cannot take that seed.
 * @param {Course} course
 * @param {number} driver
 */
export function openQuick({ world, seed, edition, difficulty, ring = 0 }, driver) {
  const row = worldNames.indexOf(world);
  if (!engine.openQuick(row, seed, edition, difficulty, ring, driver)) return false;
  // The C has the date in its usual form, and only the start of a long seed.
  const opened = courseFrom(/** @type {import('#c').CourseDef} */ (engine.course()));
  noteCourse(WORLDS[world].dated ? opened : { ...opened, seed });
  return true;
}

/** @param {boolean} countIn */
export function play(countIn) {
  setScreen();
  engine.resume(countIn && status.driver === DRIVER_PLAYER);
  if (document.hidden) engine.pause();
}

// Only a race needs a count before its start.
export const begin = () => play(Boolean(runWorld().race));

/** @type {(course: Course, driver: number) => void} */
export function startQuick(course, driver) {
  if (openQuick(course, driver)) begin();
}

/** @type {(kind: number, x?: number, y?: number) => void} */
export function command(kind, x = 0, y = 0) {
  engine.command(kind, x, y);
  play(false);
}

export function pause() {
  if (currentScreen()) return;
  engine.pause();
  if (status.phase === PHASE_HALTED) return; // The run had just ended, and has its own screen.
  const mine = status.driver === DRIVER_PLAYER;
  $('#pause p').textContent = run.saved
    ? t('pause.where', { ring: ringName(status.ring), count: status.roomsOut })
    : courseName(run);
  offerButtons('#pause', {
    map: mine && status.inLabyrinth,
    outfit: mine && status.inLabyrinth,
    leave: mine && status.ring && !status.inLabyrinth,
    restart: mine && !run.saved,
    finish: !run.saved,
  });
  setScreen('pause');
}

function map() {
  if (!status.inLabyrinth || status.driver !== DRIVER_PLAYER) return;
  withPack('map', ({ script }) => script.openMap());
}

// Out of sight the game stops, and in sight again it counts back in. A replay waits.
function followVisibility() {
  if (currentScreen()) return;
  if (document.hidden) engine.pause();
  else if (status.driver !== DRIVER_REPLAY) play(true);
}

/** @type {Record<string, string>} What going back does from a menu that has none beneath it. */
const WAYS_BACK = {
  pause: 'resume',
  map: 'resume',
  pack: 'resume',
  offer: 'resume',
  outfit: 'resume',
  ending: 'resume',
  fallen: 'leave',
  result: 'title',
};

function back() {
  const screen = currentScreen() ?? '';
  if (screen === 'failure' || meantForPlay()) return;
  if (!popScreen() && WAYS_BACK[screen]) act(WAYS_BACK[screen]);
}

export function setUpFlow() {
  document.addEventListener('visibilitychange', followVisibility);
  addActions({
    pause,
    map,
    resume: () => play(true),
    back,
    restart() {
      engine.restart();
      begin();
    },
    retry: () => command(COMMAND_RETRY),
    leave: () => command(COMMAND_LEAVE),
  });
}

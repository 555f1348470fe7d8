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
import { levelName, readLevel } from '../levels/level.js';
import { courseName, ringName } from '../text/names.js';
import { t } from '../text/text.js';
import { withPack } from './pack.js';
import { meantForPlay } from './presses.js';
import { act, addActions, currentScreen, popScreen, setScreen } from './screens.js';

/**
 * @typedef {object} Course
 * @property {string} world
 * @property {string} seed or a level's name
 * @property {number} difficulty
 * @property {number} edition
 * @property {number} [ring] of a guardian
 * @property {string} [level] its JSON
 */

/**
 * @typedef {object} Host Whoever opened a run, if the player should not go back to the title.
 * @property {() => void} [back] takes them back
 * @property {string} [name] of the button that does
 * @property {boolean} [trying] whether a pause goes back too
 * @property {boolean} [uncounted] whether its end does, with no result
 * @property {import('./invitation.js').Invitation} [invitation]
 */

// What is open. The saved Labyrinth is `saved`, and everything else is a quick run.
export const run = {
  world: 'labyrinth',
  seed: '',
  difficulty: 0,
  edition: EDITION,
  level: '',
  saved: true,
  host: /** @type {Host} */ ({}),
};

export const randomSeed = () => Math.random().toString(36).slice(2, 8);

let openedTrial = { json: '', number: 0 };

// The number of the Trial that is the open run, or 0.
export const trialNumber = () => (run.level === openedTrial.json ? openedTrial.number : 0);

export const running = () => status.phase !== PHASE_PAUSED && status.phase !== PHASE_HALTED;

/** @type {(course: import('#c').CourseDef) => Course} */
export function courseFrom({ world, seedText, difficulty, edition, options, level }) {
  const read = world === 'level' ? readLevel(level.bytes) : null;
  return {
    world,
    seed: read ? levelName(read) : seedText,
    difficulty,
    edition,
    ring: world === 'guardian' ? options[0] : 0,
    level: read?.json ?? '',
  };
}

/** Each guardian has one course, so that times compare. @type {(ring: number) => Course} */
export const guardianCourse = (ring) => ({
  world: 'guardian',
  seed: '1',
  difficulty: 0,
  edition: EDITION,
  ring,
});

/** In ticks, or 0. @param {number} ring */
export const guardianBest = (ring) => engine.guardianBest(guardianCourse(ring).seed, ring);

/** @type {(course: Course, host?: Host) => unknown} */
export const noteCourse = (course, host = {}) =>
  Object.assign(run, { level: '' }, course, { saved: false, host });

export const openCourse = () => courseFrom(/** @type {import('#c').CourseDef} */ (engine.course()));

export function openSaved() {
  Object.assign(run, {
    world: 'labyrinth',
    difficulty: 0,
    edition: EDITION,
    level: '',
    saved: true,
    host: {},
  });
  run.seed = engine.openSaved();
}

/** @param {string} json of a level that reads */
export function openLevel(json, { trial = 0, driver = DRIVER_PLAYER } = {}) {
  engine.openLevel(json, trial, driver);
  openedTrial = { json, number: trial };
  noteCourse(openCourse());
}

/**
 * False if the world cannot take that seed.
 * @param {Course} course
 * @param {number} driver
 */
export function openQuick({ world, seed, edition, difficulty, ring = 0, level }, driver) {
  if (level) {
    openLevel(level, { driver });
    return true;
  }
  const row = worldNames.indexOf(world);
  if (!engine.openQuick(row, seed, edition, difficulty, ring, driver)) return false;
  // The C has the date in its usual form, and only the start of a long seed.
  const opened = openCourse();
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
export const begin = () => play(Boolean(runWorld().race || run.host.invitation?.link));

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
  if (run.host.trying) return run.host.back?.();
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
  $('#pause [data-do=title]').textContent = run.host.name ?? t('menus.title');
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

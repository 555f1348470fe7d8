// Opening, pausing and resuming runs, and the menus that go with them.
import { $, offerButtons } from '../dom.js';
import {
  LEAVE,
  PAUSED,
  HALTED,
  PLAYER,
  post,
  readText,
  RETRY,
  status,
  wasm,
  worldNames,
} from '../engine/engine.js';
import { inLabyrinth } from '../hud/hud.js';
import { addActions, currentScreen, popScreen, setScreen } from './screens.js';
import { ringName, runWorld, WORLDS } from '../text/words.js';

/** @typedef {{world: string, seed: string, difficulty: number}} Course */

// What is open. The saved Labyrinth is `saved`, and everything else is a quick run.
export const run = { world: 'labyrinth', seed: '', difficulty: 0, saved: true, day: 0 };

const DAY_MS = 86_400_000;
export const today = () => Math.floor(Date.now() / DAY_MS);
export const todaysSeed = () => new Date().toISOString().slice(0, 10);
export const randomSeed = () => Math.random().toString(36).slice(2, 8);

export const running = () => status.phase !== PAUSED && status.phase !== HALTED;

/** @param {Course} course */
export function noteCourse({ world, seed, difficulty }) {
  const daily = world === 'daily' && seed === todaysSeed() && !difficulty;
  Object.assign(run, { world, seed, difficulty, saved: false, day: daily ? today() : 0 });
}

export function openSaved() {
  Object.assign(run, { world: 'labyrinth', difficulty: 0, saved: true, day: 0 });
  run.seed = readText(wasm._plumb_open_saved());
}

/**
 * @param {Course} course
 * @param {number} driver
 */
export function openQuick(course, driver) {
  noteCourse(course);
  post(new TextEncoder().encode(course.seed));
  wasm._plumb_open_quick(worldNames.indexOf(course.world), course.difficulty, driver);
}

/** @param {boolean} countIn */
export function play(countIn) {
  setScreen();
  wasm._plumb_resume(countIn && status.driver === PLAYER);
  if (document.hidden) wasm._plumb_pause();
}

// Only a race needs a count before its start.
export const begin = () => play(Boolean(runWorld().race));

/** @type {(kind: number, x?: number, y?: number) => void} */
export function command(kind, x = 0, y = 0) {
  wasm._plumb_command(kind, x, y);
  play(false);
}

/** @param {{world: string, seed: string}} course */
export const courseName = ({ world, seed }) => `${WORLDS[world].title} · ${seed}`;

export function pause() {
  if (currentScreen()) return;
  wasm._plumb_pause();
  const mine = status.driver === PLAYER;
  $('#pause p').textContent = run.saved ? ringName(status.ring) : courseName(run);
  offerButtons('#pause', {
    map: mine && inLabyrinth(),
    leave: mine && status.ring && !inLabyrinth(),
    restart: mine && !run.saved,
    finish: !run.saved,
  });
  setScreen('pause');
}

// Out of sight the game stops, and in sight again it counts back in.
function followVisibility() {
  if (currentScreen()) return;
  if (document.hidden) wasm._plumb_pause();
  else play(true);
}

export function setUpFlow() {
  document.addEventListener('visibilitychange', followVisibility);
  addActions({
    pause,
    resume: () => play(true),
    back() {
      if (currentScreen() === 'failure') return;
      const overPlay = ['pause', 'map', 'offer', 'ending'].includes(currentScreen() ?? '');
      if (!popScreen() && overPlay) play(true);
    },
    restart() {
      wasm._plumb_open_again(false);
      begin();
    },
    retry: () => command(RETRY),
    leave: () => command(LEAVE),
  });
}

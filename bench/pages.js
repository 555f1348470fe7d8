// The parts of the benchmark that run in Chromium.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { readGzipped } from '../scripts/static-files.js';
import { sleep, temporaryDirectory } from '../tests/browser/support/game.js';
import { framesDuring } from '../tests/browser/support/probe.js';
import { saveToText } from '../web/storage-text.js';
import {
  EMPTY,
  garbageKbPerSecond,
  PLUMB,
  summarise,
  sweep,
  tap,
  timeFrames,
  withPhone,
} from './phone.js';
import { figuresFrom } from './programs.js';
import { median, row, sum, table } from './report.js';

const LOAD_RUNS = 5;
const [WARM_UP_SECONDS, TIMED_SECONDS, GARBAGE_SECONDS] = [2, 6, 4];
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};

async function gzippedKb(directory, pattern) {
  const names = readdirSync(directory).filter((name) => pattern.test(name));
  const files = await Promise.all(names.map((name) => readGzipped(path.join(directory, name))));
  return sum(files.map((file) => file.length)) / 1000;
}

async function throttle({ cdp }) {
  await cdp.send('Network.enable');
  await cdp.send('Network.emulateNetworkConditions', SLOW_4G);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
}

export async function load({ browser }) {
  table('Loading', 'On Slow 4G with the CPU throttled four times. The baseline is the empty page.');
  const size = { required: 150, goal: 120 };
  const emptyKb = await gzippedKb(EMPTY, /./);
  row('Download to play, gzipped kB', await gzippedKb(PLUMB, /\.(html|wasm)$/), emptyKb, size);
  row('The whole package, gzipped kB', await gzippedKb(PLUMB, /./), emptyKb, size);

  const seconds = { [EMPTY]: [], [PLUMB]: [] };
  for (let run = 0; run < LOAD_RUNS; run++) {
    for (const directory of [EMPTY, PLUMB]) {
      await withPhone(
        directory,
        { browser, before: throttle, waitUntil: 'commit' },
        async (game) => {
          if (directory === PLUMB) await tap(game, '#start');
          seconds[directory].push((await game.until('window.probe?.playableAt')) / 1000);
        },
      );
    }
  }
  const target = { required: 4, goal: 3, relative: true };
  row('Playable after, s', median(seconds[PLUMB]), median(seconds[EMPTY]), target);
}

async function measurePlay(game) {
  await game.until('probe.playableAt');
  await sweep(game, WARM_UP_SECONDS);
  const frames = await timeFrames(game, TIMED_SECONDS);
  return { ...frames, garbage: await garbageKbPerSecond(game, GARBAGE_SECONDS) };
}

// Runs in the empty page. What it then costs more is the price of a picture that fills the screen.
function fillScreen() {
  const canvas = document.querySelector('canvas');
  canvas.style = 'position: fixed; inset: 0; width: 100%; height: 100%';
  Object.assign(canvas, { width: innerWidth, height: innerHeight });
}

async function measureEmpty(browser) {
  const runs = [];
  while (runs.length < 3) runs.push(await withPhone(EMPTY, { browser }, measurePlay));
  const keys = Object.keys(runs[0]);
  return Object.fromEntries(keys.map((key) => [key, median(runs.map((run) => run[key]))]));
}

function playRows(name, ours, empty) {
  row(`${name}: frame, mean ms`, ours.mean, empty.mean, { required: 3, goal: 1.8, relative: true });
  row(`${name}: frame, p99 ms`, ours.p99, empty.p99, { required: 2, goal: 1.4, relative: true });
  row(`${name}: draw calls`, ours.draws, empty.draws, { required: 3, goal: 2 });
  row(`${name}: garbage, kB/s`, ours.garbage, empty.garbage, { required: 25, goal: 15 });
  row(`${name}: frame, median ms`, ours.median, empty.median);
  row(`${name}: frames a second`, ours.fps, empty.fps);
  row(`${name}: tiles travelled`, ours.tiles);
}

export async function play({ browser, seed, courses }) {
  table('Play', 'The autopilot steers, and its time is counted. The baseline is the empty page.');
  const empty = await measureEmpty(browser);
  await withPhone(EMPTY, { browser }, async (game) => {
    await game.frame.evaluate(fillScreen);
    const { mean, p99 } = await measurePlay(game);
    row('the empty page, filling the screen: frame, mean ms', mean, empty.mean);
    row('the empty page, filling the screen: frame, p99 ms', p99, empty.p99);
  });
  for (const { name, world, difficulty } of courses) {
    const query = `?world=${world}&seed=${seed}&difficulty=${difficulty}`;
    await withPhone(PLUMB, { browser, query }, async (game) => {
      await tap(game, '#watch');
      playRows(name, await measurePlay(game), empty);
    });
  }
  await withPhone(PLUMB, { browser }, async (game) => {
    await tap(game, '#start');
    playRows('a new save, by tilt', await measurePlay(game), empty);
    const memory = await game.frame.evaluate('probe.memory.buffer.byteLength / 2 ** 20');
    row('Wasm memory, MB', memory, null, { required: 32, goal: 16 });

    await game.page.keyboard.press('Escape');
    await sleep(300);
    const { tick } = await game.state();
    const idle = await framesDuring(game, () => sweep(game, 1));
    row('Paused: frames and ticks', idle.length + (await game.state()).tick - tick, null, {
      required: 0,
    });
  });
}

async function importSave(game, file) {
  const buffer = Buffer.from(saveToText(readFileSync(file)));
  await game.until('plumb.state().seed');
  await game.frame.setInputFiles('#save-file', {
    name: 'save.txt',
    mimeType: 'text/plain',
    buffer,
  });
  await game.until('document.querySelector("#save-result").textContent.startsWith("Loaded")');
  await sleep(3000); // It is written in the background.
}

// Runs in the page: times it from opening the database until the saved game is ready.
function timeOpening() {
  const open = indexedDB.open.bind(indexedDB);
  indexedDB.open = (...args) => {
    const start = performance.now();
    const poll = setInterval(() => {
      if (!window.plumb.state().seed) return;
      window.openingMs ??= performance.now() - start;
      clearInterval(poll);
    });
    return open(...args);
  };
}

async function openingMs(game) {
  const times = [];
  await game.page.addInitScript(timeOpening);
  while (times.length < LOAD_RUNS) {
    await game.visit();
    times.push(await game.until('window.openingMs'));
  }
  return median(times);
}

// Saving is done by timers, between frames, so the longest timer is its greatest cost to one.
function timeTimers() {
  window.longestTimerMs = 0;
  for (const name of ['setTimeout', 'setInterval']) {
    const set = window[name];
    const timed = (callback) => () => {
      const start = performance.now();
      callback();
      queueMicrotask(
        () => (window.longestTimerMs = Math.max(window.longestTimerMs, performance.now() - start)),
      );
    };
    window[name] = (callback, ms) => set(timed(callback), ms);
  }
}

async function mapFrames(game) {
  await tap(game, '#map-button');
  for (let step = 0; step < 10; step++) await tap(game, '[data-do=zoomOut]');
  await game.frame.focus('#map canvas');
  const pan = async () => {
    for (let step = 0; step < 30; step++)
      await game.page.keyboard.press('ArrowLeft', { delay: 30 });
  };
  return summarise(await framesDuring(game, pan));
}

function measureSave(seed, rooms) {
  const file = path.join(temporaryDirectory(), 'save');
  const { bytes } = figuresFrom('build/native/bench_save', seed, rooms, file);
  // A profile on disk: a private window's storage is in memory.
  const before = ({ page }) => page.addInitScript(timeTimers);
  return withPhone(PLUMB, { before }, async (game) => {
    await importSave(game, file);
    const opening = await openingMs(game);
    if ((await game.state()).seed !== seed) throw new Error('the save was not kept');
    await game.start();
    await sweep(game, WARM_UP_SECONDS);
    await game.frame.evaluate('longestTimerMs = 0');
    const frames = await timeFrames(game, TIMED_SECONDS);
    const saving = await game.frame.evaluate('longestTimerMs');
    return { bytes, opening, frames, saving, map: await mapFrames(game) };
  });
}

export async function saves({ seed }) {
  table(
    'A save of 100,000 rooms',
    'All are seen, lit and emptied of gold. The baseline is a new save.',
  );
  const small = await measureSave(seed, 1);
  const large = await measureSave(seed, 100_000);
  const withinAFrame = { required: 1000 / 60 };
  row('Size, kB', large.bytes / 1000, small.bytes / 1000, { required: 1000 });
  row('Opening, ms', large.opening, small.opening, { required: small.opening + 100 });
  row('Frame while saving, p99 ms', large.frames.p99, small.frames.p99);
  row('Longest step of saving, ms', large.saving, small.saving, withinAFrame);
  row('Map zoomed out, mean ms to draw', large.map.mean, small.map.mean, withinAFrame);
}

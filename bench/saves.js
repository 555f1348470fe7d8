// A save of 100,000 rooms against a new one, in Chromium.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { sleep, temporaryDirectory } from '../tests/browser/support/game.js';
import { framesDuring } from '../tests/browser/support/probe.js';
import { saveToText } from '../web/storage/text.js';
import { PLUMB, summarise, sweep, tap, timeFrames, withPhone } from './phone.js';
import { figuresFrom } from './programs.js';
import { median, row, table } from './report.js';

const OPENINGS = 5;

async function importSave(game, file) {
  const buffer = Buffer.from(saveToText(readFileSync(file)));
  await game.until('plumb.state().seed');
  await game.frame.setInputFiles('#save-file', {
    name: 'save.txt',
    mimeType: 'text/plain',
    buffer,
  });
  await game.until('document.body.textContent.includes("Loaded.")');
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
  while (times.length < OPENINGS) {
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
    await sweep(game, 1);
    await game.frame.evaluate('longestTimerMs = 0');
    const frames = await timeFrames(game);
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

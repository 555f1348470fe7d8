// Times frames in Chromium. The machine's speed drifts from minute to minute, so the empty page is
// run in between the game's runs, and each figure is a median of runs.
import { sleep } from '../tests/browser/support/game.js';
import { framesDuring } from '../tests/browser/support/probe.js';
import { recordPilot } from '../tests/browser/support/runs.js';
import {
  EMPTY,
  garbageKbPerSecond,
  PLUMB,
  scriptMsPerSecond,
  sweep,
  tap,
  timeFrames,
  withPhone,
} from './phone.js';
import { median, row, table } from './report.js';

const ROUNDS = 3;
const RUNS_PER_BASELINE = 3;

// A player's frames have no autopilot in them, so it steers beforehand, and the page replays it.
function replaying(world, seed, ...options) {
  const file = recordPilot(world, seed, ...options);
  return async (game) => {
    await game.until('window.plumb?.state().seed');
    await game.frame.setInputFiles('#replay-file', file);
    await tap(game, '[data-do=watchReplay]');
  };
}

const playing = (game) => tap(game, '#start');

// Garbage is steady, so only the first run counts it.
async function runOnce(browser, subject) {
  await withPhone(subject.directory, { browser }, async (game) => {
    await subject.start?.(game);
    await game.until('probe.playableAt');
    subject.runs.push({ ...(await timeFrames(game)), script: await scriptMsPerSecond(game) });
    subject.garbage ??= await garbageKbPerSecond(game);
  });
}

function figuresOf({ runs, garbage }) {
  const medians = Object.keys(runs[0]).map((key) => [key, median(runs.map((run) => run[key]))]);
  return { ...Object.fromEntries(medians), garbage };
}

function playRows(name, ours, empty) {
  row(`${name}: all script, ms a second`, ours.script, empty.script, {
    required: 3,
    goal: 1.4,
    relative: true,
  });
  row(`${name}: garbage, kB/s`, ours.garbage, empty.garbage, { required: 25, goal: 15 });
  row(`${name}: frames drawn a second`, ours.fps, empty.fps);
  row(`${name}: pixels across`, ours.across);
  if (!ours.tiles) throw new Error(`${name}: the ball did not move`);
}

async function restRows(game) {
  await playing(game);
  await game.until('probe.playableAt');
  const memory = await game.frame.evaluate('probe.memory.buffer.byteLength / 2 ** 20');
  row('Wasm memory, MB', memory, null, { required: 64, goal: 32 });

  await game.page.keyboard.press('Escape');
  await sleep(300);
  const { tick } = await game.state();
  const idle = await framesDuring(game, () => sweep(game, 1));
  const work = idle.length + (await game.state()).tick - tick;
  row('Paused: frames and ticks', work, null, { required: 0 });
}

export async function play({ browser, seed, courses }) {
  table('Play', 'Each world replays a run of the autopilot. The baseline is the empty page.');
  const empty = { directory: EMPTY, runs: [] };
  const subjects = [
    ...courses
      .filter(({ difficulty }) => difficulty === 3)
      .map(({ name, world }) => ({ name, start: replaying(world, seed, '--difficulty', '3') })),
    { name: 'the Foundry', start: replaying('guardian', seed, '--ring', '3') },
    { name: 'a new save, by tilt', start: playing },
  ].map((subject) => ({ ...subject, directory: PLUMB, runs: [] }));

  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, subject] of subjects.entries()) {
      if (i % RUNS_PER_BASELINE === 0) await runOnce(browser, empty);
      await runOnce(browser, subject);
    }
  }
  const spread = empty.runs.map(({ script }) => script);
  row('The empty page: least script, ms a second', Math.min(...spread));
  row('The empty page: most script, ms a second', Math.max(...spread));
  for (const subject of subjects) playRows(subject.name, figuresOf(subject), figuresOf(empty));
  await withPhone(PLUMB, { browser }, restRows);
}

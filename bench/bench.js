// Measures the figures of docs/figures.md: node bench/bench.js [PART...] [WORLD...]
// `make bench` builds what it needs. Seeds are drawn afresh, unless PLUMB_SEED gives one.
import { cpus, loadavg } from 'node:os';
import { chromium } from 'playwright-core';
import { LAUNCH_OPTIONS } from '../scripts/chromium.js';
import { load } from './load.js';
import { picture } from './picture.js';
import { pilot } from './pilot.js';
import { play } from './play.js';
import { caverns, collapse, command, levels, ticks } from './programs.js';
import { misses } from './report.js';
import { saves } from './saves.js';

const PARTS = { load, play, picture, saves, collapse, ticks, levels, pilot, caverns, command };
const WORLDS = ['labyrinth', 'well', 'vault', 'cavern'];

const words = process.argv.slice(2);
const known = [...Object.keys(PARTS), ...WORLDS];
if (!words.every((word) => known.includes(word))) {
  console.error(`bench: PART takes any of: ${known.join(' ')}`);
  process.exit(2);
}

function chosenFrom(names) {
  const chosen = names.filter((name) => words.includes(name));
  return chosen.length ? chosen : names;
}

const seed = process.env.PLUMB_SEED ?? Math.random().toString(36).slice(2, 8);
const courses = chosenFrom(WORLDS).flatMap((world) => [
  { name: `${world}, easy`, world, difficulty: 1 },
  { name: `${world}, hard`, world, difficulty: 3 },
]);

const browser = await chromium.launch(LAUNCH_OPTIONS);
try {
  const machine = `${cpus().length} x ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`;
  console.log(
    '# Figures\n\n`make figures` writes this page. [Speed](speed.md) gives the method.\n',
  );
  console.log(
    `Seed ${seed}; ${machine}; Chromium ${browser.version()}; Node.js ${process.version}.`,
  );
  for (const part of chosenFrom(Object.keys(PARTS))) await PARTS[part]({ browser, seed, courses });
  console.log(
    `\n${misses.length ? `Not met: ${misses.join('; ')}.` : 'All that is required is met.'}`,
  );
  process.exitCode = misses.length ? 1 : 0;
} finally {
  await browser.close();
}

// How large the download is, and how soon the game can be played.
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { readGzipped } from '../scripts/static-files.js';
import { EMPTY, PLUMB, tap, withPhone } from './phone.js';
import { median, row, sum, table } from './report.js';

const LOAD_RUNS = 5;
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
  const emptyKb = await gzippedKb(EMPTY, /./);
  row('Download to play, gzipped kB', await gzippedKb(PLUMB, /\.(html|wasm)$/), emptyKb, {
    required: 260,
    goal: 200,
  });
  row('The whole package, gzipped kB', await gzippedKb(PLUMB, /./), emptyKb, { required: 1500 });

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
  const target = { required: 5.5, goal: 4, relative: true };
  row('Playable after, s', median(seconds[PLUMB]), median(seconds[EMPTY]), target);
}

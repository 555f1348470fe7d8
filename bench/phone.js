// Opens Plumb, or the empty page that is its baseline, on an emulated phone, and measures it.
import path from 'node:path';
import { openGame, ROOT, site, sleep } from '../tests/browser/support/game.js';
import { framesDuring, probe } from '../tests/browser/support/probe.js';
import { mean, quantile, sum } from './report.js';

export const PLUMB = site.directory;
export const EMPTY = path.join(ROOT, 'bench/empty-page');

const [WARM_UP_SECONDS, TIMED_SECONDS, SCRIPT_SECONDS, GARBAGE_SECONDS] = [1, 2, 5, 3];
const TILT_DEGREES = 15;
const TILT_PERIOD_SECONDS = 4;
const PROBE_URL = 'probe.js';

// Cross-origin isolation sharpens performance.now() from 100 microseconds to 5.
site.intercept = (request, response) => {
  response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
  response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
};

// Calls `use` with the game open in a private window, and so with a cold cache.
export async function withPhone(directory, options, use) {
  site.directory = directory;
  const init = `(${probe})();\n//# sourceURL=${PROBE_URL}\n`;
  const game = await openGame(null, { init, deviceScaleFactor: 3, ...options });
  try {
    return await use(game);
  } finally {
    await game.close();
  }
}

// Skips Playwright's own checks before a tap, which would add to the time.
export async function tap(game, selector) {
  const centre = await game.until((query) => {
    const box = document.querySelector(query)?.getBoundingClientRect();
    const ready = window.plumb && !document.body.matches('.settling');
    return ready && box?.width && [box.x + box.width / 2, box.y + box.height / 2];
  }, selector);
  await game.page.touchscreen.tap(...centre);
}

// Sweeps the tilt in a circle, at up to 60 Hz, calling `sample` twice a second.
export async function sweep(game, seconds, sample) {
  const start = performance.now();
  let nextSample = 0;
  for (let t = 0; t < seconds; t = (performance.now() - start) / 1000) {
    const angle = (2 * Math.PI * t) / TILT_PERIOD_SECONDS;
    await Promise.all([
      game.tilt(TILT_DEGREES * Math.sin(angle), TILT_DEGREES * Math.cos(angle)),
      sleep(16),
    ]);
    if (sample && t >= nextSample) {
      nextSample = t + 0.5;
      await sample();
    }
  }
}

export function summarise(frames) {
  if (frames.length < 2) throw new Error('the page stopped drawing');
  const times = frames.map((frame) => frame.ms);
  const drawn = frames.filter((frame) => frame.draws > 0);
  return {
    mean: mean(times),
    median: quantile(times, 0.5),
    p99: quantile(times, 0.99),
    draws: Math.max(...frames.map((frame) => frame.draws)),
    fps: (1000 * (drawn.length - 1)) / (frames.at(-1).timestamp - frames[0].timestamp),
  };
}

export async function timeFrames(game) {
  await sweep(game, WARM_UP_SECONDS);
  const track = [];
  const sample = async () => track.push(await game.frame.evaluate('window.plumb?.state() ?? {}'));
  const frames = await framesDuring(game, () => sweep(game, TIMED_SECONDS, sample));
  const legs = track.slice(1).map(({ x, y }, i) => Math.hypot(x - track[i].x, y - track[i].y));
  const across = await game.frame.evaluate('document.querySelector("canvas").width');
  return { ...summarise(frames), across, tiles: sum(legs) };
}

// All script on the main thread, in CPU time: frames, timers, events, sound and the HUD.
export async function scriptMsPerSecond(game) {
  await game.cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  const scriptSeconds = async () =>
    (await game.cdp.send('Performance.getMetrics')).metrics.find(
      ({ name }) => name === 'ScriptDuration',
    ).value;
  const [before, start] = [await scriptSeconds(), performance.now()];
  await sweep(game, SCRIPT_SECONDS);
  return (1e6 * ((await scriptSeconds()) - before)) / (performance.now() - start);
}

// A pass of its own: the profiler would slow the timed frames, and timing them allocates.
export async function garbageKbPerSecond(game) {
  await game.cdp.send('HeapProfiler.startSampling', {
    samplingInterval: 512,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  const start = performance.now();
  await sweep(game, GARBAGE_SECONDS);
  const ms = performance.now() - start;
  const { profile } = await game.cdp.send('HeapProfiler.stopSampling');
  const bytes = ({ callFrame, selfSize, children }) =>
    (callFrame.url === PROBE_URL ? 0 : selfSize) + sum(children.map(bytes));
  return bytes(profile.head) / ms;
}

// Whole runs: recorded by the native autopilot, and played again in the page by tilt and Space.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { hurry } from './frames.js';
import { temporaryDirectory } from './game.js';
import { loaded, plumb } from './player.js';

export const [UPGRADE, RETRY] = [2, 3]; // sim/input.h

// Returns the replay's file.
export function recordPilot(world, seed, ...options) {
  const file = path.join(temporaryDirectory(), 'pilot.plumb');
  plumb('pilot', '--world', world, '--seed', seed, '--record', file, ...options);
  return file;
}

// For each tick: x, y, the button, and the command with its two numbers.
export function inputsOf(replay) {
  const file = path.join(temporaryDirectory(), 'inputs.csv');
  plumb('replay', replay, '--inputs', file);
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  return lines.map((line) => line.split(',').map(Number));
}

// Runs in the page, at one tick a frame or fewer.
function feed({ inputs, button, done = 'false' }) {
  const isDone = new Function(`return ${done}`);
  const degrees = (sine) => (Math.asin(sine) * 180) / Math.PI;
  function hold([x, y, pressed]) {
    // A full tilt may have been rounded to beyond the circle, which the page would cut back.
    const excess = Math.hypot(x, y) > 127 ? 0.499 : 0;
    const [right, down] = [x, y].map(
      (force) => ((force - excess * Math.sign(force)) / 127) * 0.342,
    );
    const angles = { beta: degrees(down), gamma: degrees(right / Math.sqrt(1 - down * down)) };
    dispatchEvent(new DeviceOrientationEvent('deviceorientation', angles));
    dispatchEvent(new KeyboardEvent(pressed ? 'keydown' : 'keyup', { code: 'Space', key: ' ' }));
  }
  hold([0, 0, 0]);
  document.querySelector(button).click();
  const first = window.plumb.state().tick;
  return new Promise((resolve) => {
    window.display.onFrame = () => {
      const { playing, tick } = window.plumb.state();
      if (!playing) return;
      const input = isDone() ? undefined : inputs[tick - first];
      hold(input ?? [0, 0, 0]);
      if (input) return;
      window.display.onFrame = window.display.periods = null;
      resolve();
    };
  });
}

// Presses `button`, and then plays those inputs as the player, retrying where they did, or only
// until the expression `done` holds in the page.
export async function playInputs(game, button, inputs, { rate = 60, done } = {}) {
  const retry = inputs.findIndex((input, i) => i > 0 && input[3] === RETRY);
  await hurry(game, rate);
  await game.frame.waitForSelector(button);
  await game.frame.evaluate(feed, {
    button,
    done,
    inputs: retry < 0 ? inputs : inputs.slice(0, retry),
  });
  if (retry > 0 && !done) await playInputs(game, '[data-do=retry]', inputs.slice(retry), { rate });
}

// From the title of a new Labyrinth, rolls into its first gate as the autopilot does.
export async function enterFirstGate(game) {
  const inputs = inputsOf(recordPilot('labyrinth', await loaded(game), '--minutes', '1'));
  await playInputs(game, '#start', inputs, {
    done: `document.querySelector('#map-button').hidden`,
  });
}

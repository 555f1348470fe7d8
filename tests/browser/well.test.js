// The Well as a phone plays it: by tilt, and a finger anywhere.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hurry } from './support/frames.js';
import { movesBy, openVirtual, plumb, saveReplay, screenIs, textOf } from './support/player.js';

// Runs in the page. Tilts one way until the ball stops, and then the other.
function zigzag() {
  let was = window.plumb.state();
  let gamma = 12;
  window.display.onFrame = () => {
    const ball = window.plumb.state();
    if (ball.tick < was.tick + 20) return;
    if (Math.abs(ball.x - was.x) < 0.2) gamma = -gamma;
    was = ball;
    dispatchEvent(new DeviceOrientationEvent('deviceorientation', { beta: 0, gamma }));
  };
}

test('a finger jumps and fires, tilt leads to the result, and the replay passes natively', async (t) => {
  const game = await openVirtual(t, { query: '?world=well&seed=brass&difficulty=1' });
  const shots = () => game.frame.getAttribute('#shots', 'aria-label');
  await game.start();
  await game.ticks(20);
  assert.equal(await shots(), '8 shots');

  assert.equal(await movesBy(game, () => game.touch('Start', [200, 500])), 'up');
  await game.until(() => document.querySelector('#shots').ariaLabel !== '8 shots');
  await game.touch('End');
  await game.until(() => document.querySelector('#shots').ariaLabel === '8 shots');
  await game.ticks(10);
  assert.equal(await movesBy(game, () => game.tilt(0, -10)), 'left');

  await game.frame.evaluate(zigzag);
  await hurry(game, 60);
  await screenIs(game, 'result');
  assert.ok((await game.state()).y > 30, 'it got well down the shaft');
  assert.match(await textOf(game, '#result'), /Gold/);
  plumb('replay', await saveReplay(game));
});

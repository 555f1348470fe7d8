// A cavern, played to its end in the page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hurry } from './support/frames.js';
import { loaded, openVirtual, plumb, saveReplay, screenIs, textOf } from './support/player.js';

// Runs in the page: steers by tilt from each of `route`'s points to the next.
function follow(route) {
  let was = window.plumb.state();
  window.display.onFrame = () => {
    const ball = window.plumb.state();
    if (ball.tick === was.tick) return;
    while (route.length > 1 && Math.hypot(route[0].x - ball.x, route[0].y - ball.y) < 1.2)
      route.shift();
    const lean = (axis) => {
      const speed = ((ball[axis] - was[axis]) * 60) / (ball.tick - was.tick);
      return Math.max(-25, Math.min(25, ((route[0][axis] - ball[axis]) * 6 - speed) * 5));
    };
    dispatchEvent(
      new DeviceOrientationEvent('deviceorientation', { beta: lean('y'), gamma: lean('x') }),
    );
    was = ball;
  };
}

test('a cavern is played by tilt to its result, and the replay passes natively', async (t) => {
  const query = '?world=cavern&seed=6&difficulty=1';
  // The autopilot shows the way, which passes under itself; then tilt alone retraces it.
  const game = await openVirtual(t, { query });
  await loaded(game);
  await game.frame.evaluate(() => {
    window.route = [];
    window.display.onFrame = () => {
      const { playing, x, y } = window.plumb.state();
      if (playing) window.route.push({ x, y });
    };
  });
  await game.frame.click('#watch');
  await hurry(game, 60);
  await screenIs(game, 'result');
  const route = await game.frame.evaluate(() => window.route);

  await game.reload();
  await game.start();
  await game.frame.evaluate(follow, route);
  await hurry(game, 60);
  await screenIs(game, 'result');
  assert.match(await textOf(game, '#result h2'), /Daylight|medal/);
  assert.match(plumb('replay', await saveReplay(game)), /won at.*every state hash agrees/s);
});

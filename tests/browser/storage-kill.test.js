import assert from 'node:assert/strict';
import test from 'node:test';
import { SOAK, sleep, temporaryDirectory } from './support/game.js';
import { openUnseen, notice, opened, sameSpot } from './support/saves.js';

const KILLS = SOAK ? 200 : 3;
const OLDEST_MS = 5000;

// Runs in the page. Tells of every place that the ball takes, and of every write as it begins.
function tellAll() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (entry, path) {
    if (path.endsWith('progress_0_0')) {
      // A ball with no hearts is saved at its lantern, which it has yet to reach.
      const dead = !document.querySelector('#hearts .full') && plumb.state().playing;
      console.log(JSON.stringify({ ...plumb.state(), time: Date.now(), dead, writing: true }));
    }
    return put.call(this, entry, path);
  };
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      callback(time);
      if (window.plumb) console.log(JSON.stringify({ ...plumb.state(), time: Date.now() }));
    });
}

// After long play, early in it, and inside a write. The first is slow, so it is the rarest.
const MOMENTS = [
  (random) => sleep(OLDEST_MS + random * 2000),
  (random) => sleep(random * 3000),
  async (random, game) => {
    await game.page.waitForEvent('console', (message) => message.text().includes('writing'));
    await sleep(random * 8);
  },
];

test(`after each of ${KILLS} kills the save is whole, and at most five seconds old`, async (t) => {
  const profile = temporaryDirectory();
  let seed = 20270102;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  let trail = [];
  let killedAt = 0;
  let oldest = 0;

  for (let kill = 0; ; kill++) {
    const game = await openUnseen(t, { profile, init: tellAll });
    const found = await opened(game);
    assert.ok(found.saving, `kill ${kill}: ${await notice(game)}`);
    assert.equal(await notice(game), '');
    if (kill > 0) {
      assert.equal(found.seed, trail[0].seed, `kill ${kill}: the labyrinth was lost`);
      const saved = trail.findLast((place) => place.dead || sameSpot(place, found));
      assert.ok(saved, `kill ${kill}: the ball was never at ${found.x}, ${found.y}`);
      oldest = Math.max(oldest, killedAt - saved.time);
      assert.ok(oldest <= OLDEST_MS, `kill ${kill}: the save is ${oldest} ms old`);
    }
    if (kill === KILLS) break;

    trail = [];
    game.page.on('console', (message) => {
      if (message.text().startsWith('{"playing')) trail.push(JSON.parse(message.text()));
    });
    await game.start();
    trail.unshift({ ...found, time: Date.now() });
    // Never still for long, or an old save would look like a new one.
    const steer = () => game.tilt(random() * 60 - 30, random() * 60 - 30).catch(() => {});
    const hand = setInterval(steer, 250);
    await MOMENTS[kill % 7 && 1 + (kill % 2)](seed / 2147483647, game);
    clearInterval(hand);
    await game.kill();
    killedAt = trail.at(-1).time;
  }
  t.diagnostic(`the oldest save was ${oldest} ms behind play`);
});

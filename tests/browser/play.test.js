// The main job: tap, tilt, roll, close the tab, and come back to the same rooms.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sleep } from './support/game.js';
import {
  Maze,
  movesBy,
  openVirtual,
  press,
  rollTo,
  screenIs,
  setHidden,
  textOf,
} from './support/player.js';

// The pixels of the map that are painted solid, as its rooms are.
async function mapFloor(game) {
  await press(game, 'map');
  await game.until(() => document.querySelector('#map canvas').width >= innerWidth);
  const solid = await game.frame.evaluate(() => {
    const map = document.querySelector('#map canvas');
    const { data } = map.getContext('2d').getImageData(0, 0, map.width, map.height);
    const found = [];
    for (let i = 3; i < data.length; i += 4) if (data[i] === 255) found.push(i);
    return found.join();
  });
  return new Set(solid.split(','));
}

for (const framed of [false, true]) {
  test(`tilt rolls into another chunk, and a reload finds it all, ${framed ? 'in a frame' : 'at top level'}`, async (t) => {
    const game = await openVirtual(t, { framed });
    await game.start();
    const { control, world, saving, seed } = await game.state();
    assert.deepEqual(
      { control, world, saving },
      { control: 'tilt', world: 'labyrinth', saving: true },
    );
    assert.equal(await movesBy(game, () => game.tilt(0, 6)), 'right');

    const maze = new Maze(seed);
    const beyond = maze.nearest(
      await game.state(),
      (mark, { x, y }) => mark === '.' && Math.min(x, y) < -5,
    );
    await rollTo(game, maze, beyond);
    await game.ticks(120);
    const rooms = await mapFloor(game);
    const left = await game.state();
    assert.ok(Math.min(left.x, left.y) < 0, 'the ball is outside chunk (0, 0)');

    await setHidden(game, true);
    await sleep(500);
    await game.tilt(0, 0);
    await game.reload();
    await game.start();
    const found = await game.state();
    assert.equal(found.seed, seed);
    assert.ok(Math.hypot(found.x - left.x, found.y - left.y) < 0.01, 'the ball is where it was');
    assert.ok(rooms.size > 2400, 'the map has two rooms or more');
    const changed = rooms.symmetricDifference(await mapFloor(game)).size;
    // The marks on it may differ. One room more or less is about 2,000 pixels.
    assert.ok(changed < 600, `${changed} of the map's ${rooms.size} pixels changed`);
  });
}

test('the start button works before the wasm arrives', async (t) => {
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  const game = await openVirtual(t, {
    before: ({ page }) => page.route('**/*.wasm', (route) => arrival.then(() => route.continue())),
  });
  await game.frame.click('#start');
  assert.equal((await game.state()).playing, false);
  arrive();
  await game.until(() => window.plumb.state().playing);
  assert.equal(await movesBy(game, () => game.tilt(8, 0)), 'down');
});

test('nothing ticks or draws in a menu or out of sight, and play counts back in', async (t) => {
  const game = await openVirtual(t);
  const activity = () =>
    game.frame.evaluate(() => [
      window.plumb.state().tick,
      window.display.frames,
      window.display.draws,
    ]);
  async function assertStill() {
    await sleep(300);
    const before = await activity();
    await sleep(400);
    assert.deepEqual(await activity(), before);
  }
  await game.until(() => window.display.draws); // The picture behind the title.
  await assertStill();
  await game.start();
  await press(game, 'pause');
  await assertStill();
  await press(game, 'resume');
  await game.ticks(2);

  await setHidden(game, true);
  await assertStill();
  await game.tilt(35, 10);
  await setHidden(game, false);
  assert.equal((await game.state()).playing, false);
  assert.match(await textOf(game, '#count'), /[123]/);
  const { x, y } = await game.state();
  await game.ticks(20);
  const after = await game.state();
  assert.deepEqual([after.x, after.y], [x, y], 'the new grip is level');
});

test('a link opens its quick run, with its seed as text, and leaves the save alone', async (t) => {
  const seed = '<img src=x onerror=alert(1)> ünï & "co"';
  const game = await openVirtual(t, {
    query: `?${new URLSearchParams({ world: 'labyrinth', seed })}`,
  });
  await game.start();
  const start = await game.state();
  assert.equal(start.seed, seed);
  assert.equal(new Maze(seed).mark(Math.floor(start.x), Math.floor(start.y)), 'L');
  await movesBy(game, () => game.tilt(0, 8));
  await press(game, 'pause');
  assert.ok((await textOf(game, '#pause p')).includes(seed));
  await press(game, 'finish');
  await screenIs(game, 'result');
  assert.equal(await game.frame.locator('img').count(), 0);

  await press(game, 'title');
  const saved = await game.state();
  assert.notEqual(saved.seed, seed);
  assert.deepEqual([saved.x % 1, saved.y % 1], [0.5, 0.5]);

  await game.visit({ query: '?world=moon' });
  await game.start();
  assert.match(await textOf(game, '#notices'), /names no world.*labyrinth/);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertUsable } from './support/menus.js';
import { loaded, openVirtual, press, screenIs } from './support/player.js';

test('the menus fit every screen, with big targets and nothing serious for axe-core', async (t) => {
  const game = await openVirtual(t, { sensor: false, isMobile: false });
  await loaded(game);
  await assertUsable(game, 'title');
  for (const menu of ['quick', 'daily', 'records', 'settings']) {
    await press(game, menu);
    await assertUsable(game, menu, { mayScroll: menu === 'settings' || menu === 'records' });
    await press(game, 'back');
  }
  await game.start();
  await assertUsable(game, 'HUD');
  for (const menu of ['pause', 'map']) {
    await press(game, menu);
    await assertUsable(game, menu);
  }
});

test('a new labyrinth waits for a confirmation, and a typed seed starts its quick run', async (t) => {
  const game = await openVirtual(t, { reducedMotion: 'reduce' });
  const seed = await loaded(game);
  await game.frame.evaluate(() => void (Math.random = () => 0.456));
  await press(game, 'settings');
  assert.ok(await game.frame.isChecked('[name=reducedMotion]'), 'it follows the device');
  await press(game, 'askRenew');
  await press(game, 'back');
  assert.equal((await game.state()).seed, seed);
  await press(game, 'askRenew');
  await press(game, 'renew');
  await screenIs(game, 'title');
  assert.notEqual((await game.state()).seed, seed);

  await press(game, 'quick');
  await game.frame.fill('#seed', ' wasd maps ');
  await game.page.keyboard.press('Enter');
  await game.until(() => window.plumb.state().playing);
  assert.equal((await game.state()).seed, 'wasd maps');
});

test('the map follows a drag and a pinch', async (t) => {
  const game = await openVirtual(t, { query: '?seed=1' });
  // The middle and the width of what is painted in the row through the ball: its one room.
  const room = () =>
    game.frame.evaluate(async () => {
      for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
      const map = document.querySelector('#map canvas');
      const { data } = map.getContext('2d').getImageData(0, map.height / 2, map.width, 1);
      const solid = [...data].flatMap((value, i) => (i % 4 === 3 && value === 255 ? [i >> 2] : []));
      return { middle: (solid[0] + solid.at(-1)) / 2, width: solid.at(-1) - solid[0] };
    });
  await game.start();
  await press(game, 'map');
  const first = await room();

  await game.touch('Start', [150, 300], [250, 300]);
  await game.touch('Move', [125, 300], [275, 300]);
  await game.touch('End');
  const pinched = await room();
  assert.ok(
    Math.abs(pinched.width / first.width - 1.5) < 0.1,
    `${first.width} to ${pinched.width}`,
  );

  await game.touch('Start', [200, 300]);
  await game.touch('Move', [120, 300]);
  await game.touch('End');
  assert.ok(Math.abs((await room()).middle - pinched.middle + 80) < 2);
});

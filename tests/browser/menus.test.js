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

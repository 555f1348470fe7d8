// Files that release 1.1 wrote, picked or dropped on the page, and then watched and raced.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { hurry } from './support/frames.js';
import { ROOT, temporaryDirectory } from './support/game.js';
import { assertUsable } from './support/menus.js';
import { dropFile, loaded, openVirtual, press, screenIs, textOf } from './support/player.js';

const fixture = (name) => path.join(ROOT, 'tests/fixtures/release-1', name);

test('a replay is picked, watched with pause and seeking, and raced', async (t) => {
  const game = await openVirtual(t);
  await loaded(game);
  const picker = game.page.waitForEvent('filechooser');
  await press(game, 'open');
  await press(game, 'openFile');
  await (await picker).setFiles(fixture('replays/vault.plumb'));
  await screenIs(game, 'result');
  assert.match(await textOf(game, '#result'), /earlier version.*Time0:15\.05/s);

  await press(game, 'watchReplay');
  await game.ticks(5);
  await press(game, 'togglePlay');
  await assertUsable(game, 'transport');
  async function seek(tick) {
    await game.frame.fill('#transport input', `${tick}`);
    return game.until(
      (wanted) => window.plumb.state().tick === wanted && window.plumb.state(),
      tick,
    );
  }
  const first = await seek(300);
  assert.notEqual((await seek(600)).x, first.x);
  assert.deepEqual(await seek(300), first);
  await hurry(game, 30);
  await press(game, 'togglePlay');
  await game.frame.waitForSelector('#result[open][data-verdict=followed]');

  await press(game, 'again');
  await game.until(() => window.plumb.state().playing);
  await press(game, 'pause');
  await press(game, 'finish');
  assert.match(await textOf(game, '#result'), /Your rival finished.*Time to beat0:15\.05/s);
});

test('a dropped replay or save opens, and any other file is named as neither', async (t) => {
  const game = await openVirtual(t);
  const own = await loaded(game);
  const list = path.join(temporaryDirectory(), 'list.txt');
  writeFileSync(list, 'A shopping list');
  await dropFile(game, list);
  await game.frame.waitForSelector('#notices >> text=not a Plumb');

  await game.start();
  await dropFile(game, fixture('replays/well.plumb'));
  await screenIs(game, 'result');
  assert.match(await textOf(game, '#result'), /Well.*Gold255/s);
  await press(game, 'title');

  await dropFile(game, fixture('save-ghosts.txt'));
  await game.until((seed) => window.plumb.state().seed !== seed, own);
  await press(game, 'records');
  await assertUsable(game, 'records', { mayScroll: true });
  await game.frame.click('#records .ghost');
  await press(game, 'watchReplay');
  await hurry(game, 15);
  await game.frame.waitForSelector('#result[open][data-verdict=followed]');
});

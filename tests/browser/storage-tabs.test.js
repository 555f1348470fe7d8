// Two windows on one save, and the moments at which play must already have been stored.
import assert from 'node:assert/strict';
import test from 'node:test';
import { sleep } from './support/game.js';
import { Maze, openVirtual, press, rollTo, screenIs } from './support/player.js';
import {
  becomesSaving,
  importFile,
  madeSave,
  notice,
  oneSave,
  opened,
  openRacer,
  openUnseen,
  recordsText,
  rollAndPause,
  sameSpot,
  storeNow,
  VAULT,
  winVault,
} from './support/saves.js';
import { setHidden } from './support/visibility.js';

const reaches = (game, spot) =>
  game.until(
    ({ x, seed }) => plumb.state().seed === seed && Math.abs(plumb.state().x - x) < 0.01,
    spot,
  );

test('of two windows in view, the one in use saves', async (t) => {
  const first = await openUnseen(t);
  await opened(first);
  await first.start();
  await first.tilt(20, 20);
  await first.ticks(30);

  const second = await first.newTab();
  assert.ok((await opened(second)).saving);
  await screenIs(first, 'pause');
  await first.tilt(0, 0);
  assert.ok(sameSpot(await second.state(), await first.state()), 'play is handed over to the tick');
  await becomesSaving(first, false);
  assert.match(await notice(first), /another tab/);

  await press(second, 'settings');
  await first.page.mouse.click(5, 400);
  await becomesSaving(second, false);
  assert.match(await importFile(second, madeSave('imported', 20)), /Loaded\./);
  await oneSave(second);
  const imported = await second.state();
  await second.page.close();

  await reaches(first, imported);
  assert.match(await notice(first), /latest save/);
  await first.reload();
  assert.equal((await opened(first)).seed, 'imported');
});

test('a record made in one tab leaves a run paused in another as it was', async (t) => {
  const first = await openRacer(t);
  await opened(first);
  const paused = await rollAndPause(first, 20, 20);
  await storeNow(first);

  const second = await first.newTab({ query: VAULT });
  await winVault(second);
  await screenIs(second, 'result');
  await storeNow(second);

  await setHidden(first, false);
  await oneSave(first);
  assert.deepEqual(await first.state(), paused, 'the run is the same one, at the same tick');
  assert.equal(await notice(first), '');
  await press(first, 'title');
  assert.match(await recordsText(first), /1 of 1 won/);
});

test('a win counts though Pause is pressed just past the line', async (t) => {
  const game = await openRacer(t, { query: VAULT });
  await winVault(game);
  await game.page.keyboard.press('Escape');
  await screenIs(game, 'result');
  await press(game, 'title');
  assert.match(await recordsText(game), /1 of 1 won/);
});

test('a lit lantern, and travel, outlast a reload a moment later', async (t) => {
  // Only the game's own prompting stores anything here: its timer is stopped, and so is the unload.
  function noLateSaves() {
    const set = setInterval;
    window.setInterval = (callback, ms) => (ms >= 3000 ? 0 : set(callback, ms));
    for (const type of ['pagehide', 'visibilitychange'])
      addEventListener(type, (event) => event.stopImmediatePropagation(), true);
  }
  const game = await openVirtual(t, { init: noLateSaves });
  async function reloadSoon() {
    await sleep(300);
    await game.reload();
    return opened(game);
  }
  await game.start();
  const home = await game.state();
  const maze = new Maze(home.seed);
  const lantern = maze.nearest(home, (mark, { back }) => mark === 'L' && back);
  await rollTo(game, maze, lantern);
  const lit = await reloadSoon();
  assert.ok(Math.hypot(lit.x - lantern.x, lit.y - lantern.y) < 3, 'it was stored at the lantern');

  await game.start();
  await rollTo(game, maze, lantern);
  await game.page.keyboard.press('m');
  await screenIs(game, 'map');
  for (const key of ['l', 'Enter']) await game.page.keyboard.press(key, { delay: 100 });
  await game.until(({ x, y }) => Math.hypot(plumb.state().x - x, plumb.state().y - y) < 3, home);
  const back = await reloadSoon();
  assert.ok(Math.hypot(back.x - home.x, back.y - home.y) < 3);
});

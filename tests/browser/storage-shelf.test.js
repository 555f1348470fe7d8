// Earlier labyrinths, and what stays when one takes another's place.
import assert from 'node:assert/strict';
import test from 'node:test';
import { assertUsable } from './support/menus.js';
import { press, screenIs } from './support/player.js';
import {
  exportText,
  importFile,
  madeSave,
  oneSave,
  opened,
  openRacer,
  openUnseen,
  pickSave,
  recordsText,
  rollAndPause,
  sameSpot,
  VAULT,
  winVault,
} from './support/saves.js';

const shelf = (game) => game.frame.locator('#shelf b').allTextContents();

async function goBack(game, row) {
  const { seed } = await game.state();
  await game.frame.locator('#shelf button').nth(row).click();
  await game.until((left) => window.plumb.state().seed !== left, seed);
}

async function beginAgain(game) {
  await press(game, 'askRenew');
  await press(game, 'renew');
  await screenIs(game, 'title');
  await press(game, 'settings');
}

test('the shelf', async (t) => {
  const game = await openUnseen(t);
  await opened(game);
  const home = await rollAndPause(game, 20, 20);
  await press(game, 'settings');

  await t.test('keeps a labyrinth through two imports and two new beginnings', async () => {
    const other = madeSave('other', 30, 2);
    for (let i = 0; i < 2; i++) assert.match(await importFile(game, other), /Loaded/);
    for (let i = 0; i < 2; i++) await beginAgain(game);
    await oneSave(game);
    await game.reload();
    await opened(game);
    await press(game, 'settings');
    assert.deepEqual(await shelf(game), ['30 rooms · 2 seals', '1 room · 0 seals']);
    assert.match(await game.frame.textContent('#shelf small'), /\b20\d\d\b/);
    await goBack(game, 1);
    assert.ok(sameSpot(await game.state(), home));
    assert.deepEqual(await shelf(game), ['30 rooms · 2 seals']);
  });

  await t.test('holds five, and asks before it drops the oldest', async () => {
    for (const rooms of [41, 42, 43, 44]) await importFile(game, madeSave(`s${rooms}`, rooms));
    const five = await shelf(game);
    assert.equal(five.length, 5);
    await assertUsable(game, 'a full shelf', { mayScroll: true });

    await pickSave(game, madeSave('s45', 45));
    assert.match(await game.frame.textContent('#renew[open] #dropped'), /gone for good.*30 rooms/);
    await assertUsable(game, 'the question');
    await press(game, 'back');
    assert.deepEqual([(await game.state()).seed, await shelf(game)], ['s44', five]);

    await beginAgain(game);
    assert.deepEqual(await shelf(game), ['44 rooms · 0 seals', ...five.slice(0, 4)]);
    await goBack(game, 4);
    assert.ok(sameSpot(await game.state(), home));
  });

  await t.test('drops a labyrinth that it also holds further on before any other', async () => {
    await importFile(game, madeSave('s44', 50));
    await press(game, 'askRenew');
    assert.match(await game.frame.textContent('#renew[open] #dropped'), /44 rooms/);
  });
});

test('an older save takes away no record and no setting, and adds its own', async (t) => {
  const game = await openRacer(t);
  await opened(game);
  await rollAndPause(game, 20, 20);
  await press(game, 'settings');
  const older = await exportText(game);
  await game.frame.uncheck('[name=sound]');
  await oneSave(game);

  await game.visit({ query: VAULT });
  await winVault(game);
  await screenIs(game, 'result');
  await press(game, 'title');
  await press(game, 'settings');
  const newer = await exportText(game);
  assert.match(await importFile(game, older), /Loaded/);
  assert.equal(await game.frame.isChecked('[name=sound]'), false);
  assert.equal(await exportText(game), newer);

  const other = await openUnseen(t);
  await opened(other);
  await rollAndPause(other, 20, 20);
  await press(other, 'title');
  await press(other, 'settings');
  await importFile(other, newer);
  assert.equal(await other.frame.isChecked('[name=sound]'), true);
  await press(other, 'back');
  assert.match(await recordsText(other), /1 of 1 won/);
});

// The largest Labyrinth that there can be still fits the fixed memory, and says that it is full.
import assert from 'node:assert/strict';
import test from 'node:test';
import { importMade, openUnseen, rollAndPause } from './support/saves.js';

const MOST_ROOMS = 12288 * 64; // worlds/labyrinth/gen/layout_store.h

test('a full layout store plays on, with a warning', async (t) => {
  const game = await openUnseen(t);
  await importMade(game, 'full', MOST_ROOMS);

  await game.start();
  await game.until(() => document.querySelector('#hint').textContent.includes('map is full'));
  await game.page.keyboard.press('Escape');
  assert.ok((await rollAndPause(game, 20, 20)).saving);
});

// The largest Labyrinth that there can be still fits the fixed memory, and says that it is full.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { saveToText } from '../../web/storage-text.js';
import { ROOT, temporaryDirectory } from './support/game.js';
import { opened, openUnseen, rollAndPause } from './support/saves.js';

const MOST_ROOMS = 12288 * 64; // gen/layout_store.h

test('a full layout store plays on, with a warning', async (t) => {
  const file = path.join(temporaryDirectory(), 'save');
  execFileSync(path.join(ROOT, 'build/native/bench_save'), ['full', `${MOST_ROOMS}`, file]);
  const game = await openUnseen(t);
  await opened(game);
  const buffer = Buffer.from(saveToText(readFileSync(file)));
  await game.page.setInputFiles('#save-file', { name: 'save.txt', mimeType: 'text/plain', buffer });
  await game.until(() => window.plumb.state().seed === 'full');

  await game.start();
  await game.until(() => document.querySelector('#hint').textContent.includes('map is full'));
  await game.page.keyboard.press('Escape');
  assert.ok((await rollAndPause(game, 20, 20)).saving);
});

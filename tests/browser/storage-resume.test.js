// A run survives a phone call: the browser is killed in the middle of it, and it goes on.
import assert from 'node:assert/strict';
import test from 'node:test';
import { temporaryDirectory } from './support/game.js';
import { assertUsable } from './support/menus.js';
import { openVirtual, plumb, press, saveReplay, screenIs } from './support/player.js';
import { enterFirstGate, inputsOf, playInputs, recordPilot } from './support/runs.js';
import { opened, openRacer, rollAndPause, sameSpot, storeNow, VAULT } from './support/saves.js';

const label = (game) => game.frame.textContent('#start');
const firstLine = (file) => plumb('replay', file).split('\n')[0];

// The phone rings: the page is hidden, and later killed. Returns how it stood.
async function interrupt(game) {
  await storeNow(game);
  const state = await game.state();
  await game.kill();
  return state;
}

test('a Daily goes on from the same tick, and its win counts', async (t) => {
  const profile = temporaryDirectory();
  const first = await openRacer(t, { profile, query: '?world=daily' });
  const pilot = recordPilot('daily', (await opened(first)).seed);
  const inputs = inputsOf(pilot);
  // Time stands still from the tick at which the page is hidden.
  const hide = `Object.defineProperty(document, 'hidden', { value: true, configurable: true })`;
  const done = `plumb.state().tick >= ${inputs.length >> 1} && ${hide} &&
    document.dispatchEvent(new Event('visibilitychange'))`;
  await playInputs(first, '#start', inputs, { done });
  const left = await interrupt(first);

  const game = await openRacer(t, { profile });
  assert.deepEqual(await opened(game), { ...left, control: (await game.state()).control });
  assert.equal(await label(game), 'Resume');
  await assertUsable(game, 'the title over a suspended run');
  await playInputs(game, '#start', inputs.slice(left.tick));
  await screenIs(game, 'result');
  assert.equal(firstLine(await saveReplay(game)), firstLine(pilot));
  assert.match(await game.frame.textContent('#result'), /Days in a row1/);

  await storeNow(game);
  await game.reload();
  assert.equal((await opened(game)).world, 'labyrinth');
});

test('a link to another course leaves the run waiting, until it is given up', async (t) => {
  const game = await openRacer(t, { query: '?world=well' });
  await opened(game);
  const left = await rollAndPause(game, 0, 20);
  await storeNow(game);
  await game.reload();
  assert.ok(sameSpot(await opened(game), left), 'though the link names no seed');

  await game.visit({ query: VAULT });
  assert.deepEqual([(await opened(game)).world, await label(game)], ['vault', 'Play']);
  await storeNow(game);
  await game.visit({ query: '' });
  assert.equal((await opened(game)).tick, left.tick);

  await press(game, 'title');
  assert.equal(await label(game), 'Play');
  await storeNow(game);
  await game.reload();
  assert.equal((await opened(game)).world, 'labyrinth');
});

test('an attempt behind a gate outlasts the page, and a visit to the title', async (t) => {
  const profile = temporaryDirectory();
  const first = await openVirtual(t, { profile });
  await enterFirstGate(first);
  await first.tilt(0, 20);
  await first.ticks(60);
  const left = await interrupt(first);

  const game = await openVirtual(t, { profile });
  assert.ok(sameSpot(await opened(game), left));
  assert.equal(await label(game), 'Resume');
  const later = await rollAndPause(game, 0, -20);
  await press(game, 'title');
  assert.ok(sameSpot(await game.state(), later));
});

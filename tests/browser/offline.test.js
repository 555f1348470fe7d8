// Installing, playing offline and taking updates.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { afterEach, test } from 'node:test';
import { openGame, ROOT, site, temporaryDirectory } from './support/game.js';
import { press, screenIs } from './support/player.js';

const FIRST = site.directory;
const wasmIn = (directory) => readdirSync(directory).find((name) => name.endsWith('.wasm'));

afterEach(() => Object.assign(site, { directory: FIRST, intercept: null }));

// The same game as another release: its wasm ends in an empty section with this one-letter name.
function release(letter) {
  const [input, output] = [temporaryDirectory(), temporaryDirectory()];
  const built = path.join(ROOT, process.env.PLUMB_DEV ? 'build/wasm-quick' : 'build/wasm');
  for (const name of ['game.js', 'game.wasm'])
    cpSync(path.join(built, name), path.join(input, name));
  appendFileSync(path.join(input, 'game.wasm'), `\0\x02\x01${letter}`);
  execFileSync(process.execPath, ['scripts/bundle.js', input, output], { cwd: ROOT });
  return output;
}

async function visitOnce(t) {
  const game = await openGame(t, { serviceWorkers: 'allow' });
  await game.frame.evaluate(() => navigator.serviceWorker.ready);
  return game;
}

// Resolves to how the new worker ended: 'activated' or 'redundant'.
const update = (game) =>
  game.frame.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((resolve) => {
      installing.onstatechange = () =>
        ['activated', 'redundant'].includes(installing.state) && resolve(installing.state);
    });
  });

// Plays with the server gone, and returns the name of the wasm that ran.
async function playOffline(game, query = '') {
  site.intercept = (request) => request.socket.destroy();
  await game.visit({ query });
  await game.start();
  await game.ticks(5);
  site.intercept = null;
  return path.basename(game.requests.findLast((url) => url.endsWith('.wasm')));
}

test('it can be installed, and plays offline after one visit', async (t) => {
  const game = await visitOnce(t);
  assert.deepEqual((await game.cdp.send('Page.getInstallabilityErrors')).installabilityErrors, []);
  assert.equal(await playOffline(game), wasmIn(FIRST));
  await playOffline(game, '?seed=offline');
  assert.equal((await game.state()).seed, 'offline');
});

test('a pack opens offline, even in the first visit', async (t) => {
  const game = await visitOnce(t);
  await game.until(() => navigator.serviceWorker.controller);
  site.intercept = (request) => request.socket.destroy();
  for (let visits = 0; visits < 2; visits++) {
    await game.start();
    await press(game, 'map');
    await screenIs(game, 'map');
    await game.visit();
  }
});

test('a network that never answers does not hold the game up', async (t) => {
  const game = await visitOnce(t);
  site.intercept = () => true;
  await game.visit();
  await game.start();
});

test('an update is taken whole, and older ones are dropped', async (t) => {
  const game = await visitOnce(t);
  for (const letter of 'ab') {
    site.directory = release(letter);
    assert.equal(await update(game), 'activated');
  }
  assert.equal(await playOffline(game), wasmIn(site.directory));
  const kept = await game.frame.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url).join();
  });
  assert.ok(!kept.includes(wasmIn(FIRST)), kept);
});

test('a half-uploaded update leaves the old version whole', async (t) => {
  const game = await visitOnce(t);
  const next = release('a');
  for (const spoil of [
    (directory) => cpSync(path.join(FIRST, 'index.html'), path.join(directory, 'index.html')),
    (directory) => appendFileSync(path.join(directory, wasmIn(next)), 'x'),
  ]) {
    site.directory = temporaryDirectory();
    cpSync(next, site.directory, { recursive: true });
    spoil(site.directory);
    assert.equal(await update(game), 'redundant');
  }
  assert.equal(await playOffline(game), wasmIn(FIRST));
});

test('in a frame it registers no service worker', async (t) => {
  const init = () => (navigator.serviceWorker.register = async () => (window.registered = true));
  for (const framed of [false, true]) {
    const game = await openGame(t, { framed, init, serviceWorkers: 'allow' });
    await game.start();
    await game.ticks(10);
    assert.equal(await game.frame.evaluate(() => Boolean(window.registered)), !framed);
    await game.close();
  }
});

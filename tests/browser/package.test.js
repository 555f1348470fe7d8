// What the package holds, and the budgets that are not timings.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { readGzipped } from '../../scripts/static-files.js';
import { openGame, ROOT, site } from './support/game.js';
import { framesDuring, probe } from './support/probe.js';

// Both are of gzipped files.
const BUDGET_BEFORE_ROLLING = 260_000; // Not met: see docs/speed.md.
const MOST_BYTES_BEFORE_ROLLING = 385_000; // So that it grows no further.
const MOST_BYTES_IN_ALL = 1_500_000;
const MOST_DRAW_CALLS = 12; // Five, and one for each kind of floor in view.
const MOST_MEMORY_BYTES = 64 << 20;

async function gzippedBytes(names) {
  const files = names.map((name) => readGzipped(path.join(site.directory, name)));
  return Buffer.concat(await Promise.all(files)).length;
}

// Read in the page as the ball starts, since packs follow soon after.
async function requestsBeforeRolling(game) {
  const fetched = await game.until(() => {
    if (!plumb.state().playing) return null;
    return performance.getEntriesByType('resource').map(({ name }) => name);
  });
  return [game.page.url(), ...fetched];
}

test('little is downloaded before the first roll', { skip: process.env.PLUMB_DEV }, async (t) => {
  // A player who lingers on the title is sent packs meanwhile. This one taps before the wasm comes.
  let sendWasm;
  const tapped = new Promise((resolve) => (sendWasm = resolve));
  const before = ({ page }) =>
    page.route('**/*.wasm', (route) => tapped.then(() => route.continue()));
  const game = await openGame(t, { before, waitUntil: 'commit' });
  await game.frame.click('#start');
  sendWasm();
  const names = (await requestsBeforeRolling(game)).map((url) =>
    new URL(url).pathname.replace(/.*\//, ''),
  );
  const bytes = await gzippedBytes(names.map((name) => name || 'index.html'));
  t.diagnostic(`${bytes} bytes gzipped`);
  assert.ok(bytes <= MOST_BYTES_BEFORE_ROLLING, `${bytes} bytes gzipped`);
  await t.test('and within the budget', { todo: true }, () =>
    assert.ok(bytes <= BUDGET_BEFORE_ROLLING),
  );
});

test('the whole package is small', { skip: process.env.PLUMB_DEV }, async () => {
  const bytes = await gzippedBytes(readdirSync(site.directory));
  assert.ok(bytes <= MOST_BYTES_IN_ALL, `${bytes} bytes gzipped`);
});

test("it carries each library's notice", () => {
  const notices = readFileSync(path.join(site.directory, 'licences.txt'), 'utf8');
  const libraries = String(execFileSync(path.join(ROOT, 'scripts/fetch-libraries.sh'))).trim();
  for (const library of readdirSync(libraries)) {
    const licence = readFileSync(path.join(libraries, library, 'LICENSE'), 'utf8');
    assert.ok(notices.includes(/^Copyright.*/m.exec(licence)[0]), library);
  }
});

test('it starts on two requests, and a tap need not wait for the second', async (t) => {
  let deliver;
  const delivery = new Promise((resolve) => (deliver = resolve));
  const before = ({ page }) =>
    page.route('**/*.wasm', (route) => delivery.then(() => route.continue()));
  const game = await openGame(t, { before });
  await game.frame.click('#start');
  deliver();
  const beforeRolling = await requestsBeforeRolling(game);
  const needed = beforeRolling.filter((url) => !/icon|manifest/.test(url));
  assert.equal(needed.length, 2, needed.join());
});

test('Play waits for the end of a page that comes slowly', async (t) => {
  const page = readFileSync(path.join(site.directory, 'index.html'), 'utf8');
  const cut = page.indexOf('<script type="module">');
  let sendRest;
  site.intercept = ({ url }, response) => {
    if (!url.endsWith('/')) return false;
    response.writeHead(200, { 'Content-Type': 'text/html' }).write(page.slice(0, cut));
    sendRest = () => response.end(page.slice(cut));
    return true;
  };
  t.after(() => (site.intercept = null));
  const game = await openGame(t, { waitUntil: 'commit' });
  await game.frame.waitForSelector('#start:disabled');
  sendRest();
  await game.start();
});

test('each world keeps the budgets, and to its own origin', async (t) => {
  const game = await openGame(t, { init: probe });
  const worlds = await game.until(() => {
    const choices = [...document.querySelectorAll('[name=world]')];
    return choices.length && choices.map(({ value }) => value);
  });
  for (const world of worlds) {
    await game.visit({ query: `?world=${world}&seed=budget&difficulty=3` });
    await game.start();
    await game.tilt(8, 12);
    const frames = await framesDuring(game, () => game.ticks(40));
    const draws = Math.max(...frames.map((frame) => frame.draws));
    assert.ok(draws >= 1 && draws <= MOST_DRAW_CALLS, `${draws} draw calls in the ${world}`);
  }
  assert.ok((await game.frame.evaluate('probe.memory.buffer.byteLength')) <= MOST_MEMORY_BYTES);
  await assert.rejects(game.frame.evaluate('probe.memory.grow(1)'), /Maximum memory/);
  const foreign = game.requests.filter((url) => new URL(url).origin !== site.origin);
  assert.deepEqual(foreign, []);
});

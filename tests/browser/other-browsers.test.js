// The game in Firefox and WebKit.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { drawNothing } from './support/frames.js';
import { ROOT, site, temporaryDirectory } from './support/site.js';
import { firefox, webkit } from './support/webdriver.js';

const ADDRESS = site.origin.replace('localhost', '127.0.0.1');
const [ARROW_RIGHT, ESCAPE] = ['\uE014', '\uE00C'];

// Where they cannot be installed, `make test` has said so. CI must have them.
const absent = (command) =>
  !process.env.CI && spawnSync('which', [command]).status !== 0 && `${command} is not installed`;

// Runs in the page: how many colours the canvas holds straight after a frame is drawn.
function watchColours() {
  const canvas = document.querySelector('#game');
  const copy = Object.assign(document.createElement('canvas'), { width: 64, height: 64 });
  const context = copy.getContext('2d');
  requestAnimationFrame(function look() {
    context.drawImage(canvas, 0, 0, 64, 64);
    const colours = new Set(new Uint32Array(context.getImageData(0, 0, 64, 64).data.buffer)).size;
    if (colours > 100) window.drawn = true;
    else requestAnimationFrame(look);
  });
}

function recordNatively() {
  const file = path.join(temporaryDirectory(), 'run.plumb');
  const plumb = path.join(ROOT, 'build/native/plumb');
  execFileSync(plumb, ['pilot', '--world', 'vault', '--seed', 'elsewhere', '--record', file]);
  return [...readFileSync(file)];
}

// Runs in the page: opens a replay as the file picker would, and has the clock run `speed` times
// as fast.
function offerReplay(bytes, speed) {
  const files = new DataTransfer();
  files.items.add(new File([new Uint8Array(bytes)], 'run.plumb'));
  const picker = Object.assign(document.querySelector('#replay-file'), { files: files.files });
  picker.dispatchEvent(new Event('change'));
  const now = performance.now.bind(performance);
  performance.now = () => now() * speed;
}

for (const [name, launch, command] of [
  ['Firefox', firefox, 'firefox-esr'],
  ['WebKit', webkit, 'WebKitWebDriver'],
]) {
  test(name, { skip: absent(command) }, async (t) => {
    const browser = await launch(t);
    const state = () => browser.evaluate(() => window.plumb.state());
    const open = async () => {
      await browser.visit(ADDRESS);
      await browser.until(() => window.plumb.state().seed);
    };

    await t.test('starts and draws', async () => {
      await open();
      await browser.click('#start');
      await browser.until(() => window.plumb.state().playing);
      await browser.evaluate(watchColours);
      await browser.until(() => window.drawn);
    });

    await t.test('steers by keys', async () => {
      const { x } = await state();
      await browser.key('keyDown', ARROW_RIGHT);
      await browser.until((from) => window.plumb.state().x > from + 0.3, x);
      await browser.key('keyUp', ARROW_RIGHT);
      assert.equal((await state()).control, 'keys');
    });

    await t.test('saves and reloads', async () => {
      await browser.key('keyDown', ESCAPE);
      await browser.key('keyUp', ESCAPE);
      await browser.until(() => !window.plumb.state().playing);
      const before = await state();
      assert.ok(before.saving);
      await browser.until((time) => Date.now() > time + 5000, Date.now()); // a save's greatest age
      await open();
      const after = await state();
      assert.equal(after.seed, before.seed);
      assert.ok(Math.hypot(after.x - before.x, after.y - before.y) < 0.05, JSON.stringify(after));
    });

    await t.test('runs a native replay to the same hashes', async () => {
      await browser.evaluate(drawNothing);
      await browser.evaluate(offerReplay, recordNatively(), 6);
      await browser.until(() => !!document.querySelector('body:not(.settling) #result[open]'));
      await browser.click('#result [data-do=watchReplay]');
      const verdict = await browser.until(() => document.querySelector('#result').dataset.verdict);
      assert.equal(verdict, 'agreed');
    });
  });
}
